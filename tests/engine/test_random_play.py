"""What holds of any campaign, however it was played. EXAMPLES=400 tries many more."""

import json
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import combinations_with_replacement
from random import Random

import pytest

from engine.analysis.harm import Slow
from engine.base.refusal import Refusal
from engine.fold import apply
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.language.arguments import params_of
from engine.language.parser import parse
from engine.language.printer import verb_of
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import Spend, Throw
from engine.model.state import State
from engine.players.view import players_view
from engine.rules.pools import pool_size
from engine.session.seat import seat_names
from presentation.base.i18n import speaking
from presentation.correction_preview import conflict_lines, detail_lines, summary_lines
from presentation.export.document import Edition, document
from presentation.log.narrator import Narrator
from presentation.log.typed import typed_line
from presentation.log.undos import aside_lines, tell_entry
from presentation.players.json import players_json
from presentation.players.narrator import PublicNarrator
from presentation.refusals.describe import describe
from tests.engine.players.reading import read_everything
from tests.random_lines import drawn_line
from tests.random_play import (
    OPENING,
    SETTINGS,
    STEP_VERBS,
    any_line,
    correction_line,
    play_at_a_seat,
    play_steps,
    seeds,
    step_line,
)
from tests.table import Table


@pytest.fixture(params=seeds(5))
def random(request):
    return Random(request.param)


def reopened(table):
    """With other dice, so that any roll made again would show."""
    return Table(table.path, seed=99)


def test_the_generator_uses_every_verb_and_each_gets_played(tmp_path):
    random, unplayed = Random(0), dict.fromkeys(STEP_VERBS)
    for number, setting in enumerate(SETTINGS * 3):
        table = Table(tmp_path / f"{number}.toml").play(*OPENING, *setting)
        table.play("set Imp sheet alias=Hood", "prepare The Troll", "scene Loft", "scene")
        for attempt in range(150):
            with suppress(Refusal):
                table.play(step_line(random, table.state, unplayed if attempt % 3 < 2 else None))
                unplayed.pop(verb_of(table.timeline.steps[-1].command).name, None)
            if not unplayed:
                return
    pytest.fail(f"never played: {list(unplayed)}")


@pytest.mark.parametrize("seed", seeds(1))
def test_any_two_options_of_any_verb_are_played_or_refused_in_words(table, seed):
    random, session, accepted = Random(seed), table.session, 0
    table.play(*OPENING, *SETTINGS[2], "clock Alarm 6", "gain players rope x3", "fight")
    for verb in map(VERBS.get, STEP_VERBS):
        for pair in combinations_with_replacement(params_of(verb), 2):
            line = drawn_line(random, session.scope(), verb, [*pair, *_one_more(random, verb)])
            try:
                with suppress(Slow):
                    session.foresee(session.read(line), hurried=True)
                accepted += 1
            except Refusal as refusal:
                assert describe(refusal), line
    assert accepted > 200


def _one_more(random, verb):
    return random.sample(params_of(verb), random.randint(0, 1))


def play_anything(table, random, tries):
    """Steps, undos and corrections, by the GM or at a seat. What is refused changes nothing."""
    table.play(*OPENING, *random.choice(SETTINGS))
    for _ in range(tries):
        before, seated = table.state, random.random() < 0.2
        try:
            if seated:
                play_at_a_seat(table, random)
            else:
                entry = table.session.play(any_line(random, table.timeline))
                assert all(tell_entry(entry, table.timeline))
        except Refusal as refusal:
            assert describe(refusal, public=seated) and table.state == before
        else:
            views = (
                players_view(table.state, key)
                for key in (None, *seat_names(table.session.campaign))
            )
            assert json.dumps([table.json, *map(players_json, views)])


def test_the_file_folds_to_the_live_state_and_all_of_it_can_be_told(table, random):
    play_anything(table, random, 170)
    timeline = reopened(table).timeline
    assert (timeline.state, timeline.steps) == (table.state, table.timeline.steps)
    events = [event for step in timeline.steps for event in step.events]
    assert apply(State(), events) == table.state
    with speaking(random.choice(("en", "fr"))):
        gm, seat = Narrator(timeline), PublicNarrator(timeline, "Ada")
        for moment in timeline.moments():
            assert gm.tell(moment), typed_line(moment)
            told = gm.outlook(moment.number) + seat.tell(moment) + seat.outlook(moment.number)
            assert all(line.text for line in told)
        for asides in timeline.asides.values():
            assert all(aside_lines(aside, in_full=True) for aside in asides)
        players, story = random.random() < 0.5, random.random() < 0.5
        edition = Edition(format="md", players=players, story=story, maps=True)
        assert "".join(document(timeline, "At random", edition)).startswith("# At random")
        read_everything(table)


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
        with speaking(random.choice(("en", "fr"))):
            line = typed_line(moment)
        if moment.step.seated:  # Amending it would make it the GM's.
            scope = table.session.scope_before(moment.number)
            assert parse(line, scope).command == moment.step.command, line
        else:
            changes = table.session.play(f"amend {moment.number} {line}").changes
            # A sheet's fields are stored as typed, which may now be in the other language.
            if changes and getattr(moment.step.command, "fields", None):
                assert [change.step.events for change in changes] == [moment.step.events], line
            else:
                assert changes == (), line


