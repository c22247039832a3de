"""Changes to wounds, states, potential and aubaines."""

from typing import Literal

from engine.base.record import record
from engine.model.character import Condition
from engine.model.events.base import Event, Happened
from engine.model.types import Count, Who


@record
class Wounded(Happened):
    tag = "wounded"
    boxes: Count
    total: Count
    out: bool = False
    by: Who | None = None
    why: str = ""
    """In the GM's words."""
    state: str = ""
    """The bearer's state that caused it."""
    mark: str = ""
    """Or the mark that did."""


@record
class Healed(Happened):
    tag = "healed"
    boxes: Count
    total: Count
    why: str = ""
    state: str = ""


@record
class Died(Happened):
    tag = "died"
    boxes: Count = 0
    """Those that were still clear."""
    by: Who | None = None


@record
class ConditionBegan(Happened):
    tag = "state_began"
    state: Condition


@record
class ConditionCounted(Happened):
    """A delayed turn, lost to this state, counted as one of its turns."""

    tag = "state_counted"
    name: str


@record
class ConditionEnded(Happened):
    tag = "state_ended"
    name: str


@record
class PotentialChanged(Happened):
    tag = "potential_changed"
    change: int
    left: Count


@record
class Tempted(Happened):
    """Gave in to a trait."""

    tag = "tempted"
    trait: str


@record
class AubainesChanged(Event):
    tag = "aubaines_changed"
    change: int
    cause: Literal["no_and", "tempted", "spent", "given", "granted"]
    holder: Who | None = None
    """None is the pot."""
    by: Who | None = None
    """Who earned, spent or gave it."""
