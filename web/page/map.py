"""The players' map as SVG shapes. One unit is one square."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.players.public import PublicView
from engine.queries.map import footprint
from engine.queries.map_walks import reachable
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Facing, Square
from web.page.people import Person

_LAYERS = {
    "floor": ground.WALKABLE + ground.LOW + ground.DOOR,
    "terrain": ground.TERRAIN,
    "low": ground.LOW,
    "wall": ground.WALL,
}


class Figure(NamedTuple):
    person: Person
    square: Square
    side: int
    facing: Facing


class Door(NamedTuple):
    square: Square
    open: bool
    upright: bool
    """Whether the wall that it is set in runs north to south."""
    letter: str


class Plan(NamedTuple):
    """All that does not move."""

    across: range
    down: range
    """The columns and rows that are drawn: fog all round them is left out."""
    columns: tuple[str, ...]
    """The names of them all."""
    layers: tuple[tuple[str, str], ...]
    """Each is the name of a class, and a path."""
    doors: tuple[Door, ...]


class Board(NamedTuple):
    plan: Plan
    reach: str
    """A path over the squares where a walk could end."""
    figures: list[Figure]
    focus: str | None


def board(view: PublicView, people: Iterable[Person]) -> Board | None:
    state, viewer = view.known, view.viewer
    if (map_ := view.map) is None:
        return None
    reach = ""
    if viewer and viewer in map_.figures and (view.my_turn or not view.fight):
        reach = "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(reachable(state, viewer)))
    figures = [
        Figure(person, place.square, place.side, map_.figures[person.id].facing)
        for person in sorted(people, key=lambda person: not person.out)  # The standing on top.
        if (place := footprint(state, person.id))
    ]
    focus = viewer if viewer in map_.figures else state.active
    return Board(_plan(map_.grid.ground), reach, figures, focus)


@lru_cache(maxsize=8)
def _plan(squares: ground.Ground) -> Plan:
    return Plan(
        _known(squares.columns),
        _known(squares.rows),
        tuple(str(Square(column, 0)).removesuffix("1") for column in range(squares.width)),
        tuple((name, _path(squares, letters)) for name, letters in _LAYERS.items()),
        tuple(_doors(squares)),
    )


def _known(lines: Sequence[str]) -> range:
    known = [at for at, line in enumerate(lines) if line.strip(ground.UNKNOWN)]
    return range(known[0], known[-1] + 1) if known else range(0)


def _path(squares: ground.Ground, letters: str) -> str:
    """A rectangle for each run of these letters in a row. Fog is whatever is left undrawn."""
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(squares.rows)
        for run in re.finditer(f"[{re.escape(letters)}]+", row)
    )


def _doors(squares: ground.Ground) -> Iterator[Door]:
    for y, row in enumerate(squares.rows):
        for found in re.finditer(f"[{re.escape(ground.DOORS)}]", row):
            x, letter = found.start(), found[0]
            upright = any(squares[Square(x + by, y)] in ground.WALKABLE for by in (-1, 1))
            yield Door(Square(x, y), letter == ground.OPEN_DOOR, upright, letter)
