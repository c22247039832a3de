"""The marks on a map: who knows of them, and whom they hurt."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from engine.model.map import Grid, Map, Mark
from engine.model.state import State
from engine.rules.geometry.area import NOWHERE, Area
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import WALL
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Way


def marks_of(state: State) -> tuple[Mark, ...]:
    return state.scene.map.marks if state.scene.map else ()


def is_visible(map: Map, mark: Mark) -> bool:
    """Whether the players have it: it is not hidden, and they have seen one of its squares."""
    return not mark.hidden and (not map.fog or bool(mark.area & map.known))


def is_walled_up(mark: Mark, grid: Grid) -> bool:
    """Whether it would hurt on one square alone, and that is a wall."""
    harms_one_square = mark.hurt and not mark.radius and len(set(mark.corners)) == 1
    return bool(harms_one_square) and grid.ground[mark.corners[0]] == WALL


def visible_marks(state: State) -> list[Mark]:
    map = state.scene.map
    return [mark for mark in map.marks if is_visible(map, mark)] if map else []


def known_marks(state: State, who: str) -> Sequence[Mark]:
    """An NPC knows them all."""
    return visible_marks(state) if state.characters[who].sheet.player else marks_of(state)


def hazards(state: State, who: str) -> Area:
    """The squares that this person knows to hurt."""
    if not marks_of(state):
        return NOWHERE
    return area_of(mark for mark in known_marks(state, who) if mark.hurt)


def area_of(marks: Iterable[Mark]) -> Area:
    return reduce(or_, (mark.area for mark in marks), Area())


def marks_on(state: State, square: Square) -> list[Mark]:
    return [mark for mark in marks_of(state) if square in mark.area]


def trodden(state: State, start: Footprint, way: Way) -> list[tuple[Mark, Way]]:
    """The marks that hurt along a way, the starting squares aside, each where it is first met."""
    left = [mark for mark in marks_of(state) if mark.hurt]
    met = []
    for step in way.steps() if left else ():
        entered = start.at(step.square).area - start.area
        met += [(mark, step) for mark in left if mark.area & entered]
        left = [mark for mark in left if not mark.area & entered]
    return met


def stop_on_marks(state: State, who: str, start: Footprint, way: Way) -> Way | None:
    """Where a mark stops this person: by felling them, or by surprising a player's character."""
    is_player, hurt = state.characters[who].sheet.player, 0
    for mark, step in trodden(state, start, way):
        hurt += mark.hurt
        if 0 < state.track(who).left <= hurt or (mark.hidden and is_player):
            return step
    return None


def falls_on(state: State, who: str, start: Footprint, way: Way) -> bool:
    """Whether the marks along a way fell this person, who then needs no free square to lie on."""
    return 0 < state.track(who).left <= sum(mark.hurt for mark, _ in trodden(state, start, way))
