"""Commands that start and end fights and turns."""

from engine.base.record import record
from engine.model.commands.base import Command, Personal
from engine.model.types import Who


@record(kw_only=True)
class StartFight(Command):
    verb = "fight"
    title: str = ""
    surprise: str = ""


@record(kw_only=True)
class StartContest(Command):
    verb = "contest"
    title: str = ""
    surprise: str = ""


@record(kw_only=True)
class Next(Command):
    verb = "next"
    actors = "group"
    who: Who | None = None
    """If named, whose turn it must be."""
    alone: bool = False
    """Whether it ends only this member's part in a group's turn, as a seat's does."""


@record(kw_only=True)
class End(Command):
    verb = "end"
    keep: bool = False
    """Whether the players' characters stay lined up."""
    stay: bool = False
    """Whether everyone does."""


@record(kw_only=True)
class Delay(Personal):
    verb = "delay"
    action = True
    actors = "group"


@record(kw_only=True)
class Place(Command):
    verb = "place"
    person: Who
    before: Who
