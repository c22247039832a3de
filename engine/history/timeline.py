"""The steps that stand, once a log's undos, redos and corrections have had their effect."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import count, groupby, takewhile
from typing import NamedTuple, TypeAlias

from attrs import field, frozen

from engine.base.refusal import Impossible, Refusal
from engine.fold.base import APPLIERS
from engine.history.checkpoint import Checkpoint, after_step
from engine.model.entries import Corrected, Entry, Played, Posted, Redone, Step, Undone
from engine.model.events import Event
from engine.model.state import State

_STRIDE = 32
"""A state is kept every so many steps, so that a seek costs the same anywhere."""
_RECENT = 4 * _STRIDE
_TAPS = 100
"""How many of each seat's are remembered."""
_VERSIONS = count()


class Moment(NamedTuple):
    """A step with the states on either side of it."""

    number: int
    step: Step
    before: State
    after: State
    trail: tuple[State, ...] = ()
    """The state after each event, if whoever made this had them at hand."""

    def unfolding(self) -> Iterator[tuple[Event, State]]:
        """Each event, with the state after it."""
        events = self.step.events
        return zip(events, self.trail or _states_after(self.before, events), strict=True)


class Stretch(NamedTuple):
    """Steps `first` to `last`, with the states on either side of them."""

    first: int
    last: int
    steps: list[Step]
    before: State
    after: State


@frozen
class Correction:
    """A correction with the steps that it displaced, which is all that undoing it needs."""

    entry: Corrected
    displaced: tuple[Step, ...]
    """The old steps from `start` to the last one changed."""

    @property
    def start(self) -> int:
        return self.entry.changes[0].at if self.entry.changes else self.entry.at

    @property
    def replacements(self) -> list[Step]:
        steps: list[Step] = []
        taken = self.start
        for change in self.entry.changes:
            steps += self.displaced[taken - self.start : change.at - self.start]
            taken = change.at if change.edit == "insert" else change.at + 1
            if change.step is not None:
                steps.append(change.step)
        return steps

    def renumbered(self, count: int) -> int:
        """How many steps the first `count` have become."""
        edits = [change.edit for change in self.entry.changes if change.at <= count]
        return count + edits.count("insert") - edits.count("drop")

    def as_numbered(self, count: int) -> int:
        """The reverse: how many of the old steps the first `count` stand for."""
        old = range(count + len(self.displaced) + 1)
        return min(bisect_left(old, count, key=self.renumbered), len(old) - 1)


Move: TypeAlias = Step | Correction
"""What one undo takes back."""


@frozen
class Aside:
    """Something that left the timeline, remembered beside the step that it once followed."""

    entry: Undone | Corrected
    moves: tuple[Move, ...]
    """Oldest first."""
    _origin: Checkpoint = field(eq=False)

    @property
    def state(self) -> State:
        """As things stood before the first step concerned."""
        return self._origin.state


class Posting(NamedTuple):
    """The timeline's `steps` and `past`, as they were at a post."""

    steps: tuple[Step, ...]
    past: tuple[Move, ...]


