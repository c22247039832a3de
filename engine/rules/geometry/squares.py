"""Squares and the four ways to face."""

import re
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

Facing: TypeAlias = Literal["north", "east", "south", "west"]
Direction: TypeAlias = Literal["front", "left", "right", "back"]
"""Where a blow comes from, as its target has it."""

_NAME = re.compile(r"([A-Za-z]{1,2})([1-9][0-9]{0,2})")


class Square(NamedTuple):
    """Counted from 0, from the top left. People call (2, 3) `C4`."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @classmethod
    def named(cls, name: str) -> "Square | None":
        found = _NAME.fullmatch(name)
        if found is None:
            return None
        column = 0
        for letter in found[1].upper():
            column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
        return cls(column - 1, int(found[2]) - 1)


def column_name(column: int) -> str:
    """A to Z, then AA."""
    first, last = divmod(column, len(ascii_uppercase))
    return (column_name(first - 1) if first else "") + ascii_uppercase[last]
