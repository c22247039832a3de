"""What lasts from one session to the next: the stash, rest, the archived, and clocks."""

import pytest

from tests.pilot import at_seat, at_table, watching
from tests.table import ROSTER


@pytest.fixture
def party(table):
    return table.play(f"import {ROSTER}", "add Aliénor", "add Bastien")


async def test_from_the_recap_one_key_puts_what_the_fallen_carried_in_the_stash(party):
    party.play("add Sbire x2", "gain sbire1 sbire2 gelders x5", "fight", "kill sbire1 sbire2")
    async with at_table(party.play("end")) as gm:
        assert "The fallen carried gelders ×10. [Enter]" in gm.text
        assert "Stash" not in gm.text
        await gm.press("enter")
        assert (gm.keys_pressed, party.json["stash"]) == (1, {"gelders": 10})
        assert "Stash 1" in gm.row("Pot ")
        await gm.press("p", *"stash", "enter")
        assert "│ gelders ×10" in gm.text


async def test_a_session_opens_rested_and_healed_in_three_keys_and_one_undoes_it(party):
    party.play("hurt Bastien 9", "set Aliénor potential=0", "kill Désiré")
    before = party.state
    async with at_table(party) as gm:
        await gm.press("S", "down", "enter")
        assert (party["Bastien"]["wounds"], party["Aliénor"]["potential"]) == (0, 3)
        assert (party.state.session, party["Désiré"]["dead"]) == (1, True)
        await gm.press("u")
        assert party.state == before
        await gm.press("S", *"The mill", "enter")
    assert (party.state.session_title, party["Bastien"]["wounds"]) == ("The mill", 9)


async def test_the_archived_leave_the_panes_and_the_party(party):
    party.play("archive Bastien Désiré Sbire", "scene Yard", "scene", *["note a"] * 20)
    async with at_table(party) as gm:
        await gm.press("down", "down", "V")
        for name in ("Bastien", "Désiré", "Sbire"):
            assert name not in gm.text
        await gm.press("Z", "right", "enter")
    assert party.state.lineup == ("Aliénor",)


@pytest.mark.parametrize("game", ["both", "wastburg"])
async def test_a_clock_is_one_row_of_boxes_with_those_pending_marked(party, game):
    async with at_table(party.play(f"rule game={game}")) as gm:
        assert not gm.screen.shows("clocks")
        await gm.type(":clock Alarm 6", "enter", *"tick alarm +2", "enter")
        await gm.type("Bastien: ask fills=Alarm dice=6", "enter")
        assert " Alarm ■■▣▣□□ 2/6 +2" in gm.text
        await gm.type("ok", "enter", *"Bastien: ask empties=Alarm dice=5", "enter")
        assert " Alarm ■■■▣□□ 4/6 −1" in gm.text


async def test_players_see_the_visible_clocks_alone(party):
    party.play("clock Alarm 4", "clock Traitor 4 hidden", "Bastien: ask fills=Alarm dice=5")
    for screen in (at_seat(party, "Aliénor"), watching(party)):
        async with screen as player:
            assert " Alarm ▣□□□ 0/4 +1" in player.text
            assert "Traitor" not in player.text


async def test_of_fifty_clocks_the_one_that_moves_is_in_sight(party):
    party.play(*(f"clock C{n:02} 100" for n in range(50)), "tick C00 +99")
    async with at_table(party.play("Bastien: ask empties=C00 dice=5")) as gm:
        assert f" C00 {'■' * 19}▣ 99/100 −1" in gm.text
        assert "↓" in gm.row(" C49 ")


async def test_an_open_sheet_follows_what_others_play(party):
    async with at_table(party.play("new Ada player=yes", "add Ada")) as gm:
        gm.screen.selected = "Ada"
        await gm.press("v")
        assert "h Hand" not in gm.text
        await gm.meanwhile("gain Ada lantern", "gain stash chalk")
        for text in ("lantern", "Stash: chalk", "h Hand"):
            assert text in gm.text
        await gm.meanwhile("undo 4")
        await gm.press("b", "e")
        assert "No longer here." in gm.text


async def test_the_open_stash_follows_what_others_play(party):
    async with at_table(party.play("gain stash chalk x3")) as gm:
        await gm.press("p", *"stash", "enter")
        await gm.meanwhile("Bastien: take chalk 1 from=stash")
        assert "│ chalk ×2" in gm.text


@pytest.mark.parametrize("line", ["hurt Aliénor 4", "heal Bastien 9"])
async def test_a_session_heals_those_who_are_hurt_when_it_opens(party, line):
    async with at_table(party.play("hurt Bastien 9")) as gm:
        await gm.press("S", "down")
        await gm.meanwhile(line)
        await gm.press("enter")
        assert "✗" not in gm.text
    assert (party.state.session, party["Aliénor"]["wounds"], party["Bastien"]["wounds"]) == (
        1,
        0,
        0,
    )
