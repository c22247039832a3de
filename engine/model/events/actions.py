"""What is done with no roll, and what it costs."""

from typing import Literal

from engine.base.record import record
from engine.model.character import LongFeat
from engine.model.events.base import Happened
from engine.model.types import Amount, Count, Reserve
from engine.rules.attitudes import Attitude


@record
class Acted(Happened):
    """The first action of a sequence, which bars catching one's breath."""

    tag = "acted"


@record
class ReserveFilled(Happened):
    tag = "reserve_filled"
    reserve: Reserve = "action"
    dice: Amount = 1


@record
class StanceTaken(Happened):
    tag = "stance_taken"
    attitude: Attitude


@record
class Walked(Happened):
    tag = "walked"
    squares: Count


@record
class Breathed(Happened):
    tag = "breathed"


@record
class FeatBegan(Happened):
    tag = "feat_began"
    feat: LongFeat


@record
class FeatAdvanced(Happened):
    tag = "feat_advanced"


@record
class FeatDone(Happened):
    tag = "feat_done"
    name: str
    cost: Amount
    long: bool = False
    reloads: bool = False
    """Whether it reloaded the weapon called `name`."""


@record
class FeatAbandoned(Happened):
    tag = "feat_abandoned"
    name: str


@record
class SupplyChanged(Happened):
    tag = "supply_changed"
    supply: str
    change: int
    left: Amount
    most: Amount
    cause: Literal["used", "refilled", "day", "fight", "turn"] = "used"


@record
class Unloaded(Happened):
    tag = "unloaded"
    weapon: str


@record
class Reloaded(Happened):
    """By a feat, or by the end of a fight."""

    tag = "reloaded"
    weapon: str
