"""A scene's map, and the figures on it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Final, TypeAlias

from attrs import field

from engine.base import limits
from engine.base.annotations import Length
from engine.base.record import record
from engine.model.types import Amount, Radius
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import LETTERS, Ground
from engine.rules.geometry.squares import Facing, Square

SHIPPED_MAPS: Final = {"tavern": "taverne", "alley": "ruelle", "quay": "quai", "roofs": "toits"}
"""The French name of each map that comes with Aubaine, by its English one."""

Corners: TypeAlias = Annotated[tuple[Square, ...], Length(1, 2)]
"""One square, or two opposite corners."""


@record
class Label:
    """A note on a square, for the GM alone."""

    at: Square
    text: str


@record(slots=False)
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
class Mark:
    """A note, a fire or a trap, pinned to squares."""

    name: str
    corners: Corners
    radius: Radius = 0
    hurt: Amount = 0
    sequences: Amount | None = None
    """It goes as the last of them begins."""
    once: bool = False
    hidden: bool = False
    squares: str = ""
    """Those that it covers, as `Area.written` gives them. Filled in as it is laid."""

    @cached_property
    def area(self) -> Area:
        return Area.read(self.squares)


@record(kw_only=True, slots=False)
class Map:
    grid: Grid
    laid: Grid | None = None
    """The grid as it was laid, before any door or paint."""
    marks: tuple[Mark, ...] = ()
    entrance: Square | None = None
    entrance_facing: Facing | None = None
    """The way that those who arrive there face."""
    figures: Mapping[str, Figure] = field(factory=dict)
    fog: bool = False
    known: Area = field(factory=Area)
    """The squares that the players have seen while the fog was on."""
    rumoured: Area = field(factory=Area)
    """Those that the GM has shown them, as a plan would."""
    unseen: frozenset[str] = frozenset()
    """On the players' map alone: those who are somewhere on it, but whom nobody sees just now."""


@record(kw_only=True)
class KnownMark(Mark):
    """The players' copy of a mark, whose `hurt` says only whether it does."""
