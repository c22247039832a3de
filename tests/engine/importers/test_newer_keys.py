"""`alias`, `tactic` and `radius`, and the older files that used those words otherwise."""

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.importers.roster import read_pasted, roster_text
from engine.model.sheet import Sheet, Supply, Weapon
from engine.sheets.edit import edit_sheet
from engine.sheets.write import sheet_as_text
from presentation.refusals.describe import describe

POT = Weapon("pot", "lancer", 1, ranged=True, radius=1)
COUNT = Sheet(name="Comte", alias="Le Masque", tactic="hunt", weapons=(POT,))


def only(text, **options):
    (sheet,) = read_pasted(text, **options).sheets
    return sheet


@pytest.mark.parametrize(
    "text",
    [
        roster_text([COUNT]),
        "Name,Alias,Tactic,Weapons\nComte,Le Masque,hunt,pot (lancer 1 radius=1)",
        "Nom;Comte\nAlias;Le Masque\nTactique;Traquer\nArmes;pot (lancer 1 distance rayon=1)",
        "Nom : Comte\nAlias : Le Masque\nTactique : traquer\nArmes\n- pot (lancer 1 rayon=1)",
    ],
)
def test_every_form_of_roster_takes_them(text):
    assert only(text) == COUNT


@pytest.mark.parametrize("french", [False, True])
def test_a_sheet_as_typed_reads_back(french):
    sheet = evolve(COUNT, player=True, shield_side="left", supplies=(Supply("pots", 2, "day"),))
    texts = sheet_as_text(sheet, french=french)
    assert edit_sheet(Sheet(name=""), texts) == sheet
    assert ("rayon=1" in texts["weapons"], texts["tactic"] == "traquer") == (french, french)


def test_a_talent_may_bear_the_name_of_a_key():
    sheet = edit_sheet(COUNT, {"talents": "tactique (DIS) 1 | tactic (DIS) 1 | alias (SUB) 1"})
    sheet = edit_sheet(sheet, {"talent.tactique": "3", "talent.alias+": "1"})
    assert (sheet.talent("tactique").rank, sheet.talent("alias").rank) == (3, 2)
    assert (sheet.tactic, sheet.alias) == ("hunt", "Le Masque")
    assert only(roster_text([sheet])) == sheet


def test_on_a_forum_they_stay_talents_traits_and_prose():
    sheet = only(
        "Nom : Ada\nDIS 3\nTactique XX\nAlias : 1\n\nTraits\n- Tactique\n- Alias\n\n"
        "TAI 2\nTactique : fonce dans le tas"
    )
    assert [(each.name, each.rank) for each in sheet.talents] == [("alias", 1), ("tactique", 2)]
    assert (sheet.traits, sheet.notes) == (("Tactique", "Alias"), "Tactique : fonce dans le tas")
    assert (sheet.tactic, sheet.alias) == (None, "")


def test_a_players_alias_on_a_forum_is_a_note():
    sheet = only("Nom : Ada\nAlias : la Pie\nPJ : oui")
    assert (sheet.alias, sheet.notes) == ("", "Alias : la Pie")


def test_in_a_spreadsheet_they_go_to_the_notes_on_request():
    text = "Nom,PJ,Alias,Tactique\nAda,oui,la Pie,fuir\nComte,,Le Masque,tenir"
    ada, count = read_pasted(text, unknown_as_notes=True).sheets
    assert (ada.alias, ada.tactic, ada.notes) == ("", None, "Alias: la Pie · Tactique: fuir")
    assert (count.alias, count.tactic, count.notes) == ("Le Masque", "hold", "")
    with pytest.raises(Refusal) as caught:
        read_pasted(text)
    assert describe(caught.value).count("unknown=notes") == 2


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('tactic = "flee"', "not one of the tactics"),
        ('weapons = [{name="a", talent="b", radius=1, ranged=false}]', "not a ranged weapon"),
        ('weapons = "a (b 1 radius=201)"', "from 0 to 200"),
    ],
)
def test_toml_is_strict(line, said):
    with pytest.raises(Refusal) as caught:
        read_pasted(f'[[character]]\nname = "Ada"\n{line}', unknown_as_notes=True)
    assert said in describe(caught.value)
