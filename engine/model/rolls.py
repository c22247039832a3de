"""The rolls of an exchange, each with every figure needed to explain it."""

from enum import StrEnum, auto
from typing import Literal, TypeAlias

from attrs import frozen

from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces
from engine.rules.pools import Pool

Stake: TypeAlias = int | Literal["death"]


class Spend(StrEnum):
    """A way to improve a roll: three exploits, then the two uses of an aubaine."""

    EXPLOIT_RANK = auto()
    EXPLOIT_DIE = auto()
    EXPLOIT_REROLL = auto()
    BOOST = auto()
    REROLL = auto()


@frozen
class Blow:
    """What one point of quality does to one target."""

    target: str
    power: int = 0
    weapon: int = 0
    armour: int = 0
    shield: int = 0

    @property
    def strength(self) -> int:
        return max(0, self.power + self.weapon - self.armour - self.shield)


@frozen(kw_only=True)
class TestRoll:
    __test__ = False  # Despite its name, not for pytest to collect.

    who: str
    reaction: bool = False
    talent: str
    attitude: Attitude
    rank: int
    pool: Pool
    bonus: int = 0
    difficulty: int = 0
    weapon: str = ""
    blows: tuple[Blow, ...] = ()
    """Empty unless this is an attack."""
    faces: Faces = ()
    first: Faces = ()
    """The faces before bonus dice, if those changed any."""
    successes: int = 0
    """Those bought included."""
    bought: int = 0
    exploited: bool = False
    backed_by: tuple[str, ...] = ()
    """The trait named for each aubaine spent."""

    @property
    def is_action(self) -> bool:
        """Whether others can react to it, as they can to a riposte."""
        return not self.reaction or bool(self.blows)

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(blow.target for blow in self.blows)


@frozen
class Factor:
    sign: Literal[-1, 1]
    name: str = ""
    trait: bool = False


@frozen(kw_only=True)
class QuestionRoll:
    who: str
    text: str = ""
    factors: tuple[Factor, ...] = ()
    level: int = 0
    risk: Stake | None = None
    target: str | None = None
    win: Stake | None = None
    defends: bool = False
    folded: bool = False
    faces: Faces = ()
    result: int
    ands: int = 0
    backed_by: tuple[str, ...] = ()


Roll: TypeAlias = TestRoll | QuestionRoll


@frozen(kw_only=True)
class Outcome:
    """How a test stands against one target, or against its difficulty alone."""

    target: str | None = None
    cancelled: int = 0
    success: bool = False
    quality: int = 0
    defended: int | None = None
    """The result of the target's defending question."""
    damage: int = 0
