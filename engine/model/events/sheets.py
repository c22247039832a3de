"""What is remembered of a sheet's roster."""

from engine.base.record import record
from engine.model.events.base import Happened
from engine.model.sheet import Sheet


@record
class RosterRead(Happened):
    """A roster gave this sheet, where play has left another. The next import starts from it."""

    tag = "roster_read"
    sheet: Sheet
