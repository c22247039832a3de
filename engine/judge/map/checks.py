"""Conditions that the map's commands share."""

from engine.base.refusal import MapImpossible, Refusal
from engine.judge.draft import Draft
from engine.model.map import Map
from engine.model.state import State
from engine.queries.map import footprint, standing
from engine.queries.map_fog import with_players_map
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import UNKNOWN, WALKABLE
from engine.rules.geometry.squares import Square


def as_known(draft: Draft, who: str | None) -> State:
    """The state to judge by. A seat's has the players' map, so no refusal tells more than that."""
    return with_players_map(draft.state, who) if draft.seated else draft.state


def map_of(state: State) -> Map:
    if state.scene.map is None:
        raise Refusal(MapImpossible.NO_MAP)
    return state.scene.map


def figure_of(state: State, who: str) -> Footprint:
    if who in map_of(state).unseen:
        raise Refusal(MapImpossible.NOBODY_SEES, who=state.name(who))
    figure = footprint(state, who)
    if figure is None:
        raise Refusal(MapImpossible.NOT_ON_MAP, who=state.name(who))
    return figure


def must_be_on_map(state: State, *squares: Square) -> None:
    ground = map_of(state).grid.ground
    for square in squares:
        if square not in ground:
            last = Square(ground.width - 1, ground.height - 1)
            raise Refusal(MapImpossible.OFF_THE_MAP, square=square, last=last)


def must_be_walkable(state: State, square: Square, allowed: str = WALKABLE) -> None:
    must_be_on_map(state, square)
    letter = map_of(state).grid.ground[square]
    if letter == UNKNOWN:
        raise Refusal(MapImpossible.UNEXPLORED, square=square)
    if letter not in allowed:
        raise Refusal(MapImpossible.BLOCKED, square=square, letter=letter)


def must_have_room(state: State, who: str, figure: Footprint) -> None:
    """Whether `who` can end a walk, or be put, there."""
    must_be_walkable(state, figure.square)
    if not map_of(state).grid.ground.fits(figure):
        facts = {"who": state.name(who), "square": figure.square, "side": figure.side}
        raise Refusal(MapImpossible.DOES_NOT_FIT, **facts)
    wanted = figure.area.bits
    for other, taken in standing(state, but=who).items():
        if taken.area.bits & wanted:
            raise Refusal(MapImpossible.OCCUPIED, square=figure.square, who=state.name(other))
