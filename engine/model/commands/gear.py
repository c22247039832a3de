"""Commands that give gear, and make it change hands."""

from typing import Final

from engine.base.record import record
from engine.model.commands.base import Collective, Command, Personal
from engine.model.sheet import Kilograms, Quantity
from engine.model.types import Who

ALL_GEAR: Final = "*"
"""In place of a name: all the gear, without supplies or weapons."""


@record(kw_only=True)
class Gain(Collective):
    """With no people, it is the stash that gains."""

    verb = "gain"
    name: str
    count: Quantity = 1
    kg: Kilograms | None = None
    """None is what it weighs elsewhere in the party, or nothing."""


@record(kw_only=True)
class Hand(Personal):
    verb = "hand"
    name: str
    count: Quantity = 1
    to: Who | None = None
    """None is the stash."""


@record(kw_only=True)
class Take(Personal):
    verb = "take"
    name: str = ALL_GEAR
    count: Quantity = 1
    sources: tuple[Who, ...] = ()
    """Empty for the stash."""


@record(kw_only=True)
class Loot(Command):
    """All the gear of these people goes to the stash."""

    verb = "loot"
    people: tuple[Who, ...] = ()
    """Empty for the fallen foes."""
