"""Commands that say who is in which scene and group."""

from attrs import frozen

from engine.model.commands.base import Collective, Command
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.types import Copies, Count, Who
from engine.rules.geometry.squares import Square


@frozen(kw_only=True, repr=False, eq=False)
class Presence(Command):
    """Something that the GM does to one or more combatants' presence in the line-up."""

    person: Who
    others: tuple[Who, ...] = ()

    @property
    def people(self) -> tuple[str, ...]:
        return self.person, *self.others


@frozen(kw_only=True, repr=False, eq=False)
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


@frozen(kw_only=True, repr=False, eq=False)
class Remove(Presence):
    verb = "remove"


@frozen(kw_only=True, repr=False, eq=False)
class Hide(Presence):
    verb = "hide"


@frozen(kw_only=True, repr=False, eq=False)
class Reveal(Presence):
    verb = "reveal"


@frozen(kw_only=True, repr=False, eq=False)
class Group(Collective):
    verb = "group"
    name: str


@frozen(kw_only=True, repr=False, eq=False)
class Ungroup(Collective):
    verb = "ungroup"


@frozen(kw_only=True, repr=False, eq=False)
class GoToScene(Command):
    verb = "scene"
    name: str = ""


@frozen(kw_only=True, repr=False, eq=False)
class Send(Collective):
    verb = "send"
    to: str | None = None
    """None is the current scene, and an empty name the first."""


@frozen(kw_only=True, repr=False, eq=False)
class Prepare(Command):
    verb = "prepare"
    title: str
    members: tuple[Member, ...]
    map: str = ""
    """As typed. The session fills `grid` in from it."""
    grid: Grid | None = None
    fog: bool = False


@frozen(kw_only=True, repr=False, eq=False)
class Launch(Command):
    verb = "launch"
    title: str
    surprise: str = ""
