"""The map in characters: two for each square, so that squares look square."""

from collections.abc import Mapping
from typing import Final

from engine.base.memo import by_identity
from engine.model.map import Map, Mark
from engine.model.state import State
from engine.queries.map import footprints
from engine.rules.geometry import ground
from engine.rules.geometry.area import Area
from engine.rules.geometry.directions import AHEAD
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Square, column_name
from presentation.map.tokens import Token

GLYPHS: Final[Mapping[str, str]] = {
    ground.FLOOR: "· ",
    **{letter: f"~{letter}" for letter in ground.TERRAIN},
    "1": "~ ",
    ground.LOW: "[]",
    ground.WALL: "██",
    ground.DOOR: "++",
    ground.OPEN_DOOR: "//",
    ground.SECRET_DOOR: "$$",
    ground.LOCKED_DOOR: "&&",
    ground.UNKNOWN: "  ",
}
_OPEN_GROUND: Final = ground.FLOOR + ground.TERRAIN
LABEL: Final = "! "
MARK: Final = "**"
HAZARD: Final = "^^"
"""A mark that hurts."""
ENTRANCE: Final = ">>"


def mark_glyph(mark: Mark) -> str:
    return HAZARD if mark.hurt else MARK


@by_identity
def marked_squares(marks: tuple[Mark, ...]) -> Mapping[Square, Mark]:
    """The mark that shows on each square: one that hurts, or else the latest."""
    in_turn = sorted(marks, key=lambda mark: bool(mark.hurt))
    return {square: mark for mark in in_turn for square in mark.area.squares()}


def square_glyph(map: Map, square: Square) -> str:
    """What is drawn where nobody stands. A door or a wall shows through a wide mark."""
    letter, mark = map.grid.ground[square], marked_squares(map.marks).get(square)
    if mark and (letter in _OPEN_GROUND or mark.area == Area.of([square])):
        return mark_glyph(mark)
    return ENTRANCE if square == map.entrance else GLYPHS[letter]


def figure_glyphs(state: State, tokens: Mapping[str, Token]) -> dict[Square, tuple[str, str]]:
    """By square, who is drawn on it and how. The standing cover the fallen."""
    map, drawn = state.scene.map, dict[Square, tuple[str, str]]()
    if map is None:
        return drawn
    figures = sorted(footprints(state).items(), key=lambda each: not tokens[each[0]].fallen)
    for who, figure in figures:
        facing = map.figures[who].facing
        across, down = AHEAD[facing]
        for square in figure.squares():
            ahead = Footprint(Square(square.column + across, square.row + down))
            drawn[square] = who, tokens[who].text(None if figure.overlaps(ahead) else facing)
    return drawn


def column_ruler(columns: range) -> list[str]:
    """Two cells for each. Names of two letters would run together, so every other one is shown."""
    names = (column_name(column) for column in columns)
    return [
        name.ljust(2) if len(name) == 1 or column % 2 == 0 else "  "
        for column, name in zip(columns, names, strict=True)
    ]
