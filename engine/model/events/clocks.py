"""Clocks made, moved and removed."""

from engine.base.record import record
from engine.model.clock import Clock, Filled
from engine.model.events.base import Event
from engine.model.types import Who


@record
class ClockMade(Event):
    tag = "clock_made"
    clock: Clock


@record
class ClockMoved(Event):
    tag = "clock_moved"
    name: str
    change: int
    """Never past either end, so 0 for a `tick` that had nowhere to go."""
    filled: Filled
    by: Who | None = None
    """Whose roll moved it. None is the GM's `tick`."""


@record
class ClockRemoved(Event):
    tag = "clock_removed"
    name: str
