"""The players' map as SVG shapes. One unit is one square."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.players.public import PublicView
from engine.queries.map import footprint
from engine.queries.map_walks import reachable
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Square
from presentation.base.spans import dotted
from presentation.map.words import facing_name
from web.page.people import Person

_LAYERS = {
    "floor": ground.WALKABLE + ground.LOW + ground.DOOR,
    "terrain": ground.TERRAIN,
    "low": ground.LOW,
    "wall": ground.WALL,
}
_DEGREES = {"north": 0, "east": 90, "south": 180, "west": 270}


class Figure(NamedTuple):
    person: Person
    x: float
    y: float
    side: int
    degrees: int
    label: str


class Door(NamedTuple):
    square: Square
    open: bool
    upright: bool
    """Whether the wall that it is set in runs north to south."""
    letter: str


class Board(NamedTuple):
    across: range
    down: range
    """The columns and rows that are drawn: fog all round them is left out."""
    columns: tuple[str, ...]
    """The names of them all."""
    layers: Mapping[str, str]
    """Paths, by the name of their class."""
    doors: list[Door]
    figures: list[Figure]
    focus: str | None


def board(view: PublicView, people: Iterable[Person]) -> Board | None:
    state = view.known
    if (map_ := state.scene.map) is None:
        return None
    grid = map_.grid
    layers = dict(_ground_paths(grid.rows))
    if view.viewer and view.viewer in map_.figures and (view.my_turn or not view.fight):
        squares = sorted(reachable(state, view.viewer))
        layers["reach"] = "".join(f"M{x} {y}h1v1h-1z" for x, y in squares)
    figures = []
    for person in sorted(people, key=lambda person: not person.out):  # The standing are on top.
        if place := footprint(state, person.id):
            (x, y), side, facing = place.square, place.side, map_.figures[person.id].facing
            label = dotted(person.name, str(place.square), facing_name(facing), person.wounds)
            figures.append(
                Figure(person, x + side / 2, y + side / 2, side, _DEGREES[facing], label)
            )
    return Board(
        _known(grid.ground.columns),
        _known(grid.rows),
        _column_names(grid.width),
        layers,
        _doors(grid.ground),
        figures,
        view.viewer if view.viewer in map_.figures else state.active,
    )


def _known(lines: Sequence[str]) -> range:
    known = [at for at, line in enumerate(lines) if line.strip(ground.UNKNOWN)]
    return range(known[0], known[-1] + 1) if known else range(0)


@lru_cache(maxsize=8)
def _column_names(width: int) -> tuple[str, ...]:
    return tuple(str(Square(column, 0)).removesuffix("1") for column in range(width))


@lru_cache(maxsize=8)
def _ground_paths(rows: tuple[str, ...]) -> Mapping[str, str]:
    """A rectangle for each run of like squares in a row. Fog is whatever is left undrawn."""
    return {
        name: "".join(
            f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
            for y, row in enumerate(rows)
            for run in re.finditer(f"[{re.escape(letters)}]+", row)
        )
        for name, letters in _LAYERS.items()
    }


@lru_cache(maxsize=8)
def _doors(squares: ground.Ground) -> list[Door]:
    places = [
        (Square(found.start(), y), found[0])
        for y, row in enumerate(squares.rows)
        for found in re.finditer(f"[{re.escape(ground.DOORS)}]", row)
    ]
    return [
        Door(
            square,
            letter == ground.OPEN_DOOR,
            any(
                squares[Square(square.column + by, square.row)] in ground.WALKABLE for by in (-1, 1)
            ),
            letter,
        )
        for square, letter in places
    ]
