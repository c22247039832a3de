"""Commands that start and end fights and turns."""

from attrs import frozen

from engine.model.commands.base import Command, Personal
from engine.model.types import Who


@frozen(kw_only=True, repr=False, eq=False)
class StartFight(Command):
    verb = "fight"
    title: str = ""
    surprise: str = ""


@frozen(kw_only=True, repr=False, eq=False)
class Next(Command):
    verb = "next"
    who: Who | None = None
    """If named, whose turn it must be."""


@frozen(kw_only=True, repr=False, eq=False)
class End(Command):
    verb = "end"
    keep: bool = False
    """Whether the players' characters stay lined up."""


@frozen(kw_only=True, repr=False, eq=False)
class Delay(Personal):
    verb = "delay"
    action = True


@frozen(kw_only=True, repr=False, eq=False)
class Place(Command):
    verb = "place"
    person: Who
    before: Who
