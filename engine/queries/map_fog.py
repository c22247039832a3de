"""What the players see and know of the map."""

from functools import lru_cache

from engine.base.memo import by_identity
from engine.base.record import changed
from engine.model.map import Grid, KnownMark, Map, Mark
from engine.model.state import State
from engine.queries.map import diagonal, footprint, footprints
from engine.queries.marks import visible_marks
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import DOOR, LOCKED_DOOR, SECRET_DOOR, UNKNOWN, WALL, Ground
from engine.rules.geometry.view import field_of_view


def in_view(state: State) -> Area:
    """The open squares that the players' characters see just now. The dead see none."""
    seen = Area()
    for who in state.scene.map.figures if state.scene.map else ():
        character = state.characters[who]
        if character.sheet.player and not character.dead and (figure := footprint(state, who)):
            seen |= seen_from(state, figure)
    return seen


def seen_from(state: State, figure: Footprint) -> Area:
    assert state.scene.map is not None
    return field_of_view(state.scene.map.grid.ground, figure, state.rules.sight, diagonal(state))


def shows_in(seen: Area, figure: Footprint) -> bool:
    return figure.square in seen if figure.side == 1 else bool(seen & figure.area)


def in_sight(state: State) -> list[str]:
    """The NPCs on the map whom a player's character sees just now, fog or no fog."""
    seen, people = in_view(state), state.characters
    return [
        who
        for who, figure in footprints(state).items()
        if not (people[who].sheet.player or people[who].hidden) and shows_in(seen, figure)
    ]


def is_seen(state: State, who: str) -> bool:
    """Whether the players see this person just now. The fog hides nobody who is not on the map."""
    character, map, figure = state.characters[who], state.scene.map, footprint(state, who)
    if character.concealed or who in state.scene.memories:
        return False
    if character.sheet.player or map is None or figure is None or not map.fog:
        return True
    return shows_in(in_view(state), figure)


def players_map(state: State, viewer: str | None = None) -> Map | None:
    """The map built anew from what the players know. A viewer who hides still sees themselves."""
    own = state.characters.get(viewer or "")
    return _players_map(state, viewer if own and own.concealed else None)


@by_identity
def _players_map(state: State, viewer: str | None) -> Map | None:
    map = state.scene.map
    if map is None:
        return None
    seen = in_view(state) if map.fog else None
    figures, unseen = {}, {*map.unseen, *state.scene.memories}
    for who, figure in footprints(state).items():
        character = state.characters[who]
        if (character.concealed and who != viewer) or who in unseen:
            continue
        if seen is None or character.sheet.player or shows_in(seen, figure):
            figures[who] = map.figures[who]
        else:
            unseen.add(who)
    grid = _known_grid(map.grid.ground, map.known | map.rumoured if map.fog else None)
    marks = tuple(public_mark(mark) for mark in visible_marks(state))
    return Map(grid=grid, figures=figures, marks=marks, unseen=frozenset(unseen))


def public_mark(mark: Mark) -> Mark:
    """Whether it hurts is plain to see, but not how much."""
    return KnownMark(
        name=mark.name, corners=mark.corners, squares=mark.squares, hurt=min(1, mark.hurt)
    )


def with_players_map(state: State, viewer: str | None = None) -> State:
    return changed(state, scene=changed(state.scene, map=players_map(state, viewer)))


@lru_cache(maxsize=16)
def _known_grid(ground: Ground, known: Area | None) -> Grid:
    rows = (row.replace(SECRET_DOOR, WALL).replace(LOCKED_DOOR, DOOR) for row in ground.rows)
    if known is None:
        return Grid(tuple(rows))
    return Grid(tuple(_masked(row, known.row(at)) for at, row in enumerate(rows)))


@lru_cache(maxsize=1024)
def _masked(row: str, known: int) -> str:
    return "".join(letter if known >> at & 1 else UNKNOWN for at, letter in enumerate(row))
