"""The figures that a campaign may hold, so that a slip of the hand fails on its own line.

These are what the rest of the program can bear, not rules of the game: the GM may force those.
"""

from typing import Final

from engine.base import limits
from engine.rules.questions import MOST_STEPS, NO_AND, YES_AND

_HUGE: Final = 10**12
_SIGNED: Final = (-_HUGE, _HUGE)
_COUNT: Final = (0, _HUGE)
_FIGURE: Final = (0, limits.FIGURE)

_BOUNDS: Final = {
    **dict.fromkeys(("serial", "count", "at"), (1, _HUGE)),
    **dict.fromkeys(("boxes", "total", "left", "value", "index", "number", "numbers"), _COUNT),
    **dict.fromkeys(("successes", "cancelled", "quality", "squares", "Outcome.damage"), _COUNT),
    **dict.fromkeys(("ands", "bought", "cost", "dice", "turns", "rank"), _FIGURE),
    **dict.fromkeys(("attitudes", "trades", "load", "move", "aubaines", "Sheet.power"), _FIGURE),
    **dict.fromkeys(("size", "Sheet.boxes"), (1, limits.BOXES)),
    **dict.fromkeys(("result", "defended"), (NO_AND, YES_AND)),
    "TestRoll.bonus": _COUNT,
    "level": (-MOST_STEPS, MOST_STEPS),
    "copies": (1, limits.COMBATANTS),
}

LENGTHS: Final = {"wound_levels": (1, limits.WOUND_LEVELS)}
"""Of the arrays that cannot be just any length."""

YEARS: Final = (1900, 9000)
"""Well inside what can be moved to another time zone."""


def bounds(owner: type, key: str) -> tuple[int, int]:
    """The least and the greatest number for a field, or for each number within it."""
    return _BOUNDS.get(f"{owner.__name__}.{key}") or _BOUNDS.get(key, _SIGNED)
