"""Each game on its own."""

import pytest

from tests.pilot import at_table
from tests.table import ROSTER


async def greeted(gm):
    gm.screen.act(gm.screen.greet)
    await gm.press()


async def test_a_new_campaign_is_asked_for_its_game_which_can_be_changed(table):
    async with at_table(table) as gm:
        await greeted(gm)
        assert "Which game?" in gm.text
        await gm.press("up", "enter")
        assert table.state.rules.game == "wastburg"
        assert "Initiative" not in gm.text
        await gm.press("E", "up", "enter")
        assert table.state.rules.game == "cadwallon"
        assert "Initiative" in gm.text
        assert "Aubaines" not in gm.text


@pytest.mark.parametrize("first", [(), ("enter",), ("escape",)])
async def test_the_question_takes_no_key_and_no_step_from_one_who_ignores_it(table, first):
    async with at_table(table) as gm:
        await greeted(gm)
        await gm.press(*first, *":new Ada", "enter")
    assert [step.command.verb for step in table.timeline.steps] == ["new"]


async def test_wastburg_shows_every_trait_and_aubaine_at_once(table):
    table.play("rule game=wastburg", f"import {ROSTER}", "aubaine pot +3", "hurt firmin 4")
    async with at_table(table) as gm:
        players = [character for character in table.state.sheets if character.sheet.player]
        assert all(trait in gm.text for player in players for trait in player.sheet.traits)
        assert "◆◆ " in gm.row("Capucine")
        assert "◆◆◆" in gm.row("Pot")
        assert "−1D" in gm.text
        assert not [word for word in ("Initiative", "Reserves", "Attack") if word in gm.text]
        assert all(key in gm.lines[-1] for key in ("Question", "Fold", "Tempt", "Call"))
        await gm.press(*["down"] * 5)
        assert "NPC" in gm.row("Sbire")
        assert "Only players ask" in gm.text
        await gm.press("k")
        assert gm.lines[4].split()[1] == "Questions"
