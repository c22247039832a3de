"""What one typed line, key or form asks of a campaign."""

from typing import TypeAlias

from engine.base.record import record
from engine.model.commands import Command
from engine.rules.dice import Faces


@record
class Declare:
    """Play one step."""

    command: Command
    dice: tuple[Faces, ...] | None = None
    """Real dice: one set for each roll that the step makes."""
    force: bool = False
    successes: tuple[int, ...] | None = None
    """Called out, likewise."""


@record
class Undo:
    count: int = 1


@record
class Redo:
    count: int = 1


@record
class Amend:
    step: int
    declare: Declare
    force: bool = False
    """Whether later steps may stand as rulings. `declare.force` is for the step itself."""


@record
class Strike:
    step: int
    force: bool = False


Request: TypeAlias = Declare | Undo | Redo | Amend | Strike
