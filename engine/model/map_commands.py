"""The commands that only a map needs. They are stored as those of `commands` are."""

from typing import Annotated

from attrs import frozen

from engine.base.marks import Length
from engine.model.commands import Command, Personal
from engine.model.map import Grid
from engine.model.types import Who
from engine.rules.geometry.squares import Facing, Square


@frozen(kw_only=True, repr=False, eq=False)
class SetMap(Command):
    verb = "map"
    source: str
    """As typed: a path, a shipped map's name, a size or `none`."""
    grid: Grid | None = None
    """Filled in by the session, so that judging it again reads no file."""
    fog: bool = False
    """Whether to turn the fog on in the same step, so that the players never see it bare."""


@frozen(kw_only=True, repr=False, eq=False)
class Put(Command):
    verb = "put"
    person: Who
    square: Square | None = None
    """None takes the figure off."""
    face: Facing | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Face(Personal):
    verb = "face"
    facing: Facing


@frozen(kw_only=True, repr=False, eq=False)
class Door(Command):
    verb = "door"
    square: Square
    who: Who | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Paint(Command):
    verb = "paint"
    corners: Annotated[tuple[Square, ...], Length(1, 2)]
    """One square, or two opposite corners."""
    kind: str
    """A map file's letter."""


@frozen(kw_only=True, repr=False, eq=False)
class Fog(Command):
    verb = "fog"
    on: bool
