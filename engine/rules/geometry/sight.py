"""Lines of sight, from the centre of one square to the centre of another."""

from collections.abc import Iterator
from itertools import product

from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import OPAQUE, Ground
from engine.rules.geometry.squares import Square


def line(start: Square, end: Square) -> Iterator[Square]:
    """The squares whose inside the line passes through, after `start` and up to `end`."""
    (column, row), across, down = start, end.column - start.column, end.row - start.row
    step_across, step_down = (1 if across > 0 else -1), (1 if down > 0 else -1)
    # Negative when the line meets the square's side before its top or bottom; 0 at a corner.
    lead = abs(down) - abs(across)
    while (column, row) != end:
        sideways, onwards = lead <= 0, lead >= 0
        if sideways:
            column += step_across
            lead += 2 * abs(down)
        if onwards:
            row += step_down
            lead -= 2 * abs(across)
        yield Square(column, row)


def clear_line(ground: Ground, start: Square, end: Square) -> bool:
    """Whether nothing opaque cuts the line, nor closes a corner on it from both sides."""
    rows, (last_column, last_row) = ground.rows, start
    for column, row in line(start, end):
        if rows[row][column] in OPAQUE:
            return False
        if rows[row][last_column] in OPAQUE and rows[last_row][column] in OPAQUE:
            return False
        last_column, last_row = column, row
    return rows[start.row][start.column] not in OPAQUE


def line_of_sight(ground: Ground, one: Footprint, other: Footprint) -> tuple[Square, Square] | None:
    """The ends of the shortest clear line between two figures, if they see each other."""
    # A figure that has grown since it was put down may stick out of the map.
    starts, ends = (filter(ground.__contains__, each.squares()) for each in (one, other))
    pairs = sorted(product(starts, ends), key=_squared_length)
    return next((pair for pair in pairs if clear_line(ground, *pair)), None)


def sees(ground: Ground, one: Footprint, other: Footprint) -> bool:
    if one.side == other.side == 1 and one.square in ground and other.square in ground:
        return clear_line(ground, one.square, other.square)
    return line_of_sight(ground, one, other) is not None


def _squared_length(ends: tuple[Square, Square]) -> int:
    start, end = ends
    return (end.column - start.column) ** 2 + (end.row - start.row) ** 2
