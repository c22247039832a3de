"""What has been done so far in a fight, as far as tactics and morale need to know it."""

from collections.abc import Mapping

from attrs import field

from engine.base.record import record
from engine.model.commands import Test
from engine.model.rolls import TestRoll


@record
class Attempt:
    roll: TestRoll
    again: Test
    """The command that repeats it."""


@record(kw_only=True, slots=False)
class Tally:
    attacks: Mapping[str, int] = field(factory=dict)
    """By person, how many they have rolled on their turn in this sequence."""
    tests: Mapping[str, int] = field(factory=dict)
    """The same for a contest's tests."""
    latest_tests: Mapping[str, Attempt] = field(factory=dict)
    """By person, the latest of this contest that was neither an attack nor a reaction."""
    harm_to_party: Mapping[str, int] = field(factory=dict)
    """By attacker, the boxes that they have ticked on players' characters, in their sight."""
    sides_with_losses: frozenset[str] = frozenset()
    """The keys of the sides of which someone has fled, or has left once out or surrendered."""
