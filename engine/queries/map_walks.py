"""Where someone can walk, and which doors they can reach."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.eligibility import are_allies
from engine.queries.map import diagonal, footprint, standing, with_figure_on
from engine.queries.striking import can_strike
from engine.rules.geometry.approach import approach
from engine.rules.geometry.footprints import Footprint, overlapping
from engine.rules.geometry.ground import DOOR, OPEN_DOOR
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Way, ways


class Advance(NamedTuple):
    """One figure's part in closing in on a foe."""

    who: str
    end: Square | None
    """None for someone who does not walk."""
    weapon: Weapon | None
    strikes: bool


def reachable(state: State, who: str) -> dict[Square, Way]:
    """The squares on which one walk can end. The walker's own is always one."""
    walker = footprint(state, who)
    if walker is None:
        return {}
    taken = overlapping(standing(state, but=who).values(), walker.side) - {walker.square}
    within_move = _ways(state, who, state.characters[who].sheet.move)
    return {way.square: way for way in within_move if way.square not in taken}


def way_to(state: State, who: str, square: Square, most: int | None = None) -> Way | None:
    """The shortest way, whatever the walker's move, and whoever stands at its end."""
    return next((way for way in _ways(state, who, most) if way.square == square), None)


def way_towards(state: State, who: str, other: str) -> Way | None:
    """The one walk that ends nearest to `other`. None unless both are on the map."""
    map, walker, target = state.scene.map, footprint(state, who), footprint(state, other)
    if map is None or walker is None or target is None:
        return None
    choices = reachable(state, who).values()
    return approach(map.grid.ground, walker.side, choices, target, diagonal(state))


def closing_in(state: State, people: Sequence[str], foe: str) -> list[Advance]:
    """What each in turn would do to strike `foe`. Whoever already can, or is stuck, stays put.

    Only someone with no other weapon shoots.
    """
    advances = []
    for who in people:
        weapons = state.characters[who].sheet.weapons
        weapon = min(weapons, key=lambda weapon: weapon.ranged, default=None)
        way = None if can_strike(state, who, foe, weapon) else way_towards(state, who, foe)
        end = way.square if way and way.before else None
        if end:
            state = with_figure_on(state, who, end)
        advances.append(Advance(who, end, weapon, can_strike(state, who, foe, weapon)))
    return advances


def doors_beside(state: State, who: str) -> list[Square]:
    """The ordinary doors, open or shut, that this figure touches."""
    map, figure = state.scene.map, footprint(state, who)
    if map is None or figure is None:
        return []
    (left, top), side = figure
    around = Footprint(Square(left - 1, top - 1), side + 2).squares()
    return [square for square in around if map.grid.ground[square] in DOOR + OPEN_DOOR]


def _ways(state: State, who: str, most: int | None) -> Iterator[Way]:
    map, walker = state.scene.map, footprint(state, who)
    if map is None or walker is None:
        return iter(())
    people = state.characters
    barring = [
        figure
        for other, figure in standing(state).items()
        if not are_allies(state, who, other) and not people[other].hidden
    ]
    return ways(map.grid.ground, walker, diagonal(state), barring, most)
