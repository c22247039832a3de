"""A character as written, before anything happens to them."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import field, frozen

from engine.base.text import match_key
from engine.rules.attitudes import Attitude

ShieldSide: TypeAlias = Literal["front", "left", "right"]


@frozen
class Talent:
    name: str
    attitude: Attitude
    rank: int


@frozen
class Weapon:
    name: str
    talent: str
    damage: int = 0
    ranged: bool = False


@frozen(kw_only=True)
class Sheet:
    name: str
    player: bool = False
    side: str = ""
    size: int = 3
    move: int = 4
    power: int = 3
    boxes: int | None = None
    fearsome: bool = False
    stance: Attitude | None = None
    attitudes: Mapping[Attitude, int] = field(factory=dict)
    talents: tuple[Talent, ...] = ()
    trades: Mapping[str, int] = field(factory=dict)
    mastery: str = ""
    defence: str = ""
    defence_bonus: int = 0
    load: float = 0.0
    armour: int = 0
    shield: int = 0
    shield_side: ShieldSide = "front"
    weapons: tuple[Weapon, ...] = ()
    traits: tuple[str, ...] = ()
    aubaines: int = 0
    """What the character starts with."""
    motivation: str = ""
    notes: str = ""

    @property
    def potential(self) -> int:
        return sum(self.trades.values())

    @property
    def fear(self) -> int:
        """Fear for a fearsome creature, courage for anyone else."""
        return self.size + 1

    @property
    def usual_stance(self) -> Attitude | None:
        if not self.attitudes:
            return None
        return self.stance or max(Attitude, key=self.dice_in)

    def dice_in(self, attitude: Attitude) -> int:
        return self.attitudes.get(attitude, 0)

    def talent(self, name: str) -> Talent | None:
        return next((t for t in self.talents if match_key(t.name) == match_key(name)), None)

    def weapon(self, name: str) -> Weapon | None:
        return next((w for w in self.weapons if match_key(w.name) == match_key(name)), None)
