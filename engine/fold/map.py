"""The map and its figures."""

from collections.abc import Container

from engine.fold.base import applies, with_scene
from engine.model import map_events
from engine.model.map import Map
from engine.model.record import changed
from engine.model.state import State


@applies(map_events.MapLaid)
def _laid(state: State, event: map_events.MapLaid) -> State:
    return with_scene(state, map=event.grid and Map(grid=event.grid))


def without_figures(state: State, people: Container[str]) -> State:
    map = state.scene.map
    if map is None:
        return state
    figures = {who: figure for who, figure in map.figures.items() if who not in people}
    return with_scene(state, map=changed(map, figures=figures))
