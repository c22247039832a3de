"""The log as the players may read it."""

from collections.abc import Iterator
from typing import TypeAlias

from attrs import evolve, frozen

from engine.analysis.recap import Recap, Tally
from engine.fold import apply
from engine.history.timeline import Moment, Timeline
from engine.judge import pending
from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.view import (
    PlayersView,
    Shape,
    in_sight,
    is_ally,
    own_question,
    own_test,
    players_view,
    shape,
)


@frozen
class Rolled:
    """A test. An NPC's shows only how many successes there are to beat."""

    who: str
    reaction: bool
    targets: tuple[str, ...]
    successes: int
    roll: TestRoll | None


@frozen
class Landed:
    target: str | None
    success: bool
    quality: int


@frozen
class Looks:
    who: str
    shape: Shape


Sight: TypeAlias = ev.Event | Rolled | Landed | Looks

_OF_ANYONE = (ev.TurnBegan, ev.Delayed, ev.Breathed)
_OF_ALLIES = (
    ev.TurnSkipped,
    ev.StanceTaken,
    ev.Walked,
    ev.FeatBegan,
    ev.FeatDone,
    ev.FeatAbandoned,
    ev.Healed,
    ev.ConditionBegan,
    ev.ConditionEnded,
    ev.PotentialChanged,
)


class PublicLog:
    """For the timeline as it now stands."""

    def __init__(self, timeline: Timeline, viewer: str | None = None) -> None:
        self._viewer = viewer
        self._timeline = timeline
        self._concealment = Concealment(timeline.steps)

    def view_at(self, number: int) -> PlayersView:
        return players_view(
            self._concealment.over(number, self._timeline.state_at(number)), self._viewer
        )

    def sights(self, moment: Moment) -> Iterator[tuple[Sight, State]]:
        """Each with the players' state at that point, to name people by."""
        return self._sights(moment.number, moment.before, moment.step.events)

    def pending(self, number: int, state: State) -> Iterator[tuple[Sight, State]]:
        """How the open test stands. What it would do to an NPC stays unknown until it lands."""
        state = self._concealment.over(number, state)
        unseen = state.rolls and not in_sight(state, state.rolls[0].who, self._viewer)
        sights = self._sights(number, state, () if unseen else pending(state))
        return (pair for pair in sights if isinstance(pair[0], Landed | ev.Wounded | ev.Died))

    def _sights(
        self, number: int, state: State, events: tuple[ev.Event, ...]
    ) -> Iterator[tuple[Sight, State]]:
        for event in events:
            before, state = state, apply(state, (event,))
            # A leaver can be named only before the event, and anyone else after it.
            then = self._concealment.over(number, before if isinstance(event, ev.Left) else state)
            if sight := self._sight(event, then):
                yield sight, players_view(then, self._viewer).known

    def _sight(self, event: ev.Event, state: State) -> Sight | None:
        def seen(who: str | None) -> bool:
            return in_sight(state, who, self._viewer)

        def ally(who: str | None) -> bool:
            return who is not None and seen(who) and is_ally(state, who)

        match event:
            case ev.SessionOpened() | ev.FightEnded():
                return event
            case ev.FightBegan(title):
                return ev.FightBegan(title)
            case ev.SequenceBegan(number):
                return ev.SequenceBegan(number)
            case ev.Noted(secret=False, author=author) if author is None or seen(author):
                return event
            case ev.Joined(who) | ev.Appeared(who) if state.fight and seen(who):
                return ev.Joined(who)
            case ev.Left(who) if state.fight and seen(who):
                return event
            case ev.Tested(roll) | ev.Retested(roll=roll) if seen(roll.who):
                return self._test(event, roll, state)
            case ev.Asked(question) | ev.Reasked(roll=question) if ally(question.who):
                return (
                    event if seen(question.target) else evolve(event, roll=own_question(question))
                )
            case ev.Resolved(outcome) if seen(state.rolls[0].who):
                if outcome.target is None or seen(outcome.target):
                    return Landed(outcome.target, outcome.success, outcome.quality)
            case ev.Wounded(who) | ev.Died(who) if ally(who):
                return evolve(event, by=None)
            case ev.Wounded(who) | ev.Died(who) | ev.Healed(who) if seen(who):
                return Looks(who, shape(state, who))
            case ev.AubainesChanged(holder=holder, by=by):
                return event if all(ally(who) for who in (holder, by) if who) else None
            case ev.Happened(who) if isinstance(event, _OF_ALLIES if ally(who) else ()):
                return event
            case ev.Happened(who) if isinstance(event, _OF_ANYONE) and seen(who):
                return event
        return None

    def _test(self, event: ev.Event, roll: TestRoll, state: State) -> Sight:
        own = own_test(roll) if is_ally(state, roll.who) else None
        if own and isinstance(event, ev.Retested):
            return ev.Retested(0, event.spend, own)
        targets = tuple(who for who in roll.targets if in_sight(state, who, self._viewer))
        return Rolled(roll.who, roll.reaction, targets, roll.successes, own)


def public_recap(recap: Recap) -> Recap:
    """The players' own figures. Damage dealt would tell them an enemy's boxes."""
    tallies = tuple(
        Tally(
            name=tally.name,
            player=True,
            hidden=False,
            taken=tally.taken,
            earned=tally.earned,
            spent=tally.spent,
            successes=tally.successes,
            yeses=tally.yeses,
        )
        for tally in recap.tallies
        if tally.player and not tally.hidden
    )
    return Recap(recap.sequences, tallies, counts_dealt=False)
