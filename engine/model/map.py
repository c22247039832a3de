"""A scene's map, and the figures on it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Final

from attrs import field

from engine.base import limits
from engine.base.record import record
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import LETTERS, Ground
from engine.rules.geometry.squares import Facing, Square

SHIPPED_MAPS: Final = {"tavern": "taverne", "alley": "ruelle", "quay": "quai", "roofs": "toits"}
"""The French name of each map that comes with Aubaine, by its English one."""


@record
class Label:
    """A note on a square, for the GM alone."""

    at: Square
    text: str


@record
class Grid:
    """A map as it is drawn."""

    rows: tuple[str, ...]
    """All as long as each other, in the letters of a map file."""
    labels: tuple[Label, ...] = ()
    title: str = ""
    """For the GM alone."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.rows)

    @property
    def sound(self) -> bool:
        """False only after a slip in a campaign edited by hand."""
        return (
            0 < self.height <= limits.MAP_SIDE
            and 0 < self.width <= limits.MAP_SIDE
            and all(len(row) == self.width and not row.strip(LETTERS) for row in self.rows)
            and all(label.at in self.ground for label in self.labels)
        )


@record
class Figure:
    at: Square
    """Its top left square."""
    facing: Facing = "north"


@record(kw_only=True, slots=False)
class Map:
    grid: Grid
    figures: Mapping[str, Figure] = field(factory=dict)
    fog: bool = False
    known: Area = field(factory=Area)
    """The squares that the players have seen while the fog was on."""
    met: frozenset[str] = frozenset()
    """The NPCs that they have seen while it was on."""
    unseen: frozenset[str] = frozenset()
    """On the players' map alone: those who are somewhere on it, but whom nobody sees just now."""
