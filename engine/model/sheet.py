"""A character as written, before anything happens to them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Final, Literal, TypeAlias, TypeVar

from attrs import field

from engine.base import limits
from engine.base.annotations import Between, Length
from engine.base.record import record
from engine.base.text import match_key
from engine.model.types import Amount, Radius
from engine.rules.attitudes import Attitude
from engine.rules.house import Ranges

MOST_GEAR: Final = 200
"""Names on one sheet."""
MOST_OF_ONE: Final = 1_000_000

Quantity: TypeAlias = Annotated[int, Between(0, MOST_OF_ONE)]
Kilograms: TypeAlias = Annotated[float, Between(0, limits.FIGURE)]
ShieldSide: TypeAlias = Literal["front", "left", "right"]
Boxes: TypeAlias = Annotated[int, Between(1, limits.BOXES)]
Tactic: TypeAlias = Literal["charge", "hunt", "shoot", "hold"]
Refill: TypeAlias = Literal["day", "fight", "turn"]
GivingUp: TypeAlias = Literal["flee", "yield"]
Strain: TypeAlias = Literal["bloodied", "reeling", "alone"]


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
    """The supply or the gear of which each attack spends one."""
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


@record
class Gear:
    name: str
    count: Quantity = 1
    kg: Kilograms = 0.0
    """The weight of one."""


@record
class Morale:
    does: GivingUp
    when: Annotated[tuple[Strain, ...], Length(1, 3)]
    """Any of them is enough."""


@record(kw_only=True, slots=False)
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
    load: Kilograms = 0.0
    """Besides the gear."""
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
    morale: Morale | None = None
    played_by: str = ""
    """The name of the character whose seat also plays this one, who is then a player's."""
    gear: tuple[Gear, ...] = ()
    """As it is now. What a weapon uses stays here when none is left, so show `carried`."""

    @cached_property
    def carried(self) -> tuple[Gear, ...]:
        return tuple(each for each in self.gear if each.count)

    @cached_property
    def total_load(self) -> float:
        """The load that costs dice."""
        return round(self.load + sum(each.count * each.kg for each in self.gear), 3)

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
        return self._talents.get(match_key(name))

    @cached_property
    def _talents(self) -> Mapping[str, Talent]:
        return {match_key(each.name): each for each in reversed(self.talents)}

    def weapon(self, name: str) -> Weapon | None:
        return called(name, self.weapons)

    def supply(self, name: str) -> Supply | None:
        return called(name, self.supplies)

    def piece(self, name: str) -> Gear | None:
        return called(name, self.gear)


Item = TypeVar("Item", Talent, Weapon, Supply, Gear)


def called(name: str, items: tuple[Item, ...]) -> Item | None:
    key = match_key(name)
    return next((item for item in items if match_key(item.name) == key), None)
