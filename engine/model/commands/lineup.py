"""Commands that say who is in which scene and group."""

from engine.base.record import record
from engine.model.commands.base import Collective, Command
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.sheet import Morale, Tactic
from engine.model.types import Copies, Count, Who
from engine.rules.geometry.squares import Facing, Square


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
    face: Facing | None = None
    waiting: bool = False
    tactic: Tactic | None = None
    morale: Morale | None = None
    """Both in place of the sheet's."""
    others: tuple[Who, ...] = ()
    """For `add players`: the rest of them."""


@record(kw_only=True)
class Remove(Presence):
    verb = "remove"


@record(kw_only=True)
class Archive(Collective):
    verb = "archive"


@record(kw_only=True)
class Flee(Collective):
    verb = "flee"


@record(kw_only=True)
class Wait(Collective):
    verb = "wait"


@record(kw_only=True)
class Yield(Collective):
    verb = "yield"


@record(kw_only=True)
class Wake(Collective):
    verb = "wake"


@record(kw_only=True)
class Unmask(Collective):
    verb = "unmask"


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
    like: str | None = None
    """The scene of which this new one is a copy. An empty name is the first."""


@record(kw_only=True)
class Describe(Command):
    """Gives the current scene its text."""

    verb = "describe"
    text: str = ""


@record(kw_only=True)
class RenameScene(Command):
    verb = "rename"
    scene: str
    name: str


@record(kw_only=True)
class Close(Command):
    verb = "close"
    scene: str


@record(kw_only=True)
class Send(Collective):
    verb = "send"
    to: str | None = None
    """None is the current scene, and an empty name the first."""
    at: Square | None = None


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


@record(kw_only=True)
class Discard(Command):
    """Forgets a prepared line-up."""

    verb = "discard"
    title: str
