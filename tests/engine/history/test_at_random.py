"""Inserting and cues, over random play."""

from contextlib import suppress
from random import Random

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.history.cues import come_up, cues_at
from engine.history.landmarks import has
from engine.model import events as ev
from engine.model.requests import Declare, Insert, Strike
from engine.model.state import State
from engine.storage.campaign import Campaign
from tests.random_play import OPENING, any_line, play_steps, seeds
from tests.table import Table

ROLLED = (ev.Tested, ev.Asked, ev.Retested, ev.Reasked, ev.DiceRolled, ev.TieRolled)
PREPARED = (
    "set Imp sheet notes=Sly.",
    "set Sentry notes=Sleepy.",
    "map 16x5",
    "paint H1:H4 wall",
    *(f"annotate {square} Note on {square}." for square in ("A1", "G5", "H2", "K3", "P1")),
    "put players A3",
    "add Sentry x2 at=M3",
)


def with_its_dice(step):
    """None unless its dice can be given again: those of the app's tie-breaks cannot."""
    rolled = [event for event in step.events if isinstance(event, ROLLED)]
    if not all(isinstance(event, ev.Tested | ev.Asked) for event in rolled):
        return None
    rolls = [event.roll for event in rolled]
    if any(getattr(roll, "called_out", False) or getattr(roll, "first", ()) for roll in rolls):
        return None
    dice = tuple(roll.faces for roll in rolls if not getattr(roll, "folded", False))
    return Declare(step.command, dice or None, force=bool(step.ruling))


def leaves_the_others(plan, steps):
    """Whether the later steps keep their actors, turns, tie-breaks and rulings."""

    def course(step):
        turns = [each for each in step.events if isinstance(each, ev.TurnBegan | ev.TieRolled)]
        return turns, step.ruling, len(step.command.parts)

    return not (plan.conflicts or plan.reactions) and all(
        change.edit == "replace" and course(change.step) == course(steps[change.at - 1])
        for change in plan.changes[1:]
    )


def parts_a_reaction_from_a_roll(steps, number):
    """Without this step, a later reaction would answer the roll that it settles."""
    rolls = (e.roll for step in steps[number:] for e in step.events if isinstance(e, ev.Tested))
    following = next(rolls, None)
    return has(steps[number - 1], ev.Settled) and following is not None and following.reaction


def for_the_gm(state):
    """Less the players' numbers: someone put into the past takes one that they have not seen."""
    blank = State()

    def unlettered(scene):
        return evolve(scene, public_letters=blank.scene.public_letters)

    return evolve(
        state,
        public_names=blank.public_names,
        scene=unlettered(state.scene),
        elsewhere={name: unlettered(scene) for name, scene in state.elsewhere.items()},
    )


@pytest.mark.parametrize("seed", seeds(3))
def test_inserting_a_struck_step_that_nothing_answered_leaves_the_state_as_it_was(table, seed):
    play_steps(table, Random(seed), 45)
    session, state, tried = table.session, table.state, 0
    for number, step in enumerate(list(table.timeline.steps), 1):
        declare, plan = with_its_dice(step), session.plan(Strike(number))
        alone = not (step.seated or parts_a_reaction_from_a_roll(table.timeline.steps, number))
        if declare and alone and leaves_the_others(plan, table.timeline.steps):
            session.submit(Strike(number))
            session.submit(Insert(number - 1, declare))
            assert for_the_gm(table.state) == for_the_gm(state), (number, step.command)
            table.play("undo 2")
            tried += 1
    assert tried >= 5


@pytest.mark.parametrize("seed", seeds(2))
def test_cues_are_the_same_as_they_come_and_from_the_file_and_come_once(tmp_path, seed):
    table, random = Table(tmp_path / "game.toml", seed), Random(seed)
    table.play(*OPENING, *PREPARED)
    for _ in range(150):
        with suppress(Refusal):
            line = f"march {random.choice('AGKP')}{random.randint(1, 5)}"
            table.play(line if random.random() < 0.2 else any_line(random, table.timeline))
            brought, last = table.session.cues, len(table.timeline.steps)
            fresh = table.timeline.copy()
            assert come_up(table.timeline) == come_up(fresh)
            if table.session.steps_played == 1:
                assert brought == cues_at(fresh, last)
    every = cues_at(Campaign.open(table.path).timeline, 1, len(table.timeline.steps))
    assert every == cues_at(table.timeline, 1, len(table.timeline.steps))
    milestones = [(cue.text, cue.why, cue.who) for cue in every if cue.kind == "npc"]
    assert len(set(milestones)) == len(milestones)
