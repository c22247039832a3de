"""What happened in an exchange: the one account that the logs and the story put into words.

The players' is made of their own sightings, so it has opaque ids and holds nothing more. Results
are tied to rolls by their exchange, and never by a name.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from attrs import Factory, define, evolve

from engine.base.record import changed
from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.rolls import Outcome, QuestionRoll, TestRoll
from engine.model.state import State
from engine.players.sightings import Landed, Told
from engine.queries.exchange import is_warded
from engine.rules.questions import NO_AND, is_yes

Traced: TypeAlias = tuple[int, Told]
"""What was learnt, with the place in its step of the event that it comes from, or else -1."""

_CUTS = (ev.Settled, ev.Focused)
_RESULTS = (ev.Resolved, ev.Wounded, ev.Died, ev.AubainesChanged, ev.ClockMoved)
ROLL_EVENTS = (ev.Tested, ev.Asked, ev.Retested, ev.Reasked)


class BlowEnding(Enum):
    MISSED = auto()
    PARRIED = auto()
    """Missed, after a reaction of its target's."""
    WARDED = auto()
    """Turned aside by a defending question."""
    GRAZED = auto()
    """It lands, with a quality of 0."""
    HIT = auto()


class RollEnding(Enum):
    """Of a test that strikes no blow. The last three are against an opponent."""

    PASSED = auto()
    FAILED = auto()
    PREVAILED = auto()
    RESISTED = auto()
    SHRUGGED_OFF = auto()
    """It succeeds, and a defending question cancels its effect."""


Ending: TypeAlias = BlowEnding | RollEnding


class Figures(NamedTuple):
    """The arithmetic of a result."""

    roll: TestRoll
    outcome: Outcome


@define
class Result:
    who: str
    target: str | None
    ending: Ending
    success: bool
    quality: int
    known: State
    """It names them."""
    among_several: bool
    """Whether other tests were open, so that it must say whose it is."""
    figures: Figures | None = None
    """The GM's alone."""
    effect: Told | None = None
    """The wound that it dealt, as far as the readers know."""

    @property
    def is_blow(self) -> bool:
        return isinstance(self.ending, BlowEnding)


@define
class Account:
    """How one exchange was settled."""

    exchange: int
    """Which of the open ones. It counts secret rolls too, so never show it."""
    results: list[Result] = Factory(list)
    consequences: list[Told] = Factory(list)
    """What else followed, such as a question's stakes, aubaines and a clock's move."""


class RollPlace(NamedTuple):
    """Which open roll something is about. Neither number may be shown."""

    roll: int
    exchange: int


class Piece(NamedTuple):
    """A stretch of a step that happens in one scene, with any settling at its end."""

    number: int
    before: State
    after: State
    events: Sequence[ev.Event]
    told: list[Traced]
    """What the readers learn, apart from the settling."""
    accounts: Sequence[Account] = ()

    @property
    def scene(self) -> int:
        """Its number, which outlasts a renaming."""
        return self.before.scene.number

    @property
    def settles(self) -> bool:
        return bool(self.events) and type(self.events[-1]) is ev.Settled

    def has(self, kind: type[ev.Event]) -> bool:
        return kind in map(type, self.events)


def pieces(moment: Moment, traced: Iterable[Traced]) -> list[Piece]:
    """A step as one audience learns it. One that only changes scene, unseen, is left out."""
    events, number = moment.step.events, moment.number
    ends = [at + 1 for at, event in enumerate(events[:-1]) if type(event) in _CUTS]
    if not ends and not (events and type(events[-1]) is ev.Settled):
        return [Piece(number, moment.before, moment.after, events, list(traced))]
    states = (moment.before, *(state for _event, state in moment.unfolding()))
    ends.append(len(events))
    made = []
    for start, end, told in zip([0, *ends], ends, _shared_out(traced, events, ends), strict=False):
        accounts: list[Account] = []
        if type(events[end - 1]) is ev.Settled:
            first = _start_of_settling(events, end - 1)
            accounts = accounts_of(states[first], events, (t for t in told if t[0] >= first), first)
            told = [each for each in told if each[0] < first]
        elif not told and end - start == 1 and type(events[start]) is ev.Focused:
            continue
        made.append(Piece(number, states[start], states[end], events[start:end], told, accounts))
    return made


def _shared_out(
    traced: Iterable[Traced], events: Sequence[ev.Event], ends: list[int]
) -> list[list[Traced]]:
    """By piece. What comes from no event goes with what follows, or with the last deed."""
    shares: list[list[Traced]] = [[] for _end in ends]
    deeds = (at for at in reversed(range(len(events))) if type(events[at]) is not ev.Focused)
    place = next(deeds, 0)
    for at, told in reversed(list(traced)):
        place = at if at >= 0 else place
        shares[bisect_right(ends, place)].append((at, told))
    return [share[::-1] for share in shares]


def _start_of_settling(events: Sequence[ev.Event], end: int) -> int:
    start = end
    while start and _comes_of_settling(events[start - 1]):
        start -= 1
    return start


def _comes_of_settling(event: ev.Event) -> bool:
    if isinstance(event, ev.CallClosed):
        return event.how == "dropped"
    return isinstance(event, _RESULTS)


