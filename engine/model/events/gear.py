"""Gear that comes, goes and changes hands. A holder who is None is the stash."""

from typing import Literal, TypeAlias

from engine.base.record import record
from engine.model.events.base import Event, Happened
from engine.model.sheet import Gear, Kilograms, Quantity
from engine.model.types import Count, Who

Belonging: TypeAlias = Literal["gear", "supply", "weapon"]


@record(kw_only=True)
class GearChanged(Event):
    tag = "gear_changed"
    holder: Who | None = None
    name: str
    change: int
    left: Quantity
    kg: Kilograms = 0.0
    cause: Literal["gained", "used"] = "gained"


@record(kw_only=True)
class Handed(Event):
    """Its figures go with it."""

    tag = "handed"
    name: str
    count: Quantity = 1
    giver: Who | None = None
    receiver: Who | None = None
    kind: Belonging = "gear"
    """What it was to the giver."""
    taken: bool = False
    """Whether it was the receiver's doing."""


@record
class Looted(Event):
    """The stash gained this from the copies that fell in the last fight, and are gone."""

    tag = "looted"
    gear: tuple[Gear, ...] = ()


@record
class LoadChanged(Happened):
    """A new load costs more dice, or fewer. It is only told."""

    tag = "load_changed"
    load: float
    penalty: Count
    was: Count
