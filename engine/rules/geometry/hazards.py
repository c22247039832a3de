"""Choosing which hazards to cross, when no way goes round them all."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import groupby
from typing import Final, NamedTuple

from engine.rules.geometry.area import Area
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Room, Way

_EVERY_CHOICE: Final = 64
"""The choices are as many as the subsets. Past so many, only those that open new ground go on."""


class Hazard(NamedTuple):
    squares: Area
    hurt: int
    """Once for a whole way, however many of its squares that crosses."""


class Crossing(NamedTuple):
    """What is open to someone who accepts some of the hazards."""

    hurt: int
    room: Room
    """With the other hazards barred."""
    reached: Area


def crossings(
    room: Room, start: Square, hazards: Sequence[Hazard], most: int | None = None
) -> Iterator[Crossing]:
    """From the one that crosses nothing, in order of hurt. `most` is the length of the walk."""
    origin, so_far = Area.of([start]), Area()
    queue: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    queued = {queue[0][1]}
    while queue:
        hurt, accepted = heappop(queue)
        others = {at: hazard for at, hazard in enumerate(hazards) if at not in accepted}
        narrowed = room.without(_covered(others.values()))
        reached = narrowed.within(origin, most)
        fresh = reached - so_far if len(queued) > _EVERY_CHOICE else reached
        so_far |= reached
        yield Crossing(hurt, narrowed, reached)
        edge = (fresh.widened() & room.fits) - room.barred - reached
        for more in _overlaps(edge, others):
            wider = tuple(sorted((*accepted, *more)))
            if wider not in queued:
                queued.add(wider)
                heappush(queue, (hurt + sum(hazards[at].hurt for at in more), wider))


def mildest_way(
    room: Room, start: Square, end: Square, hazards: Sequence[Hazard], most: int | None = None
) -> Way | None:
    """The shortest of the ways that hurt least."""
    shortest = room.way(start, end, most)
    if shortest is None or not hazards:
        return shortest
    for _, alike in groupby(crossings(room, start, hazards, most), lambda each: each.hurt):
        ways = (each.room.way(start, end, most) for each in alike if end in each.reached)
        if way := min(filter(None, ways), key=lambda way: way.halves, default=None):
            return way
    return shortest


def hurt_along(way: Way, hazards: Sequence[Hazard]) -> int:
    if not hazards:
        return 0
    squares = Area.of(step.square for step in way.steps())
    return sum(hazard.hurt for hazard in hazards if hazard.squares & squares)


def _covered(hazards: Iterable[Hazard]) -> Area:
    bits = 0
    for hazard in hazards:
        bits |= hazard.squares.bits
    return Area(bits)


def _overlaps(area: Area, hazards: Mapping[int, Hazard]) -> set[tuple[int, ...]]:
    """Each set of hazards that lie together on some square of `area`."""
    by_square: dict[Square, tuple[int, ...]] = {}
    for at, hazard in hazards.items():
        if shared := hazard.squares & area:
            for square in shared.squares():
                by_square[square] = (*by_square.get(square, ()), at)
    return set(by_square.values())
