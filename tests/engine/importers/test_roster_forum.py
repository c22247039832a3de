"""Sheets typed one field a line."""

from random import Random

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.importers.roster import holds_sheets, read_pasted, read_roster, roster_text
from engine.model.sheet import Sheet
from engine.sheets.faults import SheetFault
from presentation.refusals.describe import describe
from tests.engine.importers.rosters import PARTY, POST, TOML, saved

MARKDOWN = """\
## **Nom :** Éloïse
> Joueuse : oui
*Camp* : équipage
TAI 2 | HAR 2 | ÉLÉ 4
Attitude privilégiée : élégance
---
### Compétences
* cogner (HAR) : 1
* Parer (ÉLÉ) xxx (DEF)
Métiers : bretteur 2, écuyer 1
Bonus défense = +2
Charge : 12,5 kg
Arme : épée (cogner 2)
Arme : arc (tirer 1 distance)
Trait 1 : Têtue
Trait n°2 : Dos d'acier | Petite, mais fière

Name: Géant
Size (5)
Fearsome: x
Shield 1
Shield side: left
"""
POSTS = {
    "bbcode": POST,
    "markdown": MARKDOWN,
    "Windows": POST.replace("\n", "\r\n"),
    "French spaces": POST.replace(" :", "\u202f:"),
    "dots": POST.replace("XXX", "●●●○○").replace("cogner X", "cogner : ●○○○○"),
    "boxes": POST.replace("XXX", "[x][x][x][ ][ ]"),
    "spaced crosses": POST.replace("XXX", ": x x x"),
    "figures": POST.replace("XXX", ": 3").replace("cogner X", "cogner 1"),
    "plus signs": POST.replace(" XXX", "+++").replace("cogner X", "cogner +"),
    "times": POST.replace("XXX", "x3"),
    "talents on the heading's line": POST.replace("[/u]\nc", " : c").replace("[/u]\np", " p"),
    "attitudes given twice": POST.replace("TAI:2", "TAI:2 HAR:2 ÉLÉ:4 (COU 3) POT:3"),
    "double spaced": POST.replace("\n", "\n\n"),
    "fenced": f"```\n{POST}```",
}


@pytest.mark.parametrize("text", POSTS.values(), ids=POSTS)
def test_a_post_gives_the_same_sheets_as_a_roster(tmp_path, text):
    assert holds_sheets(text)
    assert read_pasted(text)[:2] == (PARTY, ())
    (tmp_path / "post.txt").write_bytes(text.encode())
    assert read_roster(tmp_path / "post.txt") == PARTY


@pytest.mark.parametrize(
    "lines",
    [
        ["Taille : 1m80", "Joueur : Marc"],
        ["Née sous un pont, elle a 3 frères."],
        ["DEF : esquiver"],
        ["PUI 4"],
        ["XP : 3"],
        ["[[Guilde]]"],
    ],
)
def test_what_is_not_understood_is_listed_and_kept(lines):
    (plain,) = read_pasted("Nom : Odile\nPUI 2\nHAR 3\nDIS 2").sheets
    sheets, unread, *_ = read_pasted("\n".join(["Nom : Odile\nPUI 2\nHAR 3\nDIS 2", *lines]))
    assert (sheets, unread) == ((evolve(plain, notes=" · ".join(lines)),), tuple(lines))


def test_several_talents_may_share_a_line():
    (sheet,) = read_pasted("Nom : Max\nOPP 4\n- Éviter XX, Feinter X | box x; parer : 3").sheets
    ranks = {talent.name: talent.rank for talent in sheet.talents}
    assert ranks == {"box": 1, "éviter": 2, "feinter": 1, "parer": 3}


def test_prose_follows_its_heading_and_a_title_is_kept():
    text = "Ma fiche\nNom : Max\nTraits\nTêtu\nHistoire : longue\nNotes :\nUn.\nDeux."
    notes = "Un. Deux. · Ma fiche · Histoire : longue"
    assert read_pasted(text).sheets == (Sheet(name="Max", traits=("Têtu",), notes=notes),)


@pytest.mark.parametrize("text", [TOML, saved(separator="\t")], ids=["toml", "cells"])
def test_a_roster_may_be_pasted_too(text):
    assert holds_sheets(text)
    assert read_pasted(text).sheets == PARTY


@pytest.mark.parametrize("text", ["Nom : Odile", "brakk: attack ogre\nnext", "note name: x\nnext"])
def test_commands_are_not_taken_for_sheets(text):
    assert not holds_sheets(text)


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Nom : Ada\nTAI 2\nNom : ada", SheetFault.SAME_NAME, 3),
        ("Nom : " + "x" * 81, SheetFault.TEXT_TOO_LONG, 1),
        ("Nom : Ada\n" + "a long story\n" * 900, SheetFault.NOTES_TOO_LONG, 1),
    ],
    ids=["twice", "name", "story"],
)
def test_faults_name_their_line(text, code, line):
    with pytest.raises(Refusal) as caught:
        read_pasted(text)
    assert [(fault.code, fault.line) for fault in caught.value.facts["faults"]] == [(code, line)]


def test_a_shuffled_post_is_read_or_refused_in_words():
    random, read = Random(0), 0
    pieces = [*POST.split("\n"), *MARKDOWN.split("\n"), *POST.split(), "(", "x", "|", "a.b.c 2"]
    for _ in range(150):
        lines = ("".join(random.sample(pieces, random.choice([1, 1, 2]))) for _ in range(12))
        try:
            sheets = read_pasted("Nom : Ada\n" + "\n".join(lines)).sheets
        except Refusal as refusal:
            assert describe(refusal)
        else:
            read += 1
            assert read_pasted(roster_text(sheets)).sheets == sheets
    assert read > 100
