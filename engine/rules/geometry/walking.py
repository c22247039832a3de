"""The shortest ways over a map, for a figure of any size.

The search is Dijkstra's, but it moves a whole front of squares at a time, as the bits of an `Area`.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from engine.rules.geometry.area import NOWHERE, STRIDE, Area
from engine.rules.geometry.footprints import STRAIGHT, Footprint
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.squares import Square

_STEPS: Final = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))
"""The straight ones first, so that a way does not zigzag."""


class Way(NamedTuple):
    """A shortest way to a square."""

    square: Square
    halves: int
    search: "tuple[Room, Mapping[int, Area]] | None"
    """The room and the fronts that led to it. None for a leap."""

    @property
    def length(self) -> int:
        """In squares, rounded down over the whole way."""
        return self.halves // STRAIGHT

    @property
    def rank(self) -> tuple[int, int, int]:
        """What breaks a tie between squares: the shorter walk, then topmost, then leftmost."""
        return self.length, self.square.row, self.square.column

    @property
    def before(self) -> "Way | None":
        """The same way, less its last step."""
        if self.search is None:
            return None
        (room, fronts), (column, row) = self.search, self.square
        for across, down in _STEPS:
            square = Square(column + across, row + down)
            slant = across and down
            halves = self.halves - (room.diagonal if slant else STRAIGHT)
            sides = (Square(column + across, row), Square(column, row + down)) if slant else ()
            if square in fronts.get(halves, NOWHERE) and all(side in room.fits for side in sides):
                return Way(square, halves, self.search)
        return None

    def steps(self) -> list["Way"]:
        """The way to each of its squares in turn, from the start."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]

    def bends(self) -> tuple[Square, ...]:
        """The squares at which it changes direction."""
        squares = [step.square for step in self.steps()]
        headings = [(b.column - a.column, b.row - a.row) for a, b in pairwise(squares)]
        turns = zip(squares[1:], pairwise(headings), strict=False)
        return tuple(square for square, (before, after) in turns if before != after)


class Room(NamedTuple):
    """Where a figure of one size can go, by its top left square."""

    fits: Area
    """By the map's squares alone, which is all that a diagonal step needs on either side."""
    barred: Area = NOWHERE
    diagonal: int = STRAIGHT

    def without(self, barred: Area) -> "Room":
        return Room(self.fits, self.barred | barred, self.diagonal)

    def fronts(
        self, starts: Mapping[int, Area], most: int | None = None
    ) -> Iterator[tuple[int, Area]]:
        """The squares at each distance, in half squares, from `starts` to `most` whole ones."""
        return ((halves, Area(bits)) for halves, bits in self._fronts(starts, most))

    def _fronts(self, starts: Mapping[int, Area], most: int | None) -> Iterator[tuple[int, int]]:
        fits = self.fits.bits
        waiting = {halves: start.bits for halves, start in starts.items()}
        left = fits & ~self.barred.bits
        for start in waiting.values():
            left |= start
        while waiting:
            halves = min(waiting)
            if most is not None and halves // STRAIGHT > most:
                return
            if not (front := waiting.pop(halves) & left):
                continue
            left ^= front
            yield halves, front
            if most is not None and halves // STRAIGHT == most:
                continue
            west, east = front >> 1 & fits, front << 1 & fits
            north, south = front >> STRIDE & fits, front << STRIDE & fits
            slants = (west >> STRIDE & north >> 1) | (east >> STRIDE & north << 1)
            slants |= (west << STRIDE & south >> 1) | (east << STRIDE & south << 1)
            straight, slanted = halves + STRAIGHT, halves + self.diagonal
            waiting[straight] = waiting.get(straight, 0) | west | east | north | south
            waiting[slanted] = waiting.get(slanted, 0) | slants

    def within(self, starts: Area, most: int | None = None) -> Area:
        """All that can be reached from any of those squares, in a walk of `most`."""
        return Area(sum(bits for _, bits in self._fronts({0: starts}, most)))

    def ways(self, start: Square, most: int | None = None) -> Iterator[Way]:
        """To every square that can be walked to, nearest first, beginning with `start`."""
        fronts: dict[int, Area] = {}
        for halves, fronts[halves] in self.fronts({0: Area.of([start])}, most):
            for square in fronts[halves].squares():
                yield Way(square, halves, (self, fronts))

    def way(self, start: Square, end: Square, most: int | None = None) -> Way | None:
        fronts: dict[int, Area] = {}
        for halves, fronts[halves] in self.fronts({0: Area.of([start])}, most):
            if end in fronts[halves]:
                return Way(end, halves, (self, fronts))
        return None


def touching(area: Area, side: int) -> Area:
    """The squares from which a figure that wide would fill one of those."""
    for _ in range(side - 1):
        area |= area.shifted(-1, 0)
        area |= area.shifted(0, -1)
    return area


def filled_by(figures: Iterable[Footprint]) -> Area:
    bits = 0
    for figure in figures:
        bits |= figure.area.bits
    return Area(bits)


def ways(ground: Ground, walker: Footprint, diagonal: int = STRAIGHT) -> Iterator[Way]:
    """As `Room.ways`, with no figure in the way."""
    return Room(ground.room_for(walker.side), NOWHERE, diagonal).ways(walker.square)


def free_squares(
    ground: Ground, wanted: Footprint, taken: Iterable[Footprint], diagonal: int = STRAIGHT
) -> Iterator[Square]:
    """Where to put one such figure after another, as near as a walk from `wanted` allows."""
    free = ground.room_for(wanted.side) - touching(filled_by(taken), wanted.side)
    nearest_first = ways(ground, Footprint(wanted.square), diagonal)
    for _, equally_near in groupby(nearest_first, key=lambda way: way.length):
        for way in sorted(equally_near, key=lambda way: way.rank):
            if way.square in free:
                free -= touching(wanted.at(way.square).area, wanted.side)
                yield way.square
