"""What holds of any campaign, however it was played. EXAMPLES=400 tries many more."""

import os
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.fold import apply
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import Spend
from engine.model.state import State
from presentation.log.changes import aside_lines, plan_lines, tell_entry
from presentation.log.story import tell
from presentation.refusals.describe import describe
from tests import random_play
from tests.random_play import OPENING, any_line, correction_line, play_steps, step_line
from tests.table import Table


@pytest.fixture(params=range(int(os.environ.get("EXAMPLES", "40")) // 5))
def random(request):
    return Random(request.param)


def reopened(table):
    """With other dice, so that any roll made again would show."""
    return Table(table.path, seed=99)


def test_the_generator_uses_every_verb_and_each_gets_played(table):
    assert {*random_play.STEPS, *random_play.CHANGES} == set(VERBS)
    state, random, played = table.play(*OPENING).state, Random(0), set()
    while played != set(random_play.STEPS) and len(table.timeline.steps) < 3000:
        with suppress(Refusal):
            state = table.play(step_line(random, state)).state
            played.add(table.timeline.steps[-1].command.verb)
    assert played == set(random_play.STEPS)


def test_the_file_folds_to_the_live_state_and_all_of_it_can_be_told(table, random):
    table.play(*OPENING)
    for _ in range(150):
        before = table.state
        try:
            entry = table.session.play(any_line(random, table.timeline))
        except Refusal as refusal:
            assert describe(refusal) and table.state == before
        else:
            assert all(tell_entry(entry, table.timeline))
    timeline = reopened(table).timeline
    assert (timeline.state, timeline.steps) == (table.state, table.timeline.steps)
    assert (
        apply(State(), [event for step in timeline.steps for event in step.events]) == table.state
    )
    assert all(tell(moment) for moment in timeline.moments())
    for asides in timeline.asides.values():
        assert all(aside_lines(aside, in_full=True) for aside in asides)


def test_replay_undo_and_redo_meet_the_states_that_were_live(table, random):
    states = [State(), *play_steps(table, random, 70)]
    steps, table = list(table.timeline.steps), reopened(table)
    assert [table.timeline.state_at(number) for number in range(len(states))] == states
    for state in reversed(states[:-1]):
        assert table.play("undo").state == state
    table = reopened(table)
    for state in states[1:]:
        assert table.play("redo").state == state
    assert reopened(table).timeline.steps == steps


def test_amending_a_step_to_itself_changes_nothing(table, random):
    play_steps(table, random, 70)
    for moment in list(table.timeline.moments()):
        scope = Scope(moment.before, french=random.random() < 0.5)
        line = line_of(moment.step.command, scope, force=bool(moment.step.ruling))
        assert table.session.play(f"amend {moment.number} {line}").changes == (), line


def corrections(table, random, tries):
    """Each accepted correction, with the moments that came before it."""
    play_steps(table, random, 45)
    for _ in range(tries):
        old = list(table.timeline.moments())
        line = correction_line(random, table.timeline)
        try:
            assert plan_lines(table.session.plan(table.session.read(line)))
            entry = table.session.play(line)
        except Refusal as refusal:
            assert describe(refusal)
            continue
        yield entry, old
        for _ in range(3):
            with suppress(Refusal):
                table.play(step_line(random, table.state))


def test_one_undo_takes_a_correction_back_even_after_reopening(table, random):
    for _, old in corrections(table, random, 8):
        steps, state = list(table.timeline.steps), table.state
        table.session = reopened(table).session
        assert table.state == state
        assert list(table.play("undo").timeline.moments()) == old
        assert (table.play("redo").timeline.steps, table.state) == (steps, state)


def fallen(step):
    for event in step.events:
        match event:
            case ev.Retested(spend=Spend.EXPLOIT_DIE):
                return event.roll.faces[-1:]
            case ev.Retested(spend=spend) | ev.Reasked(spend=spend) if "reroll" in spend:
                return event.roll.faces
            case ev.Tested(roll) | ev.Asked(roll) if not isinstance(step.command, cmd.Fold):
                return roll.faces
    return None


def test_an_amended_timeline_is_its_commands_played_afresh_with_the_same_dice(table, random):
    for entry, _ in corrections(table, random, 25):
        for moment in table.timeline.moments(entry.at):
            step, fight = moment.step, moment.after.fight
            no_dice = partial(pytest.fail, "a die was rolled")
            dice_source = DiceSource(no_dice, typed=fallen(step), ties=fight.ties if fight else {})
            afresh = decide(moment.before, step.command, dice_source, step.ruling)
            assert figures(afresh.state) == figures(moment.after)


def figures(state):
    """Typed dice have no faces from before the bonus dice, so those are left out."""
    rolls = [(roll.who, roll.faces) for roll in state.rolls]
    return state.characters, state.fight, state.lineup, state.pot, state.rules, rolls


def survivors(entry, old, new):
    """Each later step that still stands, before and after the correction."""
    edits = [(change.at, change.edit) for change in entry.changes]
    at = entry.at - 1
    for moment in old[entry.at - 1 :]:
        at += edits.count((moment.number, "insert"))
        if (moment.number, "drop") not in edits:
            if moment.number > entry.at:
                yield moment, new[at]
            at += 1


def test_a_later_step_keeps_its_actor_its_turn_and_its_dice(table, random):
    for entry, old in corrections(table, random, 25):
        for was, now in survivors(entry, old, list(table.timeline.moments())):
            command, who = was.step.command, getattr(was.step.command, "who", None)
            assert now.step.command.verb == command.verb
            if who and not getattr(command, "unnamed", False):
                assert now.step.command.who == who
            acts = command.verb in ("attack", "test", "walk", "breathe", "feat", "delay")
            on_turn = acts and who == was.before.active and not now.step.ruling
            if on_turn or command.verb == "next":
                assert now.before.active == was.before.active
                assert now.before.fight.sequence == was.before.fight.sequence
            pairs = zip(fallen(was.step) or (), fallen(now.step) or (), strict=False)
            assert all(before == after for before, after in pairs)