def corrections(table, random, tries):
    """Each accepted correction, with the moments that came before it."""
    play_steps(table, random, 45)
    for _ in range(tries):
        old = list(table.timeline.moments())
        line = correction_line(random, table.timeline)
        try:
            request = table.session.read(line)
            plan = table.session.plan(request)
            assert [*summary_lines(plan), *conflict_lines(plan), *detail_lines(plan)]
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


def throws(step):
    """What fell, or was called out, for each roll of the step."""
    for event in step.events:
        match event:
            case ev.Retested(spend=Spend.BOOST) | ev.Reasked(spend=Spend.BOOST):
                pass
            case ev.Tested(roll) | ev.Retested(roll=roll) if roll.called_out:
                yield Throw(
                    roll.who, successes=roll.successes - roll.bought, pool=pool_size(roll.pool)
                )
            case ev.Retested(spend=Spend.EXPLOIT_DIE, roll=roll):
                yield Throw(roll.who, roll.faces[-1:])
            case ev.Retested(spend=Spend.EXPLOIT_RANK):
                pass
            case ev.Tested(roll) | ev.Retested(roll=roll):
                yield Throw(roll.who, roll.faces, roll.first)
            case ev.Asked(roll) if roll.folded:
                pass
            case ev.Asked(roll) | ev.Reasked(roll=roll):
                yield Throw(roll.who, roll.faces)


def test_an_amended_timeline_is_its_commands_played_afresh_with_the_same_dice(table, random):
    for entry, _ in corrections(table, random, 20):
        for moment in table.timeline.moments(entry.at):
            step = moment.step
            ties = {e.place: e.faces for e in step.events if isinstance(e, ev.TieRolled)}
            plain = [(e.plain.sides, e.faces) for e in step.events if isinstance(e, ev.DiceRolled)]
            dice = DiceSource(
                partial(pytest.fail, "a die was rolled"),
                fallen=list(throws(step)),
                ties=ties,
                plain=plain[0] if plain else (0, ()),
            )
            where = {"seated": step.seated, "scene": step.scene}
            afresh = decide(moment.before, step.command, dice, step.ruling, **where).state
            # Only a correction knows which numbers the players have already seen.
            numbered = [event for event in step.events if isinstance(event, ev.Numbered)]
            assert apply(afresh, numbered) == moment.after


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
    for entry, old in corrections(table, random, 20):
        for was, now in survivors(entry, old, list(table.timeline.moments())):
            command = was.step.command
            assert verb_of(now.step.command) is verb_of(command)
            if not getattr(command, "unnamed", False):
                assert by_sheet(actors(now)) <= by_sheet(actors(was))
            before, since = (each.before.within(played_in(each)) for each in (was, now))
            acts = command.parts[0].is_action and command.parts[0].actor in before.playing
            if (acts and not now.step.ruling) or isinstance(command, cmd.Next):
                same_group = since.fight.group and since.fight.group == before.fight.group
                nobody = not (since.playing or before.playing)
                assert same_group or nobody or by_sheet(since.playing) & by_sheet(before.playing)
                assert since.fight.sequence == before.fight.sequence
            for who in actors(now) if actors(now) == actors(was) else ():
                pairs = zip(faces(was, who), faces(now, who), strict=False)
                assert all(fell == falls for fell, falls in pairs)


def actors(moment):
    return {part.actor for part in moment.step.command.parts}


def by_sheet(people):
    """A correction may renumber copies, so they count by their sheet."""
    return Counter(str(who).partition("#")[0] for who in people)


def played_in(moment):
    return moment.before.current if moment.step.scene is None else moment.step.scene


def faces(moment, who):
    return next((throw.faces for throw in throws(moment.step) if throw.who == who), ())
