"""The commands that only a map needs."""

from engine.base.record import record
from engine.model.commands.base import Command, Personal
from engine.model.map import Corners, Grid
from engine.model.types import Amount, Radius, Who
from engine.rules.geometry.squares import Facing, Square


@record(kw_only=True)
class SetMap(Command):
    verb = "map"
    source: str
    """As typed: a path, a shipped map's name, a size or `none`."""
    grid: Grid | None = None
    """Filled in by the session, so that judging it again reads no file."""
    fog: bool = False
    """Whether to turn the fog on in the same step, so that the players never see it bare."""


@record(kw_only=True)
class Put(Command):
    verb = "put"
    person: Who
    square: Square | None = None
    """None takes the figure off."""
    face: Facing | None = None
    others: tuple[Who, ...] = ()


@record(kw_only=True)
class Face(Personal):
    verb = "face"
    facing: Facing


@record(kw_only=True)
class Door(Command):
    verb = "door"
    square: Square
    who: Who | None = None
    open: bool | None = None
    """None opens it if it is shut, and shuts it if it is open."""


@record(kw_only=True)
class Paint(Command):
    verb = "paint"
    corners: Corners
    kind: str
    """A map file's letter."""


@record(kw_only=True)
class Fog(Command):
    verb = "fog"
    on: bool
    show: Corners | None = None
    """Squares to make known. The fog then stays as it is."""


@record(kw_only=True)
class Entrance(Command):
    verb = "entrance"
    square: Square | None = None
    """None takes it away."""
    face: Facing | None = None


@record(kw_only=True)
class Annotate(Command):
    """Writes the GM's note on a square, in place of any that was there."""

    verb = "annotate"
    square: Square
    text: str = ""
    """With none, the note is removed."""


@record(kw_only=True)
class March(Command):
    """Several marchers are a `Several` of these, which is judged as one march."""

    verb = "march"
    actors = "several"
    square: Square
    who: Who | None = None
    """None is the party, who are named once it is judged."""


@record(kw_only=True)
class SetMark(Command):
    verb = "mark"
    name: str
    corners: Corners
    radius: Radius = 0
    hurt: Amount = 0
    sequences: Amount | None = None
    once: bool = False
    hidden: bool = False


@record(kw_only=True)
class Unmark(Command):
    verb = "unmark"
    name: str
