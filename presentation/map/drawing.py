"""The map in characters: two for each square, so that squares look square."""

from collections.abc import Mapping
from typing import Final

from engine.model.state import State
from engine.queries.map import footprints
from engine.rules.geometry import ground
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
    ground.UNKNOWN: "  ",
}
LABEL: Final = "! "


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