class Timeline:
    def __init__(self) -> None:
        self.serial = 0
        """Of the last entry recorded."""
        self.version = next(_VERSIONS)
        """A cache key, new at each entry or reload. It counts secrets too, so never show it."""
        self.first: Entry | None = None
        self.steps: list[Step] = []
        self.state = State()
        self.past: list[Move] = []
        self.future: list[Move] = []
        """What redo would bring back, soonest last."""
        self.asides: dict[int, list[Aside]] = {}
        """By the number of the step that they follow."""
        self.taps: dict[str | None, tuple[str, ...]] = {}
        """By actor, the latest that were played, even if they have since been undone."""
        self.posted: Posting | None = None
        self._posts: list[int] = []
        """As `posts`, but some may reach into what redo would bring back."""
        self._posts_before: dict[int, list[int]] = {}
        """By a correction's serial, what they were until it was made."""
        self._kept = [Checkpoint(self.state)]
        self._recent: dict[int, Moment] = {}
        """By number, the steps last unfolded: logs look ahead and back, and screens retell."""
        self._cuts: list[tuple[int, int]] = []
        """For each undo or correction: the serial before it, and how many steps it kept."""
        self._folded = 0
        """How many steps `state` stands for."""
        self._unchanged = 0
        """How many of those are still in place."""

    @property
    def posts(self) -> list[int]:
        """For every post, the last step that it covers, as steps are numbered now."""
        return [min(number, len(self.steps)) for number in self._posts]

    def record(self, entry: Entry) -> None:
        """Take in the next entry.

        Raises LookupError if it does not fit what came before; the timeline is then unusable.
        """
        self.record_all([entry])

    def record_all(self, entries: Iterable[Entry]) -> None:
        """As `record` on each, but work out which steps stand first, and then fold them once.

        So a step that no longer stands is not checked, and the error does not say which entry is at
        fault: `record` them one by one for that.
        """
        for entry in entries:
            self._arrange(entry)
        self._fold()

    def copy(self) -> "Timeline":
        """One that later entries will leave alone."""
        twin = Timeline()
        vars(twin).update({name: copy(part) for name, part in vars(self).items()})
        twin.asides = {number: list(asides) for number, asides in self.asides.items()}
        return twin

    def require_step(self, number: int, *, least: int = 1) -> None:
        if not least <= number <= len(self.steps):
            raise Refusal(Impossible.NO_SUCH_STEP, step=number, last=len(self.steps))

    def state_at(self, number: int) -> State:
        """The state after step `number`; 0 is the empty campaign."""
        if number >= len(self.steps):
            return self.state
        if moment := self._recent.get(number):
            return moment.after
        if moment := self._recent.get(number + 1):
            return moment.before
        return self._checkpoint(number).state

    def moment(self, number: int) -> Moment:
        return self._recent.get(number) or self._unfold(number, self.state_at(number - 1))

    def moments(self, first: int = 1, last: int | None = None) -> Iterator[Moment]:
        before = self.state_at(first - 1)
        for number in range(first, (len(self.steps) if last is None else last) + 1):
            moment = self._recent.get(number) or self._unfold(number, before)
            yield moment
            before = moment.after

    def moments_back(self, last: int) -> Iterator[Moment]:
        """From step `last` down to the first."""
        while last > 0:
            first = last if last in self._recent else (last - 1) // _STRIDE * _STRIDE + 1
            yield from reversed(list(self.moments(first, last)))
            last = first - 1

    def stretches_back(self, last: int, first: int = 1) -> Iterator[Stretch]:
        """From step `last` back to the one that holds `first`, with next to no folding."""
        while last >= first:
            start = (last - 1) // _STRIDE * _STRIDE
            before, after = self.state_at(start), self.state_at(last)
            yield Stretch(start + 1, last, self.steps[start:last], before, after)
            last = start

    def steps_kept_since(self, serial: int) -> int:
        """How many of the first steps no entry after that one has taken away or changed."""
        later = takewhile(lambda cut: cut[0] >= serial, reversed(self._cuts))
        return min((kept for _, kept in later), default=len(self.steps))

    def _unfold(self, number: int, before: State) -> Moment:
        step = self.steps[number - 1]
        trail = _states_after(before, step.events)
        moment = Moment(number, step, before, trail[-1] if trail else before, trail)
        self._recent[number] = moment
        if len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]
        return moment

    def _checkpoint(self, number: int) -> Checkpoint:
        """After step `number`."""
        return self._last_kept(number).then(self.steps[number - number % _STRIDE : number])

    def _last_kept(self, number: int) -> Checkpoint:
        for end in range(len(self._kept) * _STRIDE, number + 1, _STRIDE):
            self._kept.append(self._kept[-1].then(self.steps[end - _STRIDE : end]))
        return self._kept[number // _STRIDE]

    def _fold(self) -> None:
        """Bring `state` up to the last step."""
        number = self._unchanged
        state = self.state if number == self._folded else self._checkpoint(number).state
        for step in self.steps[number:]:
            state, number = after_step(state, step), number + 1
            if number % _STRIDE == 0:
                self._last_kept(number).set(state)
        self.state, self._folded, self._unchanged = state, number, number

    def _arrange(self, entry: Entry) -> None:
        """Give an entry its effect on the lists of steps, with no folding."""
        match entry:
            case Played(step=step, tap=tap):
                self._forget_future()
                self._make(step)
                if tap:
                    who = step.command.actor
                    self.taps[who] = (*self.taps.get(who, ()), tap)[-_TAPS:]
            case Posted():
                self.posted = Posting(tuple(self.steps), tuple(self.past))
                self._posts.append(len(self.steps))
            case Undone():
                self._undo(entry)
            case Redone(count=count):
                for _ in range(count):
                    self._make(self.future.pop())
            case Corrected():
                self._forget_future()
                self._make(self._correction(entry))
        self.first = self.first or entry
        self.serial, self.version = entry.serial, next(_VERSIONS)

    def _forget_future(self) -> None:
        if self.future:
            self.future.clear()
            self._posts = self.posts

    def _splice(self, start: int, count: int, steps: list[Step]) -> Checkpoint:
        """Put `steps` in place of `count` steps from number `start`, and give what precedes."""
        origin = self._checkpoint(start - 1)
        self.steps[start - 1 : start - 1 + count] = steps
        del self._kept[(start - 1) // _STRIDE + 1 :]
        self._recent = {number: kept for number, kept in self._recent.items() if number < start}
        self._unchanged = min(self._unchanged, start - 1)
        self._cuts.append((self.serial, start - 1))
        return origin

    def _correction(self, entry: Corrected) -> Correction:
        numbers = [change.at for change in entry.changes] or [entry.at]
        ends_by_inserting = bool(entry.changes) and entry.changes[-1].edit == "insert"
        end = numbers[-1] - 1 if ends_by_inserting else numbers[-1]
        if numbers != sorted(numbers) or numbers[0] < 1 or end > len(self.steps):
            raise LookupError("step")
        displaced = self.steps[numbers[0] - 1 : end] if entry.changes else ()
        return Correction(entry, tuple(displaced))

    def _make(self, move: Move) -> None:
        if isinstance(move, Step):
            self.steps.append(move)
        else:
            origin = self._splice(move.start, len(move.displaced), move.replacements)
            self._renumber_asides(move.start, move.renumbered)
            self._set_aside(Aside(move.entry, (move,), origin))
            self._posts_before[move.entry.serial] = self._posts
            self._posts = [move.renumbered(number) for number in self._posts]
        self.past.append(move)

    def _undo(self, entry: Undone) -> None:
        if not 0 < entry.count <= len(self.past):
            raise LookupError("undo")
        moves = tuple(self.past[-entry.count :])
        origins: list[Checkpoint] = []
        for played, group in groupby(reversed(moves), lambda move: isinstance(move, Step)):
            undone = list(group)
            if played:
                origins.append(self._splice(len(self.steps) - len(undone) + 1, len(undone), []))
            for move in undone:
                if isinstance(move, Correction):
                    count = len(move.replacements)
                    origins.append(self._splice(move.start, count, list(move.displaced)))
                    self._renumber_asides(move.start, move.as_numbered)
                    earlier = self._posts_before[move.entry.serial]
                    self._posts = [*earlier, *map(move.as_numbered, self._posts[len(earlier) :])]
        # Undone steps are told from the end of the timeline, even if a correction went with them.
        mixed = isinstance(moves[0], Correction) and any(isinstance(m, Step) for m in moves)
        origin = self._checkpoint(len(self.steps)) if mixed else origins[-1]
        self.future += reversed(moves)
        del self.past[-entry.count :]
        self._set_aside(Aside(entry, moves, origin))

    def _renumber_asides(self, start: int, number_now: Callable[[int], int]) -> None:
        """So that each stays beside the step that it followed."""
        moved: list[tuple[int, list[Aside]]] = []
        while self.asides and next(reversed(self.asides)) >= start:
            moved.append(self.asides.popitem())
        for number, asides in reversed(moved):
            self.asides.setdefault(number_now(number), []).extend(asides)

    def _set_aside(self, aside: Aside) -> None:
        """Asides that now lie beyond the end gather there, so that none drops out of sight."""
        end = len(self.steps)
        stranded: list[Aside] = []
        while self.asides and next(reversed(self.asides)) > end:
            stranded[:0] = self.asides.popitem()[1]
        self.asides.setdefault(end, []).extend([*stranded, aside])


def _states_after(state: State, events: Iterable[Event]) -> tuple[State, ...]:
    return tuple([state := APPLIERS[type(event)](state, event) for event in events])
