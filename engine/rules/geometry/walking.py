"""The shortest ways over a map, for a figure of any size."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from typing import Final, NamedTuple

from engine.rules.geometry.footprints import (
    STRAIGHT,
    Footprint,
    distance,
    half_squares,
    overlapping,
)
from engine.rules.geometry.ground import LETTERS, UNKNOWN, WALKABLE, Ground
from engine.rules.geometry.sight import sees
from engine.rules.geometry.squares import Square

_WALKABLE_BITS: Final = str.maketrans(
    dict.fromkeys(LETTERS + UNKNOWN, "0") | dict.fromkeys(WALKABLE, "1")
)


class Way(NamedTuple):
    """A shortest way to a square, linked back to where it began."""

    square: Square
    halves: int
    before: "Way | None"

    @property
    def length(self) -> int:
        """In squares, rounded down over the whole way."""
        return self.halves // STRAIGHT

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
    """
    barred = overlapping((each for each in barring if not each.overlaps(walker)), walker.side)
    for way in _spread(ground, walker.side, {walker.square: 0}, diagonal, barred):
        if most is not None and way.length > most:
            return
        yield way


def nearest_free(
    ground: Ground, wanted: Footprint, taken: Iterable[Footprint], diagonal: int = STRAIGHT
) -> Square | None:
    """The nearest square with room: by walking distance, then topmost, then leftmost."""
    found: list[Way] = []
    full = overlapping(taken, wanted.side)
    for way in ways(ground, Footprint(wanted.square), diagonal):
        if found and way.length > found[0].length:
            break
        if way.square not in full and ground.fits(wanted.at(way.square)):
            found.append(way)
    return min((way.square for way in found), key=_reading_order, default=None)


def approach(
    ground: Ground,
    side: int,
    choices: Collection[Way],
    target: Footprint,
    diagonal: int = STRAIGHT,
) -> Way:
    """Which of those ways ends nearest to the target, going round walls where there is a way.

    Ties go to a square from which it can strike, then to the shorter walk, then as `nearest_free`.
    """
    beside = {
        figure.square: half_squares(figure, target, diagonal)
        for figure in _around(target, side)
        if ground.fits(figure) and sees(ground, figure, target)
    }
    by_square = {way.square: way for way in choices}
    nearest: list[Way] = []
    least = 0
    for rest in _spread(ground, side, beside, diagonal, ()):
        if nearest and rest.length > least:
            break
        if rest.square in by_square:
            nearest.append(by_square[rest.square])
            least = rest.length

    def preference(way: Way) -> tuple[bool, int, int, tuple[int, int]]:
        apart = distance(Footprint(way.square, side), target, diagonal)
        return way.square not in beside, apart, way.length, _reading_order(way.square)

    return min(nearest or choices, key=preference)


def _around(target: Footprint, side: int) -> Iterator[Footprint]:
    """Each place where a figure that wide touches the target."""
    corner = Square(target.square.column - side, target.square.row - side)
    for square in Footprint(corner, target.side + side + 1).squares():
        if not target.overlaps(figure := Footprint(square, side)):
            yield figure


def _reading_order(square: Square) -> tuple[int, int]:
    return square.row, square.column


def _spread(
    ground: Ground, side: int, starts: Mapping[Square, int], diagonal: int, barred: Iterable[Square]
) -> Iterator[Way]:
    """Dijkstra's search, over squares numbered as in `_room`. Straight steps win a tie."""
    room, stride = _room(ground, side), ground.width + 2
    moves = [(step, step, step, STRAIGHT, 0) for step in (-stride, -1, 1, stride)]
    moves += [(x + y, x, y, diagonal, 1) for y in (-stride, stride) for x in (-1, 1)]

    def number(square: Square) -> int:
        return (square.row + 1) * stride + square.column + 1

    best = {number(square): (-1, 0) for square in barred if square in ground}
    best |= {number(square): (halves, 0) for square, halves in starts.items()}
    came_from: dict[int, Way] = {}
    waiting = [(halves, 0, number(square)) for square, halves in starts.items()]
    heapify(waiting)
    while waiting:
        halves, slants, here = heappop(waiting)
        if (halves, slants) > best[here]:
            continue
        way = Way(Square(here % stride - 1, here // stride - 1), halves, came_from.pop(here, None))
        yield way
        for step, one_side, other_side, cost, slant in moves:
            there = here + step
            if room[there] and room[here + one_side] and room[here + other_side]:
                score = (halves + cost, slants + slant)
                if there not in best or score < best[there]:
                    best[there], came_from[there] = score, way
                    heappush(waiting, (*score, there))


@lru_cache(maxsize=32)
def _room(ground: Ground, side: int) -> bytes:
    """1 where a figure that wide fits, row after row, inside a border of 0."""
    stride = ground.width + 2
    rows = (f"0{row.translate(_WALKABLE_BITS)}0" for row in ground.rows)
    cells = "".join(("0" * stride, *rows, "0" * stride))
    fitting = int(cells, 2)
    for step in (1, stride):
        for _ in range(side - 1):
            fitting &= fitting << step
    return f"{fitting:0{len(cells)}b}".encode().translate(bytes.maketrans(b"01", b"\0\1"))
