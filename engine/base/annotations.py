"""What an annotation can say of a stored field, beyond its type: `Annotated[int, Between(1, 6)]`.

Bounds are what the rest of the program can bear, not rules of the game: the GM may force those.
"""

from enum import Enum, auto
from typing import NamedTuple


class Between(NamedTuple):
    """The least and the greatest number."""

    least: int
    most: int


class Length(NamedTuple):
    """The fewest and the most items."""

    shortest: int
    longest: int


class Holds(Enum):
    DIGITS = auto()
    """Faces of dice, stored as one string."""
    PERSON = auto()
    """The id of a character."""
