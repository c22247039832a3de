"""The entries of a campaign's log. They are only ever appended."""

from datetime import datetime
from typing import ClassVar, Literal

from engine.base.record import record
from engine.base.refusal import Rule
from engine.model.commands import Command
from engine.model.events import Event
from engine.model.rolls import Throw
from engine.model.types import Position
from engine.rules.dice import Faces


@record(kw_only=True)
class Step:
    """One accepted command: what was declared, and what followed."""

    command: Command
    events: tuple[Event, ...] = ()
    time: datetime
    typed: bool = False
    """Whether its dice came from the table."""
    spare: Faces = ()
    """Dice that fell and that a correction left out, should a later one need them again."""
    ruling: tuple[Rule, ...] = ()
    """The rules that the GM overrode."""
    throws: tuple[Throw, ...] = ()
    """Every throw as it fell, where a correction left out more than `spare` can hold."""
    seated: bool = False
    """Whether a player's seat played it."""
    scene: str | None = None
    """The one that it was played in, if the GM was on another."""


@record(kw_only=True)
class Entry:
    kind: ClassVar[str]
    serial: Position
    """Its place in the file, from 1. Unlike a step's number, it never changes."""


@record(kw_only=True)
class Played(Entry):
    kind = "step"
    step: Step
    tap: str = ""
    """A digest of the id that a phone sent with it, so that a retry is not played again."""


@record(kw_only=True)
class Undone(Entry):
    kind = "undo"
    time: datetime
    count: Position = 1


@record(kw_only=True)
class Redone(Entry):
    kind = "redo"
    time: datetime
    count: Position = 1


@record(kw_only=True)
class Posted(Entry):
    """All so far has been posted to the players. It is no step, so an undo passes over it."""

    kind = "post"
    time: datetime


@record(kw_only=True)
class Change:
    """One edit of a correction. `at` is a step number as it stood before the correction."""

    at: Position
    edit: Literal["replace", "drop", "insert"]
    """An inserted step goes ahead of step `at`."""
    step: Step | None = None


@record(kw_only=True)
class Corrected(Entry):
    kind = "correction"
    time: datetime
    verb: Literal["amend", "strike", "insert"]
    at: Position
    """The step that was amended or struck, or the number that the inserted one took."""
    changes: tuple[Change, ...] = ()
    """In timeline order, and only the steps that changed."""
