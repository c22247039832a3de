"""Choosing the walk that ends nearest to a target, going round walls."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import groupby, product

from engine.rules.geometry.area import NOWHERE, Area
from engine.rules.geometry.footprints import STRAIGHT, Footprint, distance
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.sight import sees
from engine.rules.geometry.walking import Room, Way, touching


def approach(
    ground: Ground,
    side: int,
    choices: Collection[Way],
    target: Footprint,
    diagonal: int = STRAIGHT,
    harm: Callable[[Way], object] = lambda _way: 0,
) -> Way:
    """Which of those ways leaves the least to walk or, with no way through, the least distance.

    Ties go to the least `harm`, to a square from which a figure that wide can strike,
    then by `Way.rank`.
    """
    room, filled = Room(ground.room_for(side), NOWHERE, diagonal), target.area
    around = (touching(filled.widened(), side) - touching(filled, side)) & room.fits
    doubtful = around - touching(next_to(ground, filled), side)
    beside = around - Area.of(
        square for square in doubtful.squares() if not sees(ground, Footprint(square, side), target)
    )
    alongside = beside & touching(_straight_from(filled), side)
    starts = {diagonal: beside}
    starts[STRAIGHT] = starts.get(STRAIGHT, NOWHERE) | alongside
    ends = Area.of(way.square for way in choices)
    nearest = next((ring & ends for ring in rings(room, starts) if ring & ends), ends)

    def preference(way: Way) -> tuple[object, ...]:
        apart = distance(Footprint(way.square, side), target, diagonal)
        return harm(way), way.square not in beside, apart, way.rank

    return min((way for way in choices if way.square in nearest), key=preference)


def next_to(ground: Ground, area: Area) -> Area:
    """The squares that touch it, but not through a corner between two that block sight."""
    found = _straight_from(area)
    for across, down in product((-1, 1), repeat=2):
        found |= (area.shifted(across, 0) - ground.opaque).shifted(0, down)
        found |= (area.shifted(0, down) - ground.opaque).shifted(across, 0)
    return found - area


def rings(room: Room, starts: Mapping[int, Area]) -> Iterator[Area]:
    """The squares that are one more square's walk away each time, rounding down."""
    for _, fronts in groupby(room.fronts(starts), key=lambda front: front[0] // STRAIGHT):
        yield Area(sum(front.bits for _halves, front in fronts))


def _straight_from(area: Area) -> Area:
    return area.shifted(-1, 0) | area.shifted(1, 0) | area.shifted(0, -1) | area.shifted(0, 1)
