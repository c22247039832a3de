"""Choosing the walk that ends nearest to a target, going round walls."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby, product

from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import STRAIGHT, Footprint, distance, half_squares
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.sight import sees
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Way


def approach(
    ground: Ground, side: int, choices: Collection[Way], target: Footprint, diagonal: int = STRAIGHT
) -> Way:
    """Which of those ways leaves the least to walk or, with no way through, the least distance.

    Ties go to a square from which a figure that wide can strike, then by `Way.rank`.
    """
    beside = {
        figure.square: half_squares(figure, target, diagonal)
        for figure in _around(target, side)
        if ground.fits(figure) and sees(ground, figure, target)
    }
    ends = Area.of(way.square for way in choices)
    rings = _rings(ground.room_for(side), beside, diagonal)
    nearest = next((ring for ring in rings if ring & ends), ends)

    def preference(way: Way) -> tuple[bool, int, tuple[int, int, int]]:
        apart = distance(Footprint(way.square, side), target, diagonal)
        return way.square not in beside, apart, way.rank

    return min((way for way in choices if way.square in nearest), key=preference)


def _around(target: Footprint, side: int) -> Iterator[Footprint]:
    """Each place where a figure that wide touches the target."""
    corner = Square(target.square.column - side, target.square.row - side)
    for square in Footprint(corner, target.side + side + 1).squares():
        if not target.overlaps(figure := Footprint(square, side)):
            yield figure


def _rings(room: Area, starts: Mapping[Square, int], diagonal: int) -> Iterator[Area]:
    """The squares that are one more square's walk away each time, rounding down."""
    for _, fronts in groupby(_fronts(room, starts, diagonal), key=lambda f: f[0] // STRAIGHT):
        ring = Area()
        for _halves, front in fronts:
            ring |= front
        yield ring


def _fronts(room: Area, starts: Mapping[Square, int], diagonal: int) -> Iterator[tuple[int, Area]]:
    """Spreads as `ways` does, but a whole front at a time: a far target has much ground around."""
    waiting: dict[int, Area] = defaultdict(Area)
    for square, halves in starts.items():
        waiting[halves] |= Area.of([square])
    left = room
    while waiting:
        front = waiting.pop(halves := min(waiting)) & left
        if not front:
            continue
        left -= front
        yield halves, front
        sideways = {step: front.shifted(step, 0) & room for step in (-1, 1)}
        onwards = {step: front.shifted(0, step) & room for step in (-1, 1)}
        for straight in (*sideways.values(), *onwards.values()):
            waiting[halves + STRAIGHT] |= straight
        for across, down in product(sideways, onwards):
            slant = sideways[across].shifted(0, down) & onwards[down].shifted(across, 0)
            waiting[halves + diagonal] |= slant
