"""Sizes well above real use, past which input is refused before it can cost time or memory."""

from typing import Final

COMBATANTS: Final = 500
SHEETS: Final = 2_000
DICE: Final = 100
FIGURE: Final = 9_999
"""Any other number: boxes, damage, kilograms, aubaines."""
TURNS: Final = 100
"""How long a feat or a timed state lasts."""
BOXES: Final = 100
"""In one wound level."""
WOUND_LEVELS: Final = 12
SCENES: Final = 100
CALLS: Final = 500
"""Waiting in one scene."""
CLOCKS: Final = 50
CLOCK_BOXES: Final = 100
DIE_SIDES: Final = 1_000
MAP_SIDE: Final = 200
MARKS: Final = 500
"""On one map."""
ROLLS: Final = 500
"""In one step."""
FOOTPRINT: Final = 10
NAME: Final = 80
LINE: Final = 10_000
ROSTER_BYTES: Final = 2_000_000
LONG_CAMPAIGN: Final = 100_000
"""Entries. Not a limit: past it, a new campaign is suggested."""
