"""What the players see and know of the map."""

from functools import lru_cache

from engine.base.record import changed
from engine.model import events as ev
from engine.model.events import Event
from engine.model.map import Grid, Map
from engine.model.state import State
from engine.queries.map import diagonal, footprint, footprints
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import SECRET_DOOR, UNKNOWN, WALL, Ground
from engine.rules.geometry.view import field_of_view


def in_view(state: State) -> Area:
    """The open squares that any of the players' characters sees just now."""
    seen = Area()
    if map := state.scene.map:
        for who, figure in footprints(state).items():
            if state.characters[who].sheet.player:
                seen |= field_of_view(map.grid.ground, figure, state.rules.sight, diagonal(state))
    return seen


def shows_in(seen: Area, figure: Footprint) -> bool:
    return any(square in seen for square in figure.squares())


def is_seen(state: State, who: str) -> bool:
    """Whether the players see this person just now. The fog hides nobody who is not on the map."""
    character, map, figure = state.characters[who], state.scene.map, footprint(state, who)
    if character.concealed:
        return False
    if character.sheet.player or map is None or figure is None or not map.fog:
        return True
    return shows_in(in_view(state), figure)


def players_map(state: State, viewer: str | None = None) -> Map | None:
    """The map built anew from what the players know. A viewer who hides still sees themselves."""
    map = state.scene.map
    if map is None:
        return None
    seen = in_view(state) if map.fog else None
    figures, unseen = {}, set(map.unseen)
    for who, figure in footprints(state).items():
        character = state.characters[who]
        if character.concealed and who != viewer:
            continue
        if seen is None or character.sheet.player or shows_in(seen, figure):
            figures[who] = map.figures[who]
        else:
            unseen.add(who)
    grid = _known_grid(map.grid.ground, map.known if map.fog else None)
    return Map(grid=grid, figures=figures, unseen=frozenset(unseen))


def with_players_map(state: State, viewer: str | None = None) -> State:
    return changed(state, scene=changed(state.scene, map=players_map(state, viewer)))


def public_event(event: Event, before: State, after: State) -> Event | None:
    """What the players learn of a map's event, given the states on either side of its step."""

    def seen(state: State, who: str | None) -> bool:
        return who is not None and footprint(state, who) is not None and is_seen(state, who)

    map = players_map(after)
    match event:
        case ev.MapLaid():
            return ev.MapLaid(map.grid if map else None)
        case ev.FigurePut(who, at, facing) if seen(after if at else before, who):
            return ev.FigurePut(who, at, facing)
        case ev.Moved(who) if seen(after, who):
            return ev.Moved(who, end=event.end, facing=event.facing, stopped=event.stopped)
        case ev.Moved(who) if seen(before, who):
            return ev.Moved(who)
        case ev.Turned(who, facing, attacking=False) if seen(after, who):
            return ev.Turned(who, facing)
        case ev.DoorMoved(square, open, secret, by) if map and map.grid.ground[square] != UNKNOWN:
            return ev.DoorMoved(square, open, secret, by if seen(after, by) else None)
    return None


@lru_cache(maxsize=16)
def _known_grid(ground: Ground, known: Area | None) -> Grid:
    rows = (row.replace(SECRET_DOOR, WALL) for row in ground.rows)
    if known is None:
        return Grid(tuple(rows))
    return Grid(tuple(_masked(row, known.row(at)) for at, row in enumerate(rows)))


@lru_cache(maxsize=1024)
def _masked(row: str, known: int) -> str:
    return "".join(letter if known >> at & 1 else UNKNOWN for at, letter in enumerate(row))
