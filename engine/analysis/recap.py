"""What a fight came to, person by person."""

from collections.abc import Container, Iterable
from fractions import Fraction
from functools import cache
from typing import Literal

from attrs import Factory, define, evolve

from engine.base.record import record
from engine.history.landmarks import Landmark, has, seek
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.clock import Clock
from engine.model.rolls import QuestionRoll, Spend, TestRoll
from engine.model.state import State
from engine.rules import odds, questions

_THROWS = (Spend.REROLL, Spend.EXPLOIT_REROLL)
_COUNTED = {ev.Wounded, ev.Died, ev.AubainesChanged, ev.Tested, ev.Retested, ev.Asked, ev.Reasked}
_ENROLLING = {
    *(ev.Joined, ev.Arrived, ev.Left, ev.Sent, ev.Woke, ev.Waited),
    *(ev.SheetWritten, ev.Hid, ev.Appeared, ev.Fogged, ev.Noticed),
}
"""The events that change who is in the fight, their names, or whether they are seen."""


@define
class Luck:
    """What the dice gave, against what the exact odds promised."""

    throws: int = 0
    got: int = 0
    expected: Fraction = Fraction(0)

    def count(self, got: int, expected: Fraction) -> None:
        self.throws += 1
        self.got += got
        self.expected += expected


@define
class Tally:
    name: str
    player: bool
    hidden: bool
    dealt: int = 0
    taken: int = 0
    earned: int = 0
    spent: int = 0
    successes: Luck = Factory(Luck)
    yeses: Luck = Factory(Luck)


@define
class ClockTally:
    clock: Clock
    """As it was last left."""
    moves: dict[str | None, int] = Factory(dict)
    """What each moved it by, all told. None is the GM."""
    names: dict[str, str] = Factory(dict)


@record
class Recap:
    sequences: int
    tallies: tuple[Tally, ...]
    """Players first."""
    counts_dealt: bool = True
    kind: Literal["fight", "contest"] = "fight"
    clocks: tuple[ClockTally, ...] = ()
    """Those that moved."""


def recap(timeline: Timeline, number: int, moments: Iterable[Moment] | None = None) -> Recap | None:
    """Of the fight that step `number` ends, if it ends one. Other scenes' fights are left out.

    `moments` saves folding it again: those from the step that began it to this one.
    """
    if not number or not has(timeline.steps[number - 1], ev.FightEnded):
        return None
    played = list(moments_of_fight(timeline, number) if moments is None else moments)
    if not played or (fight := played[-1].before.fight) is None:
        return None
    scene = played[-1].before.current
    tallies: dict[str, Tally] = {}
    present: frozenset[str] = frozenset()
    for moment in played:
        changed = False
        for event in moment.step.events:
            if type(event) in _COUNTED:
                _count(tallies, event, present)
            elif moment is played[0] and isinstance(event, ev.FightBegan):
                present = _enrol(tallies, moment.after)
            changed = changed or type(event) in _ENROLLING
        if changed and moment is not played[-1]:
            present = _enrol(tallies, moment.after.within(scene))
    ranked = tuple(sorted(tallies.values(), key=lambda tally: not tally.player))
    clocks = clock_tallies(
        (event, state)
        for moment in played
        if has(moment.step, ev.ClockMoved)
        for event, state in moment.unfolding()
        if state.current == scene
    )
    return Recap(fight.sequence, ranked, kind=fight.kind, clocks=clocks)


def clock_tallies(happenings: Iterable[tuple[object, State]]) -> tuple[ClockTally, ...]:
    """From events or the players' sightings, each with a state that has its clock and people."""
    tallies: dict[Clock, ClockTally] = {}
    for event, state in happenings:
        if isinstance(event, ev.ClockMoved):
            clock, by = state.clocks[event.name], event.by
            # One that is removed, and made again with another size, is another clock.
            tally = tallies.setdefault(evolve(clock, filled=0), ClockTally(clock))
            tally.clock, tally.moves[by] = clock, tally.moves.get(by, 0) + event.change
            if by is not None and by in state.characters:
                tally.names[by] = state.name(by)
    return tuple(tallies.values())


def moments_of_fight(timeline: Timeline, last: int) -> Iterable[Moment]:
    ending, first = timeline.state_at(last - 1), last
    while ending.fight and first:
        first = seek(timeline.steps, first, Landmark.FIGHT, -1)
        if timeline.state_at(first).current == ending.current:
            return timeline.moments(first, last)
    return ()


def _enrol(tallies: dict[str, Tally], state: State) -> frozenset[str]:
    """Give everyone in the fight a tally under their present name, and return their ids."""
    for who in state.fighters:
        character = state.characters[who]
        if who not in tallies:
            tallies[who] = Tally(character.name, character.sheet.player, character.concealed)
        tallies[who].name, tallies[who].hidden = character.name, character.concealed
    return frozenset(state.fighters)


def _count(tallies: dict[str, Tally], event: ev.Event, present: Container[str | None]) -> None:
    match event:
        case ev.Wounded(who, boxes, by=by) | ev.Died(who, boxes, by=by):
            if who in present:
                tallies[who].taken += boxes
            if by and by in present:
                tallies[by].dealt += boxes
        case ev.AubainesChanged(cause="no_and" | "tempted", by=str(by)) if by in present:
            tallies[by].earned += 1
        case ev.AubainesChanged(cause="spent", by=str(by)) if by in present:
            tallies[by].spent += 1
        case ev.Retested(spend=spend) | ev.Reasked(spend=spend) if spend not in _THROWS:
            pass
        case ev.Tested(roll) | ev.Retested(roll=roll) if roll.who in present:
            _count_test(tallies[roll.who], roll)
        case ev.Asked(question) | ev.Reasked(roll=question) if question.who in present:
            _count_question(tallies[question.who], question)


def _count_test(tally: Tally, roll: TestRoll) -> None:
    """Called-out successes are left out, as is a pool whose odds would hold up the screen."""
    if (
        tally.player
        and not roll.called_out
        and odds.is_quick(len(roll.faces), roll.bonus, roll.rank)
    ):
        expected = _expected_successes(len(roll.faces), roll.rank, roll.bonus)
        tally.successes.count(roll.successes - roll.bought, expected)


@cache
def _expected_successes(dice: int, rank: int, bonus: int) -> Fraction:
    return odds.mean_successes(odds.success_odds(dice, rank, bonus))


def _count_question(tally: Tally, roll: QuestionRoll) -> None:
    if not roll.folded:
        yes = sum(odds.question_odds(roll.level)[questions.YES_BUT - 1 :], Fraction(0))
        tally.yeses.count(questions.is_yes(roll.result), yes)
