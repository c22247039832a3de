"""Line-ups that are yet to be added."""

from attrs import frozen

from engine.base.record import Record
from engine.model.map import Grid
from engine.model.types import Copies, Who
from engine.rules.geometry.squares import Square


@frozen(repr=False, eq=False)
class Member(Record):
    """One part of a line-up: a character in person, or `copies` of them."""

    sheet: Who
    copies: Copies | None = None
    side: str = ""
    hidden: bool = False
    group: str | None = None
    """An empty name stands for the sheet's."""
    at: Square | None = None


@frozen(repr=False, eq=False)
class PreparedFight(Record):
    members: tuple[Member, ...]
    grid: Grid | None = None
    fog: bool = False
