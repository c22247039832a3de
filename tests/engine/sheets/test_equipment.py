"""Supplies, footprints, and what a weapon uses and reaches."""

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.importers.roster import read_pasted
from engine.model.sheet import Sheet, Supply, Weapon
from engine.sheets.edit import edit_sheet
from engine.sheets.faults import SheetFault
from presentation.sheet import character_lines

CROSSBOW = Weapon("arbalète", "tirer", 2, True, "gros traits", reload=1, ranges=(5, 10, 20))
ADA = Sheet(
    name="Ada",
    footprint=2,
    weapons=(CROSSBOW, Weapon("pique", "percer", reach=2)),
    supplies=(Supply("gros traits", 6), Supply("feu", 3, "day"), Supply("cran", 2, "fight")),
)
WEAPONS = (
    "arbalète (tirer 2 ranged uses=gros traits reload=1 ranges=5/10/20)|pique (percer reach=2)"
)
ARMES = (
    "arbalète (tirer 2, portées = 5 10 20, consomme=Gros Traits, recharge=1 à distance), "
    "pique (percer 0 allonge=2)"
)
ROSTERS = {
    "toml": """
        [[character]]
        name = "Ada"
        footprint = 2
        supplies = { "gros traits" = 6, feu = "3/day", cran = "2 / fight" }
        weapons.arbalète = { talent = "tirer", damage = 2, uses = "gros traits", reload = 1, ranges = [5, 10, 20] }
        weapons.pique = { talent = "percer", reach = 2 }
    """,  # noqa: E501
    "csv": f"Name,Footprint,Weapons,Supplies\nAda,2,{WEAPONS},gros traits 6|feu 3/day|cran 2/fight",
    "French": "Nom;Emprise;Armes;Ressources.gros traits;Ressources.feu;Ressources.cran"
    f"\nAda;2;{ARMES};6;3/jour;2 par combat",
    "forum": f"Nom : Ada\nEmprise 2\nArmes : {ARMES}\n"
    "Ressources\n- gros traits : 6\n- feu 3/jour, cran 2/combat",
}


@pytest.mark.parametrize("text", ROSTERS.values(), ids=ROSTERS)
def test_every_kind_of_roster_takes_them(text):
    assert read_pasted(text).sheets == (ADA,)


def test_new_and_set_take_them(table):
    table.play(f'new Ada emprise=2 weapons="{WEAPONS}" supplies="gros traits 6 | feu 1 | lard 1"')
    table.play('set Ada supplies.FEU=3/day ressources.cran=2/combat supplies.lard=""')
    assert table.state.characters["Ada"].sheet == ADA


@pytest.mark.parametrize(
    ("key", "value", "code", "near"),
    [
        ("supplies", "feu 3", SheetFault.NO_SUCH_SUPPLY, ()),
        ("supplies", "gros traits", SheetFault.NOT_RANKED, ()),
        ("supplies", "gros traits 3/week", SheetFault.NOT_A_REFILL, ()),
        ("supplies", "gros traits -1", SheetFault.OUT_OF_RANGE, ()),
        ("supplies", "feu 1 | Feu 2", SheetFault.GIVEN_TWICE, ()),
        ("footprint", "0", SheetFault.OUT_OF_RANGE, ()),
        ("weapons", "arc (tirer 1 uses=gros trait)", SheetFault.NO_SUCH_SUPPLY, ("gros traits",)),
        ("weapons", "arc (tirer 1 reech=2)", SheetFault.UNKNOWN_KEY, ("reach",)),
        ("weapons", "arc (tirer 1 reach=0)", SheetFault.OUT_OF_RANGE, ()),
        ("weapons", "arc (tirer 1 reach=2 allonge=3)", SheetFault.GIVEN_TWICE, ()),
        ("weapons", "arc (tirer 1 ranges=5/10)", SheetFault.NOT_RANGES, ()),
        ("weapons", "arc (tirer 1 ranges=20/10/5)", SheetFault.NOT_RANGES, ()),
        ("weapons", "arc (tirer 1 ranges=1/2/3 ranged=no)", SheetFault.RANGES_UNUSED, ()),
    ],
)
def test_a_slip_is_named_once(key, value, code, near):
    with pytest.raises(Refusal) as caught:
        edit_sheet(ADA, {key: value})
    assert [(fault.code, fault.near) for fault in caught.value.facts["faults"]] == [(code, near)]


def test_an_empty_value_resets_them():
    bare = edit_sheet(ADA, {"supplies": "", "weapons": "", "footprint": ""})
    assert bare == evolve(ADA, supplies=(), weapons=(), footprint=None)


def test_a_sheet_shows_what_is_left_and_what_is_unloaded(table):
    table.play("stock Crossbowman", "new Rat", "Crossbowman: attack Rat")
    lines = [span.text for span in character_lines(table.state, "Crossbowman", public=False)]
    assert "Supplies: bolts 5/6" in lines
    crossbow = "heavy crossbow (shoot, +3, ranged 6/12/24, uses bolts, reload 1, unloaded)"
    assert f"Weapons: {crossbow} · dagger (stab, +0)" in lines


def test_a_talent_may_end_in_the_name_of_a_weapons_option(table):
    table.play('new Ada talents.ADR="long reach 1" weapons="whip (long reach=2)"')
    assert table.state.characters["Ada"].sheet.weapons == (Weapon("whip", "long reach", 2),)
