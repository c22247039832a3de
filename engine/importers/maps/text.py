"""A map as text: one line for each row, one letter for each square."""

import re
from typing import Final

from engine.base import limits
from engine.base.refusal import Refusal
from engine.importers.maps.faults import MapFault
from engine.rules.geometry.ground import LETTERS, WALL, Ground
from engine.rules.geometry.squares import Square

_SYNONYMS: Final = str.maketrans({"~": "1", " ": WALL, "\u00a0": WALL})
_UNKNOWN: Final = re.compile(f"[^{re.escape(LETTERS)}]")


def read_text_map(text: str) -> Ground:
    """Blank lines around it and blanks at the end of a line are no part of the map."""
    lines = [line.rstrip() for line in text.split("\n")]
    filled = [at for at, line in enumerate(lines) if line]
    if not filled:
        raise Refusal(MapFault.MAP_EMPTY)
    rows = [line.translate(_SYNONYMS) for line in lines[filled[0] : filled[-1] + 1]]
    for at, row in enumerate(rows):
        if unknown := _UNKNOWN.search(row):
            square, line = Square(unknown.start(), at), filled[0] + at + 1
            where = {"square": square, "row": at + 1, "column": square.column + 1, "line": line}
            raise Refusal(MapFault.MAP_UNKNOWN_LETTER, letter=unknown[0], **where)
    width = max(map(len, rows))
    check_size(width, len(rows))
    return Ground(tuple(row.ljust(width, WALL) for row in rows))


def map_text(ground: Ground) -> str:
    """The file that reads back to the same squares."""
    return "".join(row + "\n" for row in ground.rows)


def check_size(width: int, height: int) -> None:
    if max(width, height) > limits.MAP_SIDE:
        raise Refusal(MapFault.MAP_TOO_LARGE, width=width, height=height, most=limits.MAP_SIDE)
    if not width or not height:
        raise Refusal(MapFault.MAP_EMPTY)
