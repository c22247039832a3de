"""What one typed line, key or form asks of a campaign."""

from typing import TypeAlias

from attrs import frozen

from engine.base.record import Record
from engine.model.commands import Command
from engine.rules.dice import Faces


@frozen(repr=False, eq=False)
class Declare(Record):
    """Play one step."""

    command: Command
    dice: tuple[Faces, ...] | None = None
    """Real dice: one set for each roll that the step makes."""
    force: bool = False
    successes: tuple[int, ...] | None = None
    """Called out, likewise."""


@frozen(repr=False, eq=False)
class Undo(Record):
    count: int = 1


@frozen(repr=False, eq=False)
class Redo(Record):
    count: int = 1


@frozen(repr=False, eq=False)
class Amend(Record):
    step: int
    declare: Declare
    force: bool = False
    """Whether later steps may stand as rulings. `declare.force` is for the step itself."""


@frozen(repr=False, eq=False)
class Strike(Record):
    step: int
    force: bool = False


Request: TypeAlias = Declare | Undo | Redo | Amend | Strike
