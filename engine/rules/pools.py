"""How many dice a test rolls, and how many successes it needs."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Literal, TypeAlias


class Term(StrEnum):
    """One reason for dice in a pool, in the order that the log lists them."""

    ATTITUDE = auto()
    MASTERY = auto()
    DEFENCE = auto()
    DEFENCE_BONUS = auto()
    FREE = auto()
    SIZE = auto()
    STATES = auto()
    MODIFIER = auto()
    RESERVE = auto()
    WOUNDS = auto()
    LOAD = auto()
    TERRAIN = auto()
    EXPLOIT = auto()


Pool: TypeAlias = Mapping[Term, int]
"""Signed dice by reason. Terms worth nothing are left out."""

Range: TypeAlias = Literal["short", "medium", "long"]

RANGE_DIFFICULTY: Mapping[Range, int] = {"short": 0, "medium": 1, "long": 2}
TEST_DIFFICULTY = 1
BLOW_DIFFICULTY = 0
DEF_OR_MAI_DIFFICULTY = 2


def pool_size(pool: Pool) -> int:
    """An exploit's die comes after the floor at 0, so no penalty can take it away."""
    exploit = pool.get(Term.EXPLOIT, 0)
    return max(0, sum(pool.values()) - exploit) + exploit


def load_step(power: int) -> int:
    """The kilograms that cost one die."""
    return max(1, power) * 10


def load_penalty(kilograms: float, power: int) -> int:
    return int(kilograms // load_step(power))


def target_size_dice(size: int) -> int:
    return (-3, -1, 0, 1, 3)[min(max(size, 1), 5) - 1]


def converted_difficulty(published: int) -> int:
    """1–4 gives 1, 5–8 gives 2, and so on."""
    return (published + 3) // 4


def quality(net: int, difficulty: int, base: int) -> int | None:
    """The quality of an action left with `net` successes, or None if it fails."""
    return max(0, net - difficulty + base) if net >= max(1, difficulty) else None


def damage(quality: int | None, strength: int) -> int:
    """Of a blow whose power and weapon, less armour and shield, come to `strength`."""
    return (quality or 0) * strength
