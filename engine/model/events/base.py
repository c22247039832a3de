"""What events have in common."""

from typing import ClassVar

from attrs import frozen

from engine.base.record import Record
from engine.model.types import Who


@frozen(repr=False, eq=False)
class Event(Record):
    tag: ClassVar[str]


@frozen(repr=False, eq=False)
class Happened(Event):
    """An event about one character."""

    who: Who
