"""The squares of a map: which can be walked on, which can be seen through, what they cost."""

from functools import cached_property
from typing import Final

from attrs import frozen

from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Square

FLOOR: Final = "."
LOW: Final = "o"
WALL: Final = "#"
DOOR: Final = "+"
OPEN_DOOR: Final = "/"
SECRET_DOOR: Final = "S"
LOCKED_DOOR: Final = "L"
TERRAIN: Final = "123456789"
UNKNOWN: Final = "?"
"""On the players' map alone. It stops a walk, but is not known to stop sight."""

DOORS: Final = DOOR + OPEN_DOOR + SECRET_DOOR + LOCKED_DOOR
WALKABLE: Final = FLOOR + TERRAIN + OPEN_DOOR
OPAQUE: Final = WALL + DOOR + SECRET_DOOR + LOCKED_DOOR
LETTERS: Final = WALKABLE + LOW + OPAQUE
"""Those of a GM's map."""


@frozen(cache_hash=True, slots=False)
class Ground:
    rows: tuple[str, ...]
    """All of one length, with one letter for each square."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __getitem__(self, square: Square) -> str:
        """Beyond the edge, all is wall."""
        column, row = square
        return self.rows[row][column] if square in self else WALL

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < len(self.rows[0])

    def holds(self, figure: Footprint) -> bool:
        """Whether all of it is within the edges."""
        (left, top), side = figure
        return 0 <= left <= self.width - side and 0 <= top <= self.height - side

    def fits(self, figure: Footprint) -> bool:
        """Whether all of it is on squares that can be walked on."""
        (left, top), side = figure
        return self.holds(figure) and not any(
            row[left : left + side].strip(WALKABLE) for row in self.rows[top : top + side]
        )

    def terrain(self, figure: Footprint) -> int:
        """The dice lost to the worst square under it."""
        if figure.side == 1:
            letter = self[figure.square]
            return int(letter) if letter in TERRAIN else 0
        letters = (self[square] for square in figure.squares())
        return max((int(letter) for letter in letters if letter in TERRAIN), default=0)

    def nearest_floor(self, square: Square) -> Square | None:
        """A square that can be walked on, as near as the crow flies."""
        for spread in range(max(self.width, self.height)):
            first = Square(max(0, square.column - spread), max(0, square.row - spread))
            last = Square(min(square.column + spread, self.width - 1), square.row + spread)
            for found, _ in (Area.rectangle(first, last) & self.walkable).rectangles():
                return found
        return None

    def painted(self, first: Square, last: Square, letter: str) -> "Ground":
        """With one letter over the rectangle between two opposite corners."""
        left, right = sorted((first.column, last.column))
        top, bottom = sorted((first.row, last.row))
        rows = list(self.rows)
        for row in range(top, bottom + 1):
            rows[row] = rows[row][:left] + letter * (right - left + 1) + rows[row][right + 1 :]
        return Ground(tuple(rows))

    def with_doors(self, doors: str, letter: str) -> "Ground":
        """With one letter in place of each of those."""
        letters = str.maketrans(dict.fromkeys(doors, letter))
        return Ground(tuple(row.translate(letters) for row in self.rows))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(map("".join, zip(*self.rows, strict=True)))

    @cached_property
    def whole(self) -> Area:
        return Area.rectangle(Square(0, 0), Square(self.width - 1, self.height - 1))

    @cached_property
    def opaque(self) -> Area:
        return self._area_of(OPAQUE)

    @cached_property
    def walkable(self) -> Area:
        return self._area_of(WALKABLE)

    def room_for(self, side: int) -> Area:
        """The squares on which a figure that wide `fits`."""
        room = self.walkable
        for _ in range(side - 1):
            room &= room.shifted(-1, 0) & room.shifted(0, -1) & room.shifted(-1, -1)
        return room

    def _area_of(self, letters: str) -> Area:
        bits = {ord(letter): "1" if letter in letters else "0" for letter in LETTERS + UNKNOWN}
        return Area.of_rows(int(row.translate(bits)[::-1], 2) for row in self.rows)
