"""One small party, as sheets, as TOML and as a spreadsheet's rows."""

import csv
import io

from engine.importers.roster import read_import
from engine.model.commands import Import
from engine.model.sheet import Sheet, Talent, Weapon
from engine.rules.attitudes import Attitude

PARTY = (
    Sheet(
        name="Éloïse",
        player=True,
        side="équipage",
        size=2,
        stance=Attitude.ELEGANCE,
        attitudes={Attitude.HARGNE: 2, Attitude.ELEGANCE: 4},
        talents=(Talent("cogner", Attitude.HARGNE, 1), Talent("parer", Attitude.ELEGANCE, 3)),
        trades={"bretteur": 2, "écuyer": 1},
        defence="parer",
        defence_bonus=2,
        load=12.5,
        weapons=(Weapon("épée", "cogner", 2), Weapon("arc", "tirer", 1, ranged=True)),
        traits=("Têtue", "Dos d'acier", "Petite, mais fière"),
    ),
    Sheet(name="Géant", size=5, fearsome=True, shield=1, shield_side="left"),
)

TOML = """\
[[character]]
name = "Éloïse"
player = true
side = "équipage"
size = 2
stance = "elegance"
attitudes = { hargne = 2, elegance = 4 }
talents.hargne = { cogner = 1 }
talents.elegance = { parer = 3 }
trades = { bretteur = 2, "écuyer" = 1 }
defence = "parer"
defence_bonus = 2
load = 12.5
weapons = [
  { name = "épée", talent = "cogner", damage = 2 },
  { name = "arc", talent = "tirer", damage = 1, ranged = true },
]
traits = ["Têtue", "Dos d'acier", "Petite, mais fière"]

[[character]]
name = "Géant"
size = 5
fearsome = true
shield = 1
shield_side = "left"
"""

COLUMNS = [
    # French heading, English heading, then a cell for each character.
    ("Nom", "Name", "Éloïse", "Géant"),
    ("Joueur", "Player", "oui", "non"),
    ("Camp", "Side", "équipage", ""),
    ("TAI", "Size", "2", "5"),
    ("Effrayant", "Fearsome", "", "oui"),
    ("Attitude", "Stance", "Élégance", ""),
    ("HAR", "Pugnacity", "2", ""),
    ("ÉLÉ", "Style", "4", ""),
    ("Cogner (HAR)", "Cogner (pugnacity)", "1", ""),
    ("Parer (ÉLÉ)", "Parer (style)", "3", ""),
    ("Métiers", "Trades", "bretteur 2|écuyer 1", ""),
    ("DEF", "Defence", "Parer", ""),
    ("Bonus défense", "Defence bonus", "2", ""),
    ("Charge", "Load (kg)", "12.5", ""),
    ("Bouclier", "Shield", "", "1"),
    ("Côté bouclier", "Shield side", "", "gauche"),
    ("Armes", "Weapons", "épée (cogner 2)|arc (tirer 1 distance)", ""),
    ("Traits", "Traits", "Têtue|Dos d'acier|Petite, mais fière", ""),
]
FRENCH, ENGLISH, *PEOPLE = map(list, zip(*COLUMNS, strict=True))
ROWS = [FRENCH, *PEOPLE]


def imported(path, *, unknown_as_notes=False, notify=lambda notice: None):
    command = Import(source="", unknown_as_notes=unknown_as_notes)
    return read_import(command, path, (), notify).sheets


def saved(rows=ROWS, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


POST = """\
[center][size=150][b]Nom :[/b] Éloïse[/size][/center]
[b]PJ :[/b] oui
[color=#aa0000]Camp[/color] : équipage
TAI:2
Attitude : Élégance

[u]HARgne +2[/u]
cogner X
[u]ÉLÉgance +4[/u]
parer XXX

[b]Métiers[/b]
[list]
[*]bretteur 2
[*]Écuyer : 1
[/list]
DEF : parer
Bonus en défense : 2
ENC 12,5
[b]Armes :[/b]
- épée (cogner 2)
- arc (tirer 1 distance)
[b]Traits[/b]
- Têtue
- Dos d'acier
- Petite, mais fière
=========
[b]Nom[/b] : Géant
TAI : 5
Effrayant : oui
Bouclier : 1
Côté du bouclier : gauche
"""
