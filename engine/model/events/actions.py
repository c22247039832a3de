"""What is done with no roll, and what it costs."""

from typing import Literal

from attrs import frozen

from engine.model.character import LongFeat
from engine.model.events.base import Happened
from engine.model.types import Amount, Count, Reserve
from engine.rules.attitudes import Attitude


@frozen(repr=False, eq=False)
class Acted(Happened):
    """The first action of a sequence, which bars catching one's breath."""

    tag = "acted"


@frozen(repr=False, eq=False)
class ReserveFilled(Happened):
    tag = "reserve_filled"
    reserve: Reserve = "action"
    dice: Amount = 1


@frozen(repr=False, eq=False)
class StanceTaken(Happened):
    tag = "stance_taken"
    attitude: Attitude


@frozen(repr=False, eq=False)
class Walked(Happened):
    tag = "walked"
    squares: Count


@frozen(repr=False, eq=False)
class Breathed(Happened):
    tag = "breathed"


@frozen(repr=False, eq=False)
class FeatBegan(Happened):
    tag = "feat_began"
    feat: LongFeat


@frozen(repr=False, eq=False)
class FeatAdvanced(Happened):
    tag = "feat_advanced"


@frozen(repr=False, eq=False)
class FeatDone(Happened):
    tag = "feat_done"
    name: str
    cost: Amount
    long: bool = False
    reloads: bool = False
    """Whether it reloaded the weapon called `name`."""


@frozen(repr=False, eq=False)
class FeatAbandoned(Happened):
    tag = "feat_abandoned"
    name: str


@frozen(repr=False, eq=False)
class SupplyChanged(Happened):
    tag = "supply_changed"
    supply: str
    change: int
    left: Amount
    most: Amount
    cause: Literal["used", "refilled", "day", "fight", "turn"] = "used"


@frozen(repr=False, eq=False)
class Unloaded(Happened):
    tag = "unloaded"
    weapon: str


@frozen(repr=False, eq=False)
class Reloaded(Happened):
    """By a feat, or by the end of a fight."""

    tag = "reloaded"
    weapon: str
