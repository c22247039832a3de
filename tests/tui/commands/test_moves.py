"""Space, which plays the proposed move."""

import pytest

from engine.model import events as ev
from tests.ambush import until_turn
from tests.pilot import at_seat, at_table
from tests.table import ROSTER
from tests.tui.commands.test_key_counts import job


@pytest.fixture
def mob(table):
    """Seven thugs and two crossbowmen in one group, whose turn it is, against three heroes."""
    table.play(f"import {ROSTER}", "map 16x7", "add Bastien at=D2", "add Aliénor at=D4")
    table.play("add Capucine at=D6", "set players boxes=100", "hurt players 1")
    table.play("add Sbire x7 group=Mob at=G4")
    table.play('set Guetteur weapons="crossbow (shoot 2 ranged reload=1) | knife (stab 0)"')
    table.play("add Guetteur x2 group=Mob at=M4", "fight")
    while table.json["fight"]["group"] != "Mob":
        table.play("next")
    return table


def verbs_since(table, count):
    return [step.command.parts[0].verb for step in table.timeline.steps[count:]]


def first_volley(table, count):
    steps = table.timeline.steps[count:]
    step = next(step for step in steps if step.command.parts[0].verb == "attack")
    return [event.roll for event in step.events if isinstance(event, ev.Tested)]


async def test_a_mob_walks_strikes_is_answered_and_passes_in_one_key(mob):
    before = len(mob.timeline.steps)
    async with job(mob, most=1) as gm:
        await gm.until("Space › ")
        assert "close in on" in gm.text and "•" in gm.text
        await gm.press("space")
        assert mob.json["fight"]["group"] is None
    weapons = [roll.weapon for roll in first_volley(mob, before)]
    assert sorted(weapons) == ["crossbow"] * 2 + ["cudgel"] * 7
    assert {"walk", "attack", "react", "next"} <= set(verbs_since(mob, before))


async def test_one_undo_takes_back_the_whole_press_and_a_typed_one_a_step(mob):
    before = len(mob.timeline.steps)
    async with at_table(mob) as gm:
        await gm.press("space")
        after = len(mob.timeline.steps)
        assert after > before + 1
        await gm.press("u")
        assert len(mob.timeline.steps) == before
        await gm.press("U")
        assert len(mob.timeline.steps) == after
        await gm.type(":undo", "enter", "escape", "u")
        assert len(mob.timeline.steps) == after - 2


async def test_the_move_opens_as_a_form_to_change_its_target(table):
    table.play(f"import {ROSTER}", "add Bastien", "add Capucine", "add Renaude", "fight")
    async with at_table(until_turn(table, "Renaude")) as gm:
        await gm.until("[;] changes it")
        proposed, other = sorted(("Bastien", "Capucine"), key=lambda n: n not in gm.row("Space ›"))
        await gm.press(";")
        assert f"attack {proposed}" in gm.text
        await gm.press(other[0], "enter")
    assert table.state.rolls[0].targets == (other,)


async def test_one_target_of_a_mixed_volley_is_changed(mob):
    before = len(mob.timeline.steps)
    async with at_table(mob) as gm:
        await gm.press("space")
        proposed = {roll.who: (roll.weapon, roll.targets) for roll in first_volley(mob, before)}
        await gm.press("u", ";", "enter")
        await gm.press(*["down"] * list(proposed).index("Guetteur#2"))
        await gm.press("right", "enter")
    played = {roll.who: (roll.weapon, roll.targets) for roll in mob.state.rolls}
    assert [who for who in proposed if played[who] != proposed[who]] == ["Guetteur#2"]
    assert played["Guetteur#2"][0] == "crossbow"


async def test_a_connected_player_is_rolled_for_only_at_a_second_press(table):
    table.play(f"import {ROSTER}", "add Bastien", "add Renaude", "fight")
    until_turn(table, "Renaude").play("attack bastien successes=2")
    before = len(table.timeline.steps)
    async with at_seat(table, "Bastien"):
        pass
    async with at_table(table) as gm:
        await gm.press("space")
        assert "connected for Bastien. [Space] again" in gm.text and len(table.state.rolls) == 1
        await gm.press("space")
        assert verbs_since(table, before)[0] == "react"


async def test_a_key_that_the_user_chose_wins_over_a_newer_default(mob):
    before = len(mob.timeline.steps)
    async with at_table(mob, keys={"next": "space", "go": "G", "undo": "-"}) as gm:
        await gm.until("F5 › ")
        await gm.press("space")
        assert verbs_since(mob, before) == ["next"]
        await gm.press("-", "f5")
        assert "attack" in verbs_since(mob, before)
