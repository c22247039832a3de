"""The rules that a campaign may change."""

from typing import Literal

from attrs import frozen

from engine.rules.wounds import DEFAULT_LEVELS, WoundLevel


@frozen(kw_only=True)
class HouseRules:
    """The defaults are part of the file format: a campaign stores only what it changes."""

    quality_base: int = 0
    wound_levels: tuple[WoundLevel, ...] = DEFAULT_LEVELS
    stance_changes: int = 1
    aubaine_goes_to: Literal["player", "pot"] = "player"
    spends_per_roll: int = 0
    aubaines_on_tests: bool = True
    seats_type_dice: bool = True
