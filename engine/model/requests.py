"""What one typed line, key or form asks of a campaign."""

from typing import ClassVar, Literal, TypeAlias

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
    verb: ClassVar[Literal["amend"]] = "amend"
    step: int
    declare: Declare
    force: bool = False
    """Whether later steps may stand as rulings. `declare.force` is for the step itself."""


@record
class Strike:
    verb: ClassVar[Literal["strike"]] = "strike"
    step: int
    force: bool = False


@record
class Insert:
    """Put in a command that was forgotten."""

    verb: ClassVar[Literal["insert"]] = "insert"
    step: int
    """The one that it follows. 0 is the very start."""
    declare: Declare
    force: bool = False
    """Whether later steps may stand as rulings. `declare.force` is for the step itself."""


@record
class Go:
    """Play the next move of whoever the game is waiting for, as ordinary steps."""

    force: bool = False
    """Whether to play for a player's character who has neither intention nor tactic."""


@record
class Post:
    """Record that all so far has been posted."""


Mend: TypeAlias = Amend | Strike | Insert
"""A correction to the past."""
Request: TypeAlias = Declare | Undo | Redo | Amend | Strike | Insert | Go | Post
