"""A character as written, before anything happens to them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, TypeAlias, TypeVar

from attrs import field

from engine.base import limits
from engine.base.annotations import Between
from engine.base.record import record
from engine.base.text import match_key
from engine.model.types import Amount, Radius
from engine.rules.attitudes import Attitude
from engine.rules.house import Ranges

ShieldSide: TypeAlias = Literal["front", "left", "right"]
Boxes: TypeAlias = Annotated[int, Between(1, limits.BOXES)]
Tactic: TypeAlias = Literal["charge", "hunt", "shoot", "hold"]
Refill: TypeAlias = Literal["day", "fight", "turn"]


@record
class Talent:
    name: str
    attitude: Attitude
    rank: Amount


@record
class Weapon:
    name: str
    talent: str
    damage: int = 0
    ranged: bool = False
    uses: str = ""
    """The supply of which each attack spends one."""
    reload: Amount | None = None
    """The cost of the feat that it needs after each attack."""
    reach: Amount = 1
    ranges: Ranges | None = None
    """None leaves them to the house rule."""
    radius: Radius | None = None
    """For a weapon that strikes everyone around a square."""


@record
class Supply:
    name: str
    most: Amount
    per: Refill | None = None


@record(kw_only=True)
class Sheet:
    name: str
    player: bool = False
    side: str = ""
    size: Boxes = 3
    move: Amount = 4
    power: Amount = 3
    boxes: Boxes | None = None
    fearsome: bool = False
    stance: Attitude | None = None
    attitudes: Mapping[Attitude, Amount] = field(factory=dict)
    talents: tuple[Talent, ...] = ()
    trades: Mapping[str, Amount] = field(factory=dict)
    mastery: str = ""
    defence: str = ""
    defence_bonus: int = 0
    load: Annotated[float, Between(0, limits.FIGURE)] = 0.0
    armour: int = 0
    shield: int = 0
    shield_side: ShieldSide = "front"
    weapons: tuple[Weapon, ...] = ()
    traits: tuple[str, ...] = ()
    aubaines: Amount = 0
    """What the character starts with."""
    motivation: str = ""
    notes: str = ""
    supplies: tuple[Supply, ...] = ()
    footprint: Annotated[int, Between(1, limits.FOOTPRINT)] | None = None
    """The side of the square that the figure fills. None leaves it to the size."""
    alias: str = ""
    """The only name that the players get, until the bearer is unmasked."""
    tactic: Tactic | None = None

    @property
    def potential(self) -> int:
        return sum(self.trades.values())

    @property
    def fear(self) -> int:
        """Fear for a fearsome creature, courage for anyone else."""
        return self.size + 1

    @cached_property
    def usual_stance(self) -> Attitude | None:
        if not self.attitudes:
            return None
        return self.stance or max(Attitude, key=self.dice_in)

    def dice_in(self, attitude: Attitude) -> int:
        return self.attitudes.get(attitude, 0)

    def talent(self, name: str) -> Talent | None:
        return _called(name, self.talents)

    def weapon(self, name: str) -> Weapon | None:
        return _called(name, self.weapons)

    def supply(self, name: str) -> Supply | None:
        return _called(name, self.supplies)


_Item = TypeVar("_Item", Talent, Weapon, Supply)


def _called(name: str, items: tuple[_Item, ...]) -> _Item | None:
    key = match_key(name)
    return next((item for item in items if match_key(item.name) == key), None)
