"""The commands that only a map needs."""

from typing import Annotated

from engine.base.annotations import Length
from engine.base.record import record
from engine.model.commands.base import Command, Personal
from engine.model.map import Grid
from engine.model.types import Who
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


@record(kw_only=True)
class Face(Personal):
    verb = "face"
    facing: Facing


@record(kw_only=True)
class Door(Command):
    verb = "door"
    square: Square
    who: Who | None = None


@record(kw_only=True)
class Paint(Command):
    verb = "paint"
    corners: Annotated[tuple[Square, ...], Length(1, 2)]
    """One square, or two opposite corners."""
    kind: str
    """A map file's letter."""


@record(kw_only=True)
class Fog(Command):
    verb = "fog"
    on: bool
