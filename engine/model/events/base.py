"""What events have in common."""

from typing import ClassVar

from engine.base.record import record
from engine.model.types import Who


@record
class Event:
    tag: ClassVar[str]


@record
class Happened(Event):
    """An event about one character."""

    who: Who
