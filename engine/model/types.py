"""The plain values that commands, events and the state share."""

from typing import Annotated, Final, Literal, TypeAlias

from engine.base import limits
from engine.base.annotations import Between, Holds
from engine.rules.questions import NO_AND, YES_AND

HUGE: Final = 10**12

Who: TypeAlias = Annotated[str, Holds.PERSON]
"""An id, which no renaming changes."""
Count: TypeAlias = Annotated[int, Between(0, HUGE)]
Position: TypeAlias = Annotated[int, Between(1, HUGE)]
Amount: TypeAlias = Annotated[int, Between(0, limits.FIGURE)]
Copies: TypeAlias = Annotated[int, Between(1, limits.COMBATANTS)]
Result: TypeAlias = Annotated[int, Between(NO_AND, YES_AND)]

Reserve: TypeAlias = Literal["action", "reaction"]
Radius: TypeAlias = Annotated[int, Between(0, limits.MAP_SIDE)]
