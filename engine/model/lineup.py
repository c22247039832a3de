"""Line-ups that are yet to be added."""

from engine.base.record import record
from engine.model.map import Grid
from engine.model.types import Copies, Who
from engine.rules.geometry.squares import Square


@record
class Member:
    """One part of a line-up: a character in person, or `copies` of them."""

    sheet: Who
    copies: Copies | None = None
    side: str = ""
    hidden: bool = False
    group: str | None = None
    """An empty name stands for the sheet's."""
    at: Square | None = None


@record
class PreparedFight:
    members: tuple[Member, ...]
    grid: Grid | None = None
    fog: bool = False
