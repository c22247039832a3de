"""The map, its figures, its marks and its fog."""

from collections.abc import Container
from typing import Any

from attrs import evolve

from engine.base.record import changed
from engine.fold.base import applies, require, with_scene
from engine.model import events as ev
from engine.model.map import Figure, Label, Map
from engine.model.state import State
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import DOOR, LETTERS, OPEN_DOOR
from engine.rules.geometry.squares import Square


@applies(ev.MapLaid)
def _laid(state: State, event: ev.MapLaid) -> State:
    if event.grid is None:
        return with_scene(state, map=None)
    if not event.grid.sound:
        raise LookupError("rows")
    fog = state.scene.map is not None and state.scene.map.fog
    return with_scene(state, map=Map(grid=event.grid, laid=event.grid, fog=fog))


@applies(ev.FigurePut)
def _put(state: State, event: ev.FigurePut) -> State:
    if event.at is None:
        require(state, event.who)
        return without_figures(state, (event.who,))
    return _with_figure(state, event.who, Figure(event.at, event.facing))


@applies(ev.Moved)
def _moved(state: State, event: ev.Moved) -> State:
    if event.end is None:
        raise LookupError("end")
    return _with_figure(state, event.who, Figure(event.end, event.facing))


@applies(ev.Turned)
def _turned(state: State, event: ev.Turned) -> State:
    return _with_figure(state, event.who, Figure(_map(state).figures[event.who].at, event.facing))


@applies(ev.DoorMoved)
def _door_moved(state: State, event: ev.DoorMoved) -> State:
    require(state, event.by)
    return _repainted(state, event.square, event.square, OPEN_DOOR if event.open else DOOR)


@applies(ev.Painted)
def _painted(state: State, event: ev.Painted) -> State:
    if len(event.kind) != 1 or event.kind not in LETTERS:
        raise LookupError(event.kind)
    return _repainted(state, event.first, event.last, event.kind)


@applies(ev.FogSet)
def _fog_set(state: State, event: ev.FogSet) -> State:
    return _with_map(state, fog=event.on)


@applies(ev.Explored)
def _explored(state: State, event: ev.Explored) -> State:
    map, squares = _map(state), _on_the_map(state, Area.read(event.squares))
    if event.rumoured:
        return _with_map(state, rumoured=map.rumoured | squares)
    return _with_map(state, known=map.known | squares)


@applies(ev.EntranceSet)
def _entrance_set(state: State, event: ev.EntranceSet) -> State:
    _require_squares(state, *filter(None, [event.square]))
    return _with_map(state, entrance=event.square, entrance_facing=event.facing)


@applies(ev.Annotated)
def _annotated(state: State, event: ev.Annotated) -> State:
    """A note that is rewritten keeps its place among the others."""
    _require_squares(state, event.square)
    grid = _map(state).grid
    others = [label for label in grid.labels if label.at != event.square]
    if event.text:
        places = (at for at, label in enumerate(grid.labels) if label.at == event.square)
        others.insert(next(places, len(others)), Label(event.square, event.text))
    return _with_map(state, grid=evolve(grid, labels=tuple(others)))


@applies(ev.Marked)
def _marked(state: State, event: ev.Marked) -> State:
    _on_the_map(state, event.mark.area)
    return _with_map(state, marks=(*_map(state).marks, event.mark))


@applies(ev.Sprung, ev.Unmarked)
def _mark_changed(state: State, event: ev.Sprung | ev.Unmarked) -> State:
    marks = {mark.name: mark for mark in _map(state).marks}
    if isinstance(event, ev.Sprung):
        marks[event.name] = evolve(marks[event.name], hidden=False)
    else:
        del marks[event.name]
    return _with_map(state, marks=tuple(marks.values()))


def one_sequence_on(state: State) -> State:
    marks = state.scene.map.marks if state.scene.map else ()
    if not any(mark.sequences for mark in marks):
        return state
    counted = (evolve(m, sequences=m.sequences - 1) if m.sequences else m for m in marks)
    return _with_map(state, marks=tuple(counted))


def without_figures(state: State, people: Container[str]) -> State:
    map = state.scene.map
    if map is None:
        return state
    figures = {who: figure for who, figure in map.figures.items() if who not in people}
    return _with_map(state, figures=figures)


def _map(state: State) -> Map:
    if state.scene.map is None:
        raise LookupError("map")
    return state.scene.map


def _with_map(state: State, **changes: Any) -> State:
    return with_scene(state, map=changed(_map(state), **changes))


def _with_figure(state: State, who: str, figure: Figure) -> State:
    if who not in state.lineup:
        raise LookupError(who)
    _require_squares(state, figure.at)
    return _with_map(state, figures={**_map(state).figures, who: figure})


def _repainted(state: State, first: Square, last: Square, letter: str) -> State:
    _require_squares(state, first, last)
    grid = _map(state).grid
    return _with_map(state, grid=evolve(grid, rows=grid.ground.painted(first, last, letter).rows))


def _on_the_map(state: State, area: Area) -> Area:
    if beyond := area - _map(state).grid.ground.whole:
        raise LookupError(beyond.written)
    return area


def _require_squares(state: State, *squares: Square) -> None:
    for square in squares:
        if square not in _map(state).grid.ground:
            raise LookupError(str(square))
