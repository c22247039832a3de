"""The shortest ways over a map, for a figure of any size."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import groupby
from typing import NamedTuple

from engine.rules.geometry.footprints import STRAIGHT, Footprint, overlapping
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.squares import Square


class Way(NamedTuple):
    """A shortest way to a square, linked back to where it began."""

    square: Square
    halves: int
    before: "Way | None"

    @property
    def length(self) -> int:
        """In squares, rounded down over the whole way."""
        return self.halves // STRAIGHT

    @property
    def rank(self) -> tuple[int, int, int]:
        """What breaks a tie between squares: the shorter walk, then topmost, then leftmost."""
        return self.length, self.square.row, self.square.column

    def steps(self) -> list["Way"]:
        """The way to each of its squares in turn, from the start."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]


def ways(
    ground: Ground,
    walker: Footprint,
    diagonal: int = STRAIGHT,
    barring: Iterable[Footprint] = (),
    most: int | None = None,
) -> Iterator[Way]:
    """Every square that it can walk to, nearest first, starting with its own.

    It may not touch the squares of the figures in `barring`, unless it starts on one of them.
    This is Dijkstra's search. Of two ways as long, it keeps the one with fewer diagonals.
    """
    room, stride = _room(ground, walker.side), ground.width + 2
    moves = [(step, step, step, STRAIGHT, 0) for step in (-stride, -1, 1, stride)]
    moves += [(x + y, x, y, diagonal, 1) for y in (-stride, stride) for x in (-1, 1)]

    def number(square: Square) -> int:
        return (square.row + 1) * stride + square.column + 1

    barred = overlapping((each for each in barring if not each.overlaps(walker)), walker.side)
    best = {number(square): (-1, 0) for square in barred if square in ground}
    best[number(walker.square)] = (0, 0)
    came_from: dict[int, Way] = {}
    waiting = [(0, 0, number(walker.square))]
    while waiting:
        halves, slants, here = heappop(waiting)
        if (halves, slants) > best[here]:
            continue
        way = Way(Square(here % stride - 1, here // stride - 1), halves, came_from.pop(here, None))
        if most is not None and way.length > most:
            return
        yield way
        for step, one_side, other_side, cost, slant in moves:
            there = here + step
            if room[there] and room[here + one_side] and room[here + other_side]:
                score = (halves + cost, slants + slant)
                if there not in best or score < best[there]:
                    best[there], came_from[there] = score, way
                    heappush(waiting, (*score, there))


def free_squares(
    ground: Ground, wanted: Footprint, taken: Iterable[Footprint], diagonal: int = STRAIGHT
) -> Iterator[Square]:
    """Where to put one such figure after another, as near as a walk from `wanted` allows."""
    full = overlapping(taken, wanted.side)
    nearest_first = ways(ground, Footprint(wanted.square), diagonal)
    for _, equally_near in groupby(nearest_first, key=lambda way: way.length):
        for way in sorted(equally_near, key=lambda way: way.rank):
            if way.square not in full and ground.fits(figure := wanted.at(way.square)):
                full |= overlapping([figure], wanted.side)
                yield way.square


@lru_cache(maxsize=32)
def _room(ground: Ground, side: int) -> bytes:
    """1 where a figure that wide fits, row after row, inside a border of 0."""
    room, stride = ground.room_for(side), ground.width + 2
    rows = (f"{room.row(row) << 1:0{stride}b}"[::-1] for row in range(ground.height))
    cells = "".join(("0" * stride, *rows, "0" * stride))
    return cells.encode().translate(bytes.maketrans(b"01", b"\0\1"))
