"""Commands that make, move and remove clocks."""

from engine.base.record import record
from engine.model.clock import ClockSize
from engine.model.commands.base import Command


@record(kw_only=True)
class SetClock(Command):
    verb = "clock"
    name: str
    size: ClockSize | None = None
    hidden: bool = False
    off: bool = False
    """Whether it removes the clock, and so takes no size."""


@record(kw_only=True)
class Tick(Command):
    verb = "tick"
    name: str
    change: int = 1
