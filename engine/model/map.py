"""A scene's map, and the figures on it."""

from collections.abc import Mapping

from attrs import field, frozen

from engine.rules.geometry.squares import Facing, Square


@frozen
class Label:
    """A note on a square, for the GM alone."""

    at: Square
    text: str


@frozen
class Grid:
    """A map as it is drawn."""

    rows: tuple[str, ...]
    """All as long as each other, in the letters of a map file."""
    labels: tuple[Label, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


@frozen
class Figure:
    at: Square
    """Its top left square."""
    facing: Facing = "north"


@frozen(kw_only=True, slots=False)
class Map:
    grid: Grid
    figures: Mapping[str, Figure] = field(factory=dict)
    fog: bool = False
