"""The rules that a campaign may change."""

from typing import Annotated, Literal, TypeAlias

from engine.base import limits
from engine.base.annotations import Between, Length
from engine.base.record import record
from engine.rules.wounds import DEFAULT_LEVELS, WoundLevel

Game: TypeAlias = Literal["both", "cadwallon", "wastburg"]
WoundLevels: TypeAlias = Annotated[tuple[WoundLevel, ...], Length(1, limits.WOUND_LEVELS)]
Diagonals: TypeAlias = Annotated[float, Between(1, 2)]
Squares: TypeAlias = Annotated[int, Between(0, limits.FIGURE)]
Ranges: TypeAlias = Annotated[tuple[Squares, ...], Length(3, 3)]
"""The most squares at short, medium and long range."""


@record(kw_only=True)
class HouseRules:
    """The defaults are part of the file format: a campaign stores only what it changes."""

    quality_base: int = 0
    wound_levels: WoundLevels = DEFAULT_LEVELS
    stance_changes: int = 1
    aubaine_goes_to: Literal["player", "pot"] = "player"
    spends_per_roll: int = 0
    aubaines_on_tests: bool = True
    seats_type_dice: bool = True
    diagonals: Diagonals = 1.0
    ranges: Ranges = (5, 10, 20)
    sight: Squares = 30
    attacks_per_turn: Annotated[int, Between(0, limits.FIGURE)] = 2
    """The most that a tactic makes, or 0 for no limit. It binds no person."""
    game: Game = "both"
    """Which game the table shows. It refuses no command."""
