"""Where someone can walk, and which doors they can reach."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from engine.base.memo import by_identity
from engine.model.state import State
from engine.queries.map import diagonal, footprint, standing
from engine.queries.marks import area_of, known_marks
from engine.rules.geometry.approach import approach, next_to
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import DOOR, LOCKED_DOOR, OPEN_DOOR, Ground
from engine.rules.geometry.hazards import Hazard, crossings, hurt_along, mildest_way
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Room, Way, touching


class Walker(NamedTuple):
    """A figure, and what the map leaves open to it. Its areas hold top left squares."""

    ground: Ground
    figure: Footprint
    move: int
    room: Room
    taken: Area
    """Where it cannot end a walk, for someone stands there."""
    harmful: Area
    """Where it would be on a mark that it knows to hurt."""
    hazards: tuple[Hazard, ...]
    """For each of those marks, where it would be hurt by it. Leaving one does not hurt."""

    def way(self, end: Square, most: int | None = None) -> Way | None:
        """The shortest of those that hurt least."""
        return mildest_way(self.room, self.figure.square, end, self.hazards, most)

    def through(self, doors: str) -> Room:
        """Its room, were the doors with those letters open."""
        fits = _opened(self.ground, doors).room_for(self.figure.side)
        return Room(fits, self.room.barred, self.room.diagonal)


def walker_of(state: State, who: str, barring: Iterable[str] | None = None) -> Walker | None:
    """None for someone off the map. `barring` replaces the foes whose figures bar the way."""
    return _walker_of(state, who, None if barring is None else frozenset(barring))


@by_identity
def _walker_of(state: State, who: str, barring: frozenset[str] | None) -> Walker | None:
    map, figure, people = state.scene.map, footprint(state, who), state.characters
    if map is None or figure is None:
        return None
    side, ground, own = figure.side, map.grid.ground, people[who].side_key
    under, taken, barred = figure.area.bits, 0, 0
    for other, stands in standing(state, but=who).items():
        bits, character = stands.area.bits, people[other]
        taken |= bits
        if barring is None:
            bars = character.side_key != own and not character.hidden
        else:
            bars = other in barring
        if bars and not bits & under:
            barred |= bits
    marks = [mark for mark in known_marks(state, who) if mark.hurt]
    return Walker(
        ground,
        figure,
        people[who].sheet.move,
        Room(ground.room_for(side), touching(Area(barred), side), diagonal(state)),
        touching(Area(taken), side) - Area.of([figure.square]),
        touching(area_of(marks), side),
        tuple(Hazard(touching(mark.area - figure.area, side), mark.hurt) for mark in marks),
    )


def reachable(state: State, who: str) -> dict[Square, Way]:
    """The squares on which one walk can end. The walker's own is always one."""
    if (walker := walker_of(state, who)) is None:
        return {}
    return _reachable(walker)


def _reachable(walker: Walker) -> dict[Square, Way]:
    start, move = walker.figure.square, walker.move
    ways = {way.square: way for way in walker.room.ways(start, move)}
    if walker.hazards:
        left = Area.of(ways)
        for _, alike in groupby(
            crossings(walker.room, start, walker.hazards, move), attrgetter("hurt")
        ):
            rooms = [each.room for each in alike if each.reached & left]
            found = [way for room in rooms for way in room.ways(start, move) if way.square in left]
            ways |= {way.square: way for way in sorted(found, key=lambda way: -way.halves)}
            left -= Area.of(way.square for way in found)
            if not left:
                break
    return {square: way for square, way in ways.items() if square not in walker.taken}


def way_to(state: State, who: str, square: Square, most: int | None = None) -> Way | None:
    """The way that hurts least, of those that one walk allows, or else the shortest.

    That is whatever the walker's move, and whoever stands at its end.
    """
    if (walker := walker_of(state, who)) is None:
        return None
    mildest = walker.way(square, walker.move) if walker.hazards else None
    return mildest or walker.room.way(walker.figure.square, square, most)


def way_towards(state: State, who: str, other: str) -> Way | None:
    """The one walk that ends nearest to `other`. None unless both are on the map."""
    walker, target = walker_of(state, who), footprint(state, other)
    if walker is None or target is None:
        return None
    choices, side = _reachable(walker).values(), walker.figure.side

    def harm(way: Way) -> tuple[bool, int]:
        return way.square in walker.harmful, hurt_along(way, walker.hazards)

    return approach(walker.ground, side, choices, target, diagonal(state), harm)


def doors_beside(state: State, who: str) -> list[Square]:
    """The doors that this figure touches or stands in, but for secret ones."""
    map, figure = state.scene.map, footprint(state, who)
    if map is None or figure is None:
        return []
    around = (figure.area | next_to(map.grid.ground, figure.area)).squares()
    return [each for each in around if map.grid.ground[each] in DOOR + OPEN_DOOR + LOCKED_DOOR]


@lru_cache(maxsize=8)
def _opened(ground: Ground, doors: str) -> Ground:
    return ground.with_doors(doors, OPEN_DOOR)
