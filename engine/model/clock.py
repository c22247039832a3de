"""Clocks: rows of boxes that keep the score of whatever is not a fight."""

from typing import Annotated, Literal, TypeAlias

from engine.base import limits
from engine.base.annotations import Between
from engine.base.record import record

ClockSize: TypeAlias = Annotated[int, Between(2, limits.CLOCK_BOXES)]
Filled: TypeAlias = Annotated[int, Between(0, limits.CLOCK_BOXES)]


@record
class Clock:
    name: str
    size: ClockSize
    filled: Filled = 0
    hidden: bool = False

    @property
    def full(self) -> bool:
        return self.filled >= self.size

    def after(self, change: int) -> int:
        """The boxes that would be filled. It stops at either end."""
        return max(0, min(self.size, self.filled + change))

    def can_move(self, change: int) -> bool:
        return self.after(change) != self.filled


@record
class Push:
    """The clock that a roll is put to, and which way."""

    clock: str
    sign: Literal[-1, 1] = 1
