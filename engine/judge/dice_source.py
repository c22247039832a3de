"""Where one command's dice come from: the table, an earlier throw, or the app."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Self

from attrs import define, field, frozen

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.rules.dice import Faces, spend_bonus_dice


@frozen
class Throw:
    faces: Faces
    first: Faces = ()
    """The faces before bonus dice, if those changed any."""


@define
class DiceSource:
    roll: Callable[[], int]
    typed: Faces | None = None
    fallen: Throw | None = None
    """For a step judged again: its dice, which stand."""
    ties: Mapping[str, Faces] = field(factory=dict)
    """Likewise, the tie-breaks that have already fallen."""
    thrown: int | None = field(default=None, init=False)
    added: Faces = field(default=(), init=False)
    """What had to be rolled on top of `fallen`."""

    @classmethod
    def seeded(cls, seed: int = 0) -> Self:
        """For a look at a command whose dice do not matter."""
        return cls(partial(Random(seed).randint, 1, 6))

    def throw(self, count: int, rank: int = 0, bonus: int = 0, **why: Any) -> Throw:
        """`why` explains `count`, should the table have typed another number of dice."""
        if count > limits.DICE:
            raise Refusal(Impossible.TOO_MANY_DICE, count=count, most=limits.DICE)
        self.thrown = count
        if self.typed is not None:
            if len(self.typed) != count:
                raise Refusal(Impossible.WRONG_DICE, given=len(self.typed), wanted=count, **why)
            return Throw(self.typed)
        if self.fallen is not None:
            return self._again(self.fallen, count)
        first = self._roll(count)
        return _throw(spend_bonus_dice(first, rank, bonus, self.roll), first)

    def tie_break(self, who: str, so_far: Faces) -> Faces:
        fallen = self.ties.get(who, ())
        return (*so_far, fallen[len(so_far)] if len(fallen) > len(so_far) else self.roll())

    def check_used(self) -> None:
        if self.typed is not None and self.thrown is None:
            raise Refusal(Impossible.DICE_NOT_NEEDED)

    @property
    def spare(self) -> Faces:
        """The dice that fell and were not needed this time."""
        if self.fallen is None or self.typed is not None:
            return ()
        return self.fallen.faces[self.thrown or 0 :]

    def _again(self, fallen: Throw, count: int) -> Throw:
        self.added = self._roll(count - len(fallen.faces))
        faces = (fallen.faces + self.added)[:count]
        return _throw(faces, (fallen.first + faces[len(fallen.first) :])[:count])

    def _roll(self, count: int) -> Faces:
        return tuple(self.roll() for _ in range(count))


def _throw(faces: Faces, first: Faces) -> Throw:
    return Throw(faces, () if first == faces else first)
