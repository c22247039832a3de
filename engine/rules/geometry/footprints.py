"""The squares that a figure fills, and the distance between two figures."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from engine.rules.geometry.area import Area
from engine.rules.geometry.squares import Square

STRAIGHT: Final = 2
"""Lengths are counted in half squares, so that a diagonal of 1.5 is the integer 3."""


class Footprint(NamedTuple):
    square: Square
    """The top-left one."""
    side: int = 1

    def squares(self) -> Iterator[Square]:
        left, top = self.square
        for row in range(top, top + self.side):
            for column in range(left, left + self.side):
                yield Square(column, row)

    @property
    def area(self) -> Area:
        return _area(self)

    def at(self, square: Square) -> "Footprint":
        return Footprint(square, self.side)

    def overlaps(self, other: "Footprint") -> bool:
        return _gaps(self, other) == (0, 0)


def side_for(size: int) -> int:
    """How many squares wide a character of that size is."""
    return 1 if size <= 4 else 2 if size <= 6 else 3


def half_squares(one: Footprint, other: Footprint, diagonal: int = STRAIGHT) -> int:
    """The straight way between the nearest squares of two figures, before rounding."""
    across, down = _gaps(one, other)
    return min(across, down) * diagonal + abs(across - down) * STRAIGHT


@lru_cache(maxsize=65_536)
def distance(one: Footprint, other: Footprint, diagonal: int = STRAIGHT) -> int:
    """In squares, rounded down. `diagonal` is in half squares; reach leaves it at its default."""
    return half_squares(one, other, diagonal) // STRAIGHT


@lru_cache(maxsize=2048)
def _area(figure: Footprint) -> Area:
    (left, top), side = figure
    return Area.rectangle(figure.square, Square(left + side - 1, top + side - 1))


def _gaps(one: Footprint, other: Footprint) -> tuple[int, int]:
    across, down = other.square.column - one.square.column, other.square.row - one.square.row
    return (
        max(0, across - one.side + 1, -across - other.side + 1),
        max(0, down - one.side + 1, -down - other.side + 1),
    )
