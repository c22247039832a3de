"""The entries of a campaign's log. They are only ever appended."""

from datetime import datetime
from typing import ClassVar, Literal

from attrs import frozen

from engine.base.record import Record
from engine.base.refusal import Rule
from engine.model.commands import Command
from engine.model.events import Event
from engine.model.rolls import Throw
from engine.model.types import Position
from engine.rules.dice import Faces


@frozen(kw_only=True, repr=False, eq=False)
class Step(Record):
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


@frozen(kw_only=True, repr=False, eq=False)
class Entry(Record):
    kind: ClassVar[str]
    serial: Position
    """Its place in the file, from 1. Unlike a step's number, it never changes."""


@frozen(kw_only=True, repr=False, eq=False)
class Played(Entry):
    kind = "step"
    step: Step


@frozen(kw_only=True, repr=False, eq=False)
class Undone(Entry):
    kind = "undo"
    time: datetime
    count: Position = 1


@frozen(kw_only=True, repr=False, eq=False)
class Redone(Entry):
    kind = "redo"
    time: datetime
    count: Position = 1


@frozen(kw_only=True, repr=False, eq=False)
class Change(Record):
    """One edit of a correction. `at` is a step number as it stood before the correction."""

    at: Position
    edit: Literal["replace", "drop", "insert"]
    """An inserted step goes ahead of step `at`."""
    step: Step | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Corrected(Entry):
    kind = "correction"
    time: datetime
    verb: Literal["amend", "strike"]
    at: Position
    changes: tuple[Change, ...] = ()
    """In timeline order, and only the steps that changed."""
