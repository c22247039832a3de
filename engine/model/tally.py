"""What has been done so far in a fight, as far as tactics and morale need to know it."""

from collections.abc import Mapping

from attrs import field

from engine.base.record import record
from engine.model.rolls import TestRoll


@record(kw_only=True, slots=False)
class Tally:
    attempts: Mapping[str, int] = field(factory=dict)
    """By person, the attacks and tests that they have rolled in this sequence."""
    tests: Mapping[str, TestRoll] = field(factory=dict)
    """By person, their latest test that was neither an attack nor a reaction."""
    harm_to_party: Mapping[str, int] = field(factory=dict)
    """By attacker, the boxes that they have ticked on players' characters."""
    fled: frozenset[str] = frozenset()
    """The keys of the sides of which someone has fled."""
