"""A set of squares held as the bits of one integer, so that fog costs little to keep and merge."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from attrs import field, frozen

from engine.rules.geometry.squares import Square

STRIDE: Final = 256
"""Bits for each row. Wider than any map, so that the end of a row never touches the next."""
_ROW: Final = (1 << STRIDE) - 1


@frozen
class Area:
    bits: int = field(default=0, repr=hex)

    @classmethod
    def rectangle(cls, first: Square, last: Square) -> "Area":
        """From one corner to the opposite one, both included."""
        left, right = sorted((first.column, last.column))
        top, bottom = sorted((first.row, last.row))
        return cls(_block(right - left + 1, bottom - top + 1) << top * STRIDE + left)

    @classmethod
    def of(cls, squares: Iterable[Square]) -> "Area":
        bits = 0
        for column, row in squares:
            bits |= 1 << row * STRIDE + column
        return cls(bits)

    @classmethod
    def of_rows(cls, rows: Iterable[int]) -> "Area":
        """From one integer for each row, whose lowest bit is the first column."""
        packed = b"".join(row.to_bytes(STRIDE // 8, "little") for row in rows)
        return cls(int.from_bytes(packed, "little"))

    @classmethod
    def read(cls, written: str) -> "Area":
        """The reverse of `written`. Raises LookupError for what is not a square."""
        area = cls()
        for rectangle in written.split():
            first, _, last = rectangle.partition(":")
            start, end = Square.named(first), Square.named(last or first)
            if start is None or end is None or max(start.column, end.column) >= STRIDE:
                raise LookupError(rectangle)
            area |= cls.rectangle(start, end)
        return area

    @property
    def written(self) -> str:
        """As rectangles: `A1:F4 G2`."""
        corners = self.rectangles()
        return " ".join(
            f"{first}:{last}" if first != last else str(last) for first, last in corners
        )

    def squares(self) -> Iterator[Square]:
        """Row by row."""
        first = max(0, (self.bits & -self.bits).bit_length() - 1) // STRIDE
        for row in range(first, self.bits.bit_length() // STRIDE + 1):
            left = self.row(row)
            while left:
                yield Square((left & -left).bit_length() - 1, row)
                left &= left - 1

    def row(self, row: int) -> int:
        """One row, as `of_rows` takes it."""
        return self.bits >> row * STRIDE & _ROW

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, square: Square) -> bool:
        inside = 0 <= square.column < STRIDE and square.row >= 0
        return inside and bool(self.bits >> square.row * STRIDE + square.column & 1)

    def __or__(self, other: "Area") -> "Area":
        return Area(self.bits | other.bits)

    def __and__(self, other: "Area") -> "Area":
        return Area(self.bits & other.bits)

    def __sub__(self, other: "Area") -> "Area":
        return Area(self.bits & ~other.bits)

    def shifted(self, across: int, down: int) -> "Area":
        """What leaves by the left ends up far off the right of the map."""
        by = down * STRIDE + across
        return Area(self.bits << by if by >= 0 else self.bits >> -by)

    def widened(self) -> "Area":
        """With the eight neighbours of each square, which may lie off the map."""
        wide = self.bits | self.bits << 1 | self.bits >> 1
        return Area(wide | wide << STRIDE | wide >> STRIDE)

    def rectangles(self) -> Iterator[tuple[Square, Square]]:
        """Disjoint rectangles that make it up, each by its top-left and bottom-right squares."""
        rows = [self.row(row) for row in range(self.bits.bit_length() // STRIDE + 1)]
        for top in range(len(rows)):
            while rows[top]:
                lowest = rows[top] & -rows[top]
                run = rows[top] & ~(rows[top] + lowest)
                below = top
                while below < len(rows) and rows[below] & run == run:
                    rows[below] ^= run
                    below += 1
                yield Square(lowest.bit_length() - 1, top), Square(run.bit_length() - 1, below - 1)


NOWHERE: Final = Area()


@lru_cache(maxsize=1024)
def _block(width: int, height: int) -> int:
    return Area.of_rows([(1 << width) - 1] * height).bits
