"""Line-ups that are yet to be added."""

from engine.base.record import record
from engine.model.map import Grid, Mark
from engine.model.sheet import Morale, Sheet, Tactic
from engine.model.types import Copies, Who
from engine.rules.geometry.squares import Facing, Square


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
    face: Facing | None = None
    waiting: bool = False
    tactic: Tactic | None = None
    own: Sheet | None = None
    """For a copy that was edited. With an empty name, it keeps its numbered one."""
    morale: Morale | None = None


@record
class PreparedFight:
    members: tuple[Member, ...]
    grid: Grid | None = None
    fog: bool = False


@record(kw_only=True)
class PreparedScene:
    """A scene as an adventure's file has it. A member's `sheet` is an id once it is judged."""

    name: str
    text: str = ""
    grid: Grid | None = None
    fog: bool = False
    entrance: Square | None = None
    facing: Facing | None = None
    """That of those who arrive by the entrance."""
    members: tuple[Member, ...] = ()
    marks: tuple[Mark, ...] = ()
