"""Commands that only write in the log."""

from typing import Annotated

from attrs import frozen

from engine.base import limits
from engine.base.marks import Between
from engine.base.record import Record
from engine.model.commands.base import Command
from engine.model.types import Who


@frozen(repr=False, eq=False)
class PlainDice(Record):
    """Such as 2d6+1."""

    count: Annotated[int, Between(1, limits.DICE)]
    sides: Annotated[int, Between(2, limits.DIE_SIDES)]
    plus: int = 0


@frozen(kw_only=True, repr=False, eq=False)
class RollDice(Command):
    verb = "roll"
    plain: PlainDice
    why: str = ""
    hidden: bool = False
    who: Who | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Session(Command):
    verb = "session"
    title: str = ""


@frozen(kw_only=True, repr=False, eq=False)
class Note(Command):
    verb = "note"
    text: str
    who: Who | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Secret(Command):
    verb = "secret"
    text: str
