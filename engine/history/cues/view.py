"""Which of a map's notes and harmless hidden marks a hero comes near enough to notice."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from engine.history.cues.cue import Cue
from engine.model import events as ev
from engine.model.state import State
from engine.queries.map import diagonal, side_of
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint, distance
from engine.rules.geometry.ground import OPAQUE, Ground
from engine.rules.geometry.sight import line, sees
from engine.rules.geometry.squares import Square

NEAR = 5
"""In squares."""


class Spot(NamedTuple):
    """What is read once on a map. A note that is reworded is still the same."""

    square: Square
    mark: str = ""


class Noticed(NamedTuple):
    along: int
    """The place in the way of the first square from which it is in view."""
    spot: Spot
    cue: Cue


def prepared_on(
    state: State, within: Area | None = None
) -> Iterator[tuple[Spot, Cue, Area | None]]:
    """Each with the squares that it covers, if it is a mark."""
    map, scene = state.scene.map, state.current
    for label in map.grid.labels if map else ():
        if within is None or label.at in within:
            yield Spot(label.at), Cue("note", label.text, scene, square=label.at), None
    for mark in map.marks if map else ():
        if mark.hidden and not mark.hurt and (within is None or mark.area & within):
            square = mark.corners[0]
            yield Spot(square, mark.name), Cue("mark", mark.name, scene, square=square), mark.area


def noticed_along(
    state: State, who: str, way: Sequence[Square], read: Container[Spot]
) -> list[Noticed]:
    """What comes into view of someone who goes that way, in order."""
    if state.scene.map is None:
        return []
    ground, side = state.scene.map.grid.ground, side_of(state.characters[who].sheet)
    most, slant = min(NEAR, state.rules.sight), diagonal(state)
    reach = most + side - 1

    def first_in_view(square: Square) -> int | None:
        column, row = square
        for along, at in enumerate(way):
            if abs(at[0] - column) <= reach and abs(at[1] - row) <= reach:
                eyes = Footprint(at, side)
                is_near = distance(eyes, Footprint(square), slant) <= most
                if is_near and _is_seen(ground, eyes, square):
                    return along
        return None

    # Most of a large map's notes are nowhere near, and must cost next to nothing.
    around = Area.of(way)
    for _ in range(reach):
        around = around.widened()
    found = []
    for spot, cue, area in prepared_on(state, around):
        if spot not in read:
            squares = [spot.square] if area is None else (area & around).squares()
            if seen := [along for each in squares if (along := first_in_view(each)) is not None]:
                found.append(Noticed(min(seen), spot, cue))
    return sorted(found, key=attrgetter("along"))


def way_of(move: ev.Moved) -> list[Square]:
    """Those who follow a march have only their new square."""
    assert move.end is not None
    if move.start is None or not move.squares:
        return [move.end]
    legs = pairwise([move.start, *move.via, move.end])
    return [move.start, *(square for start, end in legs for square in line(start, end))]


def _is_seen(ground: Ground, eyes: Footprint, square: Square) -> bool:
    """A wall or a shut door is seen when a square that touches it is."""
    if ground[square] not in OPAQUE:
        return sees(ground, eyes, Footprint(square))
    around = (each for each in Area.of([square]).widened().squares() if each in ground)
    return any(sees(ground, eyes, Footprint(each)) for each in around)
