"""Laying a map, changing its squares, and opening its doors."""

from engine.base.refusal import MapImpossible, Refusal
from engine.judge.checks import must_be_able_to_act
from engine.judge.draft import Draft, judges
from engine.judge.map import checks
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.map import Grid
from engine.model.state import State
from engine.queries.map import footprints
from engine.queries.map_walks import doors_beside
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import (
    DOORS,
    LETTERS,
    LOCKED_DOOR,
    OPEN_DOOR,
    SECRET_DOOR,
    WALKABLE,
)
from engine.rules.geometry.squares import Square


def lay(draft: Draft, grid: Grid | None) -> None:
    if grid is not None and not grid.sound:
        raise Refusal(MapImpossible.MAP_DAMAGED)
    draft.emit(ev.MapLaid(grid))


@judges(cmd.SetMap)
def _map(draft: Draft, command: cmd.SetMap) -> None:
    if command.grid is None and command.source != "none":
        raise Refusal(MapImpossible.MAP_DAMAGED)
    lay(draft, command.grid)
    if command.fog and not checks.map_of(draft.state).fog:
        draft.emit(ev.FogSet(on=True))


@judges(cmd.Entrance)
def _entrance(draft: Draft, command: cmd.Entrance) -> None:
    checks.map_of(draft.state)
    if command.square is not None:
        checks.must_be_walkable(draft.state, command.square)
    draft.emit(ev.EntranceSet(command.square, command.face if command.square else None))


@judges(cmd.Annotate)
def _annotate(draft: Draft, command: cmd.Annotate) -> None:
    checks.must_be_on_map(draft.state, command.square)
    draft.emit(ev.Annotated(command.square, command.text))


@judges(cmd.Paint)
def _paint(draft: Draft, command: cmd.Paint) -> None:
    if len(command.kind) != 1 or command.kind not in LETTERS:
        raise Refusal(MapImpossible.MAP_DAMAGED)
    first, last = command.corners[0], command.corners[-1]
    checks.must_be_on_map(draft.state, first, last)
    if command.kind not in WALKABLE:
        _must_be_empty(draft.state, first, last)
    draft.emit(ev.Painted(first, last, command.kind))


@judges(cmd.Door)
def _door(draft: Draft, command: cmd.Door) -> None:
    state, square, who = checks.as_known(draft, command.who), command.square, command.who
    checks.must_be_on_map(state, square)
    letter = checks.map_of(state).grid.ground[square]
    if letter not in DOORS:
        raise Refusal(MapImpossible.NO_DOOR, square=square)
    if who is not None:
        draft.present(who)
    opens, true_letter = letter != OPEN_DOOR, checks.map_of(draft.state).grid.ground[square]
    if command.open not in (None, opens):
        raise Refusal(MapImpossible.DOOR_AS_WISHED, square=square, open=command.open)
    if draft.seated and who is not None:
        must_be_able_to_act(draft, who)
        checks.figure_of(state, who)
        if square not in doors_beside(state, who):
            raise Refusal(MapImpossible.DOOR_TOO_FAR, who=state.name(who), square=square)
        if true_letter == LOCKED_DOOR:
            raise Refusal(MapImpossible.LOCKED, square=square)
    if not opens:
        _must_be_empty(state, square, square)
    draft.emit(ev.DoorMoved(square, opens, letter == SECRET_DOOR, who, letter == LOCKED_DOOR))


def _must_be_empty(state: State, first: Square, last: Square) -> None:
    """Nobody is walled in, not even the fallen."""
    area = Area.rectangle(first, last)
    for who, figure in footprints(state).items():
        for square in figure.squares():
            if square in area:
                raise Refusal(MapImpossible.OCCUPIED, square=square, who=state.name(who))
