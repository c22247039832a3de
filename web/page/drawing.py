"""A scene's map as SVG shapes, for the pages and the pictures. One unit is one square.

It draws whatever the state holds, so players must be given the state that they know.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from engine.model.map import Mark
from engine.model.state import State
from engine.queries.map import footprints
from engine.rules.geometry import ground
from engine.rules.geometry.area import Area
from engine.rules.geometry.squares import Facing, Square
from presentation.map.tokens import tokens

_LAYERS = {
    "floor": ground.WALKABLE + ground.LOW + ground.DOORS,
    "terrain": ground.TERRAIN,
    "low": ground.LOW,
    "wall": ground.WALL,
}


class DrawnFigure(NamedTuple):
    id: str
    name: str
    letter: str
    square: Square
    side: int
    facing: Facing
    foe: bool
    out: bool
    active: bool
    hidden: bool
    waiting: bool


class DrawnMark(NamedTuple):
    name: str
    path: str
    label: tuple[float, float]
    """Where its name goes."""
    hurts: bool
    hidden: bool


class DrawnDoor(NamedTuple):
    square: Square
    letter: str
    upright: bool
    """Whether the wall that it is set in runs north to south."""


class Floorplan(NamedTuple):
    """The squares. Fog is whatever is left undrawn."""

    layers: tuple[tuple[str, str], ...]
    """Each is the name of a class, and a path."""
    doors: tuple[DrawnDoor, ...]
    across: range
    down: range
    """The columns and rows that hold a known square."""


class Drawing(NamedTuple):
    plan: Floorplan
    marks: tuple[DrawnMark, ...]
    figures: tuple[DrawnFigure, ...]
    across: range
    down: range
    """The columns and rows that are shown."""

    def framed(self, margin: int, people: Collection[str] = ()) -> Self:
        """Cut to these figures, by default all, with so many squares round them."""
        kept = [each for each in self.figures if each.id in people] or self.figures
        if not kept:
            return self

        def cut(whole: range, axis: int) -> range:
            first = min(each.square[axis] for each in kept) - margin
            last = max(each.square[axis] + each.side for each in kept) + margin
            return range(max(whole.start, first), min(whole.stop, last))

        return self._replace(across=cut(self.across, 0), down=cut(self.down, 1))


def drawing(state: State) -> Drawing | None:
    if (map := state.scene.map) is None:
        return None
    plan, letters = floorplan(map.grid.ground), tokens(state)
    figures = [
        DrawnFigure(
            id=who,
            name=state.name(who),
            letter=letters[who].letter,
            square=square,
            side=side,
            facing=map.figures[who].facing,
            foe=letters[who].side > 0,
            out=letters[who].fallen,
            active=who in state.playing,
            hidden=state.characters[who].concealed,
            waiting=state.characters[who].waiting,
        )
        for who, (square, side) in footprints(state).items()
    ]
    figures.sort(key=lambda figure: not figure.out)  # The standing are drawn over the fallen.
    marks = tuple(_mark(mark) for mark in map.marks if mark.area)
    return Drawing(plan, marks, tuple(figures), plan.across, plan.down)


def path_over(squares: Area | Iterable[Square]) -> str:
    """An SVG path that covers them."""
    area = squares if isinstance(squares, Area) else Area.of(squares)
    return "".join(
        f"M{left} {top}H{right + 1}V{bottom + 1}H{left}z"
        for (left, top), (right, bottom) in area.rectangles()
    )


@lru_cache(maxsize=16)
def floorplan(squares: ground.Ground) -> Floorplan:
    layers = ((name, path_over(squares._area_of(letters))) for name, letters in _LAYERS.items())
    return Floorplan(
        tuple(layers), tuple(_doors(squares)), _known(squares.columns), _known(squares.rows)
    )


@lru_cache(maxsize=256)
def _mark(mark: Mark) -> DrawnMark:
    (left, top), (right, _bottom) = next(mark.area.rectangles())
    label = (left + right + 1) / 2, top + 0.92
    return DrawnMark(mark.name, path_over(mark.area), label, bool(mark.hurt), mark.hidden)


def _known(lines: Sequence[str]) -> range:
    known = [at for at, line in enumerate(lines) if line.strip(ground.UNKNOWN)]
    return range(known[0], known[-1] + 1) if known else range(len(lines))


def _doors(squares: ground.Ground) -> Iterator[DrawnDoor]:
    for y, row in enumerate(squares.rows):
        for found in re.finditer(f"[{re.escape(ground.DOORS)}]", row):
            x = found.start()
            upright = any(squares[Square(x + by, y)] in ground.WALKABLE for by in (-1, 1))
            yield DrawnDoor(Square(x, y), found[0], upright)
