"""The steps that stand, once a log's undos, redos and corrections have had their effect."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple, TypeAlias

from attrs import frozen

from engine.fold import apply
from engine.model.entries import Corrected, Entry, Played, Redone, Step, Undone
from engine.model.state import State

_STRIDE = 32
"""A state is kept every so many steps, so that a seek costs the same anywhere."""


class Moment(NamedTuple):
    """A step with the states on either side of it."""

    number: int
    step: Step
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


Move: TypeAlias = Step | Correction
"""What one undo takes back."""


@frozen
class Aside:
    """Something that left the timeline, remembered beside the step that it once followed."""

    entry: Undone | Corrected
    moves: tuple[Move, ...]
    """Oldest first."""
    state: State
    """As things stood before the first step concerned."""


class Timeline:
    def __init__(self) -> None:
        self.serial = 0
        """Of the last entry recorded."""
        self.steps: list[Step] = []
        self.state = State()
        self.past: list[Move] = []
        self.future: list[Move] = []
        """What redo would bring back, soonest last."""
        self.asides: dict[int, list[Aside]] = {}
        """By the number of the step that they follow."""
        self._kept = [self.state]

    def record(self, entry: Entry) -> None:
        """Take in the next entry.

        Raises LookupError if it does not fit what came before; the timeline is then unusable.
        """
        match entry:
            case Played(step=step):
                self._push(step)
                self.past.append(step)
                self.future.clear()
            case Undone():
                self._undo(entry)
            case Redone(count=count):
                for _ in range(count):
                    self._make(self.future.pop())
            case Corrected():
                self._make(self._correction(entry))
                self.future.clear()
        self.serial = entry.serial

    def copy(self) -> "Timeline":
        """One that later entries will leave alone."""
        twin = Timeline()
        vars(twin).update({name: copy(part) for name, part in vars(self).items()})
        twin.asides = {number: list(asides) for number, asides in self.asides.items()}
        return twin

    def state_at(self, number: int) -> State:
        """The state after step `number`; 0 is the empty campaign."""
        if number == len(self.steps):
            return self.state
        return self._folded(number)

    def moment(self, number: int) -> Moment:
        return next(self.moments(number))

    def moments(self, first: int = 1, last: int | None = None) -> Iterator[Moment]:
        before = self.state_at(min(first - 1, len(self.steps)))
        for number in range(first, (len(self.steps) if last is None else last) + 1):
            step = self.steps[number - 1]
            after = apply(before, step.events)
            yield Moment(number, step, before, after)
            before = after

    def moments_back(self, last: int) -> Iterator[Moment]:
        """From step `last` down to the first."""
        while last > 0:
            first = (last - 1) // _STRIDE * _STRIDE + 1
            yield from reversed(list(self.moments(first, last)))
            last = first - 1

    def _folded(self, number: int) -> State:
        kept = number // _STRIDE
        steps = self.steps[kept * _STRIDE : number]
        return apply(self._kept[kept], (event for step in steps for event in step.events))

    def _push(self, step: Step) -> None:
        self.state = apply(self.state, step.events)
        self.steps.append(step)
        if len(self.steps) % _STRIDE == 0:
            self._kept.append(self.state)

    def _splice(self, start: int, count: int, steps: list[Step]) -> None:
        """Put `steps` in place of `count` steps from number `start`."""
        later = self.steps[start - 1 + count :]
        self.state = self._folded(start - 1)
        del self.steps[start - 1 :]
        del self._kept[(start - 1) // _STRIDE + 1 :]
        for step in steps + later:
            self._push(step)

    def _correction(self, entry: Corrected) -> Correction:
        numbers = [change.at for change in entry.changes] or [entry.at]
        if numbers != sorted(numbers) or not 1 <= numbers[0] <= numbers[-1] <= len(self.steps):
            raise LookupError("step")
        if not entry.changes:
            return Correction(entry, ())
        last = entry.changes[-1]
        end = last.at - 1 if last.edit == "insert" else last.at
        return Correction(entry, tuple(self.steps[numbers[0] - 1 : end]))

    def _make(self, move: Move) -> None:
        if isinstance(move, Step):
            self._push(move)
        else:
            self._splice(move.start, len(move.displaced), move.replacements)
            self._set_aside(Aside(move.entry, (move,), self.state_at(move.start - 1)))
        self.past.append(move)

    def _undo(self, entry: Undone) -> None:
        if entry.count > len(self.past):
            raise LookupError("undo")
        moves = tuple(self.past[len(self.past) - entry.count :])
        for move in reversed(moves):
            if isinstance(move, Step):
                self._splice(len(self.steps), 1, [])
            else:
                self._splice(move.start, len(move.replacements), list(move.displaced))
            self.future.append(self.past.pop())
        self._set_aside(Aside(entry, moves, self.state))

    def _set_aside(self, aside: Aside) -> None:
        """Asides that now lie beyond the end gather there, so that none drops out of sight."""
        end = len(self.steps)
        stranded: list[Aside] = []
        while self.asides and next(reversed(self.asides)) > end:
            stranded[:0] = self.asides.popitem()[1]
        self.asides.setdefault(end, []).extend([*stranded, aside])
