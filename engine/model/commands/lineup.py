"""Commands that say who is in which scene and group."""

from engine.base.record import record
from engine.model.commands.base import Collective, Command
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.types import Copies, Count, Who
from engine.rules.geometry.squares import Square


@record(kw_only=True)
class Presence(Command):
    """Something that the GM does to one or more combatants' presence in the line-up."""

    person: Who
    others: tuple[Who, ...] = ()

    @property
    def people(self) -> tuple[str, ...]:
        return self.person, *self.others


@record(kw_only=True)
class Add(Command):
    verb = "add"
    sheet: Who
    copies: Copies | None = None
    side: str = ""
    hidden: bool = False
    numbers: tuple[Count, ...] = ()
    """The copies' numbers, filled in once judged."""
    group: str | None = None
    """An empty name stands for the sheet's."""
    at: Square | None = None


@record(kw_only=True)
class Remove(Presence):
    verb = "remove"


@record(kw_only=True)
class Hide(Presence):
    verb = "hide"


@record(kw_only=True)
class Reveal(Presence):
    verb = "reveal"


@record(kw_only=True)
class Group(Collective):
    verb = "group"
    name: str


@record(kw_only=True)
class Ungroup(Collective):
    verb = "ungroup"


@record(kw_only=True)
class GoToScene(Command):
    verb = "scene"
    name: str = ""


@record(kw_only=True)
class Send(Collective):
    verb = "send"
    to: str | None = None
    """None is the current scene, and an empty name the first."""


@record(kw_only=True)
class Prepare(Command):
    verb = "prepare"
    title: str
    members: tuple[Member, ...]
    map: str = ""
    """As typed. The session fills `grid` in from it."""
    grid: Grid | None = None
    fog: bool = False


@record(kw_only=True)
class Launch(Command):
    verb = "launch"
    title: str
    surprise: str = ""
