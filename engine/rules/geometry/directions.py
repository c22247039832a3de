"""Which side of a figure another one stands on, and which way a figure turns."""

from functools import lru_cache
from typing import Final

from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Direction, Facing

AHEAD: Final[dict[Facing, tuple[int, int]]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
"""One step that way, in columns and rows."""


@lru_cache(maxsize=16_384)
def direction(target: Footprint, facing: Facing, attacker: Footprint) -> Direction:
    """Where a blow comes from, as its target would say. The front owns its two diagonals."""
    east, south = _offset(target, attacker)
    across, down = AHEAD[facing]
    ahead, right = east * across + south * down, south * across - east * down
    if ahead >= abs(right):
        return "front"
    if -ahead > abs(right):
        return "back"
    return "right" if right > 0 else "left"


def turned(figure: Footprint, facing: Facing, towards: Footprint) -> Facing:
    """The facing that has `towards` in front: the present one if it will do."""
    if direction(figure, facing, towards) == "front":
        return facing
    east, south = _offset(figure, towards)
    if abs(east) > abs(south):
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"


def _offset(start: Footprint, end: Footprint) -> tuple[int, int]:
    """From centre to centre, in half squares."""
    growth = end.side - start.side
    return (
        2 * (end.square.column - start.square.column) + growth,
        2 * (end.square.row - start.square.row) + growth,
    )
