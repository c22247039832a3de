"""Commands that only write in the log."""

from typing import Annotated

from engine.base import limits
from engine.base.annotations import Between
from engine.base.record import record
from engine.model.commands.base import Command
from engine.model.types import Who


@record
class PlainDice:
    """Such as 2d6+1."""

    count: Annotated[int, Between(1, limits.DICE)]
    sides: Annotated[int, Between(2, limits.DIE_SIDES)]
    plus: int = 0


@record(kw_only=True)
class RollDice(Command):
    verb = "roll"
    plain: PlainDice
    why: str = ""
    hidden: bool = False
    who: Who | None = None


@record(kw_only=True)
class Session(Command):
    verb = "session"
    title: str = ""


@record(kw_only=True)
class Note(Command):
    verb = "note"
    text: str
    who: Who | None = None


@record(kw_only=True)
class Secret(Command):
    verb = "secret"
    text: str