def accounts_of(
    state: State, events: Sequence[ev.Event], traced: Iterable[Traced], first: int = 0
) -> list[Account]:
    """`state` has the rolls open, and `events`, from `first` on, settle them."""
    learnt: dict[int, list[Told]] = {}
    for at, told in traced:
        learnt.setdefault(at, []).append(told)
    accounts: dict[int, Account] = {}
    result: Result | None = None
    for at, exchange, is_effect in _attributed(state, events, first):
        event = events[at]
        if isinstance(event, ev.Resolved):
            result = None
        for told in learnt.get(at, ()):
            account = accounts.setdefault(exchange, Account(exchange))
            if isinstance(event, ev.Resolved):
                result = _result(told, event.outcome, state)
                account.results.append(result)
            elif result and is_effect:
                result.effect = told
            else:
                account.consequences.append(told)
    return list(accounts.values())


def _attributed(
    state: State, events: Sequence[ev.Event], first: int
) -> Iterator[tuple[int, int, bool]]:
    """Each event's place and exchange, and whether it is the effect of the result before it."""
    exchange, struck = 0, None
    for at in range(first, len(events)):
        event = events[at]
        if type(event) is ev.Settled:
            return
        is_effect = isinstance(event, ev.Wounded) and event.who == struck
        struck = None
        if isinstance(event, ev.Resolved):
            exchange = event.outcome.exchange
            struck = event.outcome.target if event.outcome.damage else None
        elif not is_effect:
            asked = (
                state.scene.exchange_of(place)
                for place, roll in enumerate(state.rolls)
                if isinstance(roll, QuestionRoll) and _is_stake_of(event, roll)
            )
            exchange = min((each for each in asked if each >= exchange), default=exchange)
        yield at, exchange, is_effect


def _is_stake_of(event: ev.Event, question: QuestionRoll) -> bool:
    match event:
        case ev.Wounded(who, by=None) | ev.Died(who, by=None) | ev.AubainesChanged(by=str(who)):
            return question.who == who and question.result == NO_AND
        case ev.Wounded(who, by=by) | ev.Died(who, by=by):
            return (question.who, question.target) == (by, who) and is_yes(question.result)
        case ev.ClockMoved(name, by=by):
            return question.who == by and question.push is not None and question.push.clock == name
    return False


def _result(told: Told, outcome: Outcome, state: State) -> Result:
    seen, known = told
    ending = ending_of(outcome, state)
    if isinstance(seen, Landed):
        who, target = seen.who, seen.target
        return Result(who, target, ending, seen.success, seen.quality, known, seen.among_several)
    roll = _action(outcome, state)
    facts = roll.who, outcome.target, ending, outcome.success, outcome.quality
    return Result(*facts, known, is_volley(state), Figures(roll, outcome))


def ending_of(outcome: Outcome, state: State) -> Ending:
    """`state` still has the exchange open."""
    if outcome.target is None:
        return RollEnding.PASSED if outcome.success else RollEnding.FAILED
    if not _action(outcome, state).is_attack:
        if not outcome.success:
            return RollEnding.RESISTED
        return RollEnding.SHRUGGED_OFF if is_warded(outcome) else RollEnding.PREVAILED
    if not outcome.success:
        return BlowEnding.PARRIED if _target_reacted(outcome, state) else BlowEnding.MISSED
    if is_warded(outcome):
        return BlowEnding.WARDED
    return BlowEnding.HIT if outcome.quality else BlowEnding.GRAZED


def _action(outcome: Outcome, state: State) -> TestRoll:
    roll = state.rolls[outcome.exchange]
    assert isinstance(roll, TestRoll)
    return roll


def _target_reacted(outcome: Outcome, state: State) -> bool:
    answers = state.rolls[outcome.exchange + 1 :]
    return any(
        isinstance(roll, TestRoll)
        and (roll.who, roll.exchange) == (outcome.target, outcome.exchange)
        and roll.successes > 0
        for roll in answers
    )


def named_as_in(then: State, account: Account) -> Account:
    """The GM's account, with the names that people had before a renaming in mid-exchange."""

    def named(state: State) -> State:
        people = {
            who: changed(person, sheet=evolve(person.sheet, name=then.name(who)))
            for who, person in state.characters.items()
            if who in then.characters and person.name != then.name(who)
        }
        return changed(state, characters={**state.characters, **people})

    def renamed(told: Told) -> Told:
        return told._replace(known=named(told.known))

    results = [
        evolve(each, known=named(each.known), effect=each.effect and renamed(each.effect))
        for each in account.results
    ]
    return Account(account.exchange, results, list(map(renamed, account.consequences)))


def is_volley(state: State) -> bool:
    """Whether several tests are open side by side."""
    return any(isinstance(roll, TestRoll) and roll.exchange for roll in state.rolls)


def roll_places(moment: Moment) -> dict[int, RollPlace]:
    """By their place in the step, the events that make or improve a roll."""
    places = {}
    for at, (event, state) in enumerate(moment.unfolding()):
        if isinstance(event, ROLL_EVENTS):
            roll = len(state.rolls) - 1 if isinstance(event, ev.Tested | ev.Asked) else event.index
            places[at] = RollPlace(roll, state.scene.exchange_of(roll))
    return places
