"""Making a sheet, and what its page offers, counted in keys. Typing is not counted."""

import pytest

from engine.importers import bestiary
from engine.sheets.write import sheet_as_text
from presentation.base.i18n import speak
from tests.engine.scripts import CAST, run
from tests.pilot import at_seat, at_table


async def keys(gm, script):
    """Presses the keys, types what is in a tuple, and gives the count of the keys alone."""
    for each in script:
        await (gm.type(each[0]) if isinstance(each, tuple) else gm.press(each))
    return sum(isinstance(each, str) for each in script)


def texts(table, who):
    return sheet_as_text(table.state.characters[who].sheet)


@pytest.fixture
def party(table):
    """Ada is first in the queue, and so selected."""
    return run(table, f'import {CAST}; set Ada gear="rope 2kg | torch x3"; add Ada; add Céleste')


async def test_a_hero_with_four_talents_and_two_weapons(table):
    talents = [
        step
        for name in ("frapper 3", "parer 2", "tirer 2", "esquiver 1")
        for step in ("down", (name,))
    ]
    script = ["c", ("Ida",), "down", "down", "down", "down", ("421213",), *talents]
    script += ["down", "down", ("rapiere +2",), "down", ("arbalète",), "enter"]
    async with at_table(run(table, "rule game=both")) as gm:
        assert await keys(gm, script) == 13
        assert "Weapons: rapière" in gm.text
    made = texts(table, "Ida")
    assert made["player"] == "yes"
    assert made["talents"] == "frapper (HAR) 3 | parer (ADR) 2 | esquiver (OPP) 1 | tirer (DIS) 2"
    assert made["weapons"] == "rapière (frapper 2) | arbalète (tirer 1 distance)"


async def test_an_unknown_talent_asks_for_its_attitude(table):
    async with at_table(run(table, "rule game=cadwallon")) as gm:
        await keys(gm, ["c", ("Ida",), *["down"] * 4, ("juggle 2",), "enter"])
        assert "Choose the attitude that “juggle” is rolled with." in gm.text
        await keys(gm, ["tab", ("adr",), "enter"])
    assert texts(table, "Ida")["talents"] == "juggle (ADR) 2"


async def test_a_row_is_changed_by_its_cell_and_dropped_with_its_name(party):
    before = texts(party, "Ada")
    async with at_table(party) as gm:
        await keys(gm, ["e", *["down"] * 4, *["backspace"] * 5, "down", "tab", "tab", "4", "enter"])
    assert texts(party, "Ada") == before | {
        "talents": "fence (ADR) 4 | shoot (ADR) 2 | parry (ÉLÉ) 3"
    }


async def test_raising_a_talent(party):
    async with at_table(party) as gm:
        assert await keys(gm, ["v", "r", ("sho",), "enter"]) == 3
        assert "shoot 2 → 3" in gm.text


async def test_handing_something_to_a_friend(party):
    async with at_table(party) as gm:
        assert await keys(gm, ["v", "h", ("torch",), "down", ("Cé",), "enter"]) == 4
    assert party["Céleste"]["gear"] == {"torch": 1}


async def test_saving_a_foe_asks_only_before_it_replaces_another(table):
    async with at_table(run(table, f"import {CAST}; add Imp x1")) as gm:
        assert await keys(gm, ["v", "b"]) == 2
        assert "Imp is in your bestiary" in gm.text
        await keys(gm, [":", ("set Imp1 armour=3",), "enter", "escape", "v", "b"])
        assert "armour 0 → 3" in gm.text and bestiary.saved_as("Imp").armour == 0
        await keys(gm, ["enter", "m"])
        assert "yours" in gm.row("▶ Imp") and bestiary.saved_as("Imp").armour == 3


async def test_a_seats_page_offers_only_what_is_theirs(party):
    async with at_seat(party, "Ada") as seat:
        await seat.press("v")
        assert "h Hand" in seat.text and "Raise" not in seat.text and "bestiary" not in seat.text


async def test_a_row_that_is_left_shows_its_name_without_its_figure(table):
    async with at_table(run(table, "rule game=cadwallon")) as gm:
        await keys(gm, ["c", ("Ida",), *["down"] * 4, ("strike 3",), "tab", "tab", "4"])
        assert gm.row("Talents").split()[2:5] == ["strike", "hargne", "4"]


async def test_gear_is_the_first_of_the_folded_fields(table):
    speak("fr")
    async with at_table(run(table, "rule game=both")) as gm:
        await keys(gm, ["c", ("Ida",), "pagedown", ("torche x3 500g",), "down"])
        assert gm.row("torche ").split()[2:5] == ["torche", "3", "0,5"]
        await gm.press("enter")
    assert table["Ida"]["load"] == 1.5


async def test_archiving_a_hero_names_their_gear_and_their_dog(party):
    async with at_table(run(party, "new Rex played_by=Ada")) as gm:
        await keys(gm, ["v", "a"])
        assert "Their gear goes with them: rope, torch ×3." in gm.text
        assert "will have to play Rex." in " ".join(gm.text.replace("│", "").split())
