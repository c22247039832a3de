"""The rolls of an exchange, each with every figure needed to explain it."""

from enum import StrEnum, auto
from typing import Annotated, Literal, TypeAlias

from engine.base.annotations import Between
from engine.base.record import record
from engine.model.clock import Push
from engine.model.types import Amount, Count, Radius, Result, Who
from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces
from engine.rules.geometry.squares import Direction, Square
from engine.rules.pools import Pool, Range
from engine.rules.questions import MOST_STEPS

Stake: TypeAlias = int | Literal["death"]


class Spend(StrEnum):
    """A way to improve a roll: three exploits, then the two uses of an aubaine."""

    EXPLOIT_RANK = auto()
    EXPLOIT_DIE = auto()
    EXPLOIT_REROLL = auto()
    BOOST = auto()
    REROLL = auto()


@record
class Blow:
    """What one point of quality does to one target."""

    target: Who
    power: int = 0
    weapon: int = 0
    armour: int = 0
    shield: int = 0
    direction: Direction = "front"
    distance: Count | None = None
    """None unless both are on the map."""

    @property
    def strength(self) -> int:
        return max(0, self.power + self.weapon - self.armour - self.shield)


@record
class Blast:
    """Where an area attack falls."""

    at: Square
    radius: Radius
    distance: Count | None = None
    """From the attacker, if they are on the map."""


@record(kw_only=True)
class TestRoll:
    __test__ = False  # Despite its name, not for pytest to collect.

    who: Who
    reaction: bool = False
    talent: str
    attitude: Attitude
    rank: Amount
    pool: Pool
    bonus: Count = 0
    difficulty: int = 0
    weapon: str = ""
    blows: tuple[Blow, ...] = ()
    """Empty unless this is an attack."""
    faces: Faces = ()
    first: Faces = ()
    """The faces before bonus dice, if those changed any."""
    successes: Count = 0
    """Those bought included."""
    bought: Amount = 0
    exploited: bool = False
    backed_by: tuple[str, ...] = ()
    """The trait named for each aubaine spent."""
    exchange: Count = 0
    """The id of the exchange that it opens or answers."""
    called_out: bool = False
    """Whether the table gave its successes, and no faces."""
    range: Range | None = None
    """For a shot."""
    blast: Blast | None = None
    opponent: Who | None = None
    """For an opposed test."""
    push: Push | None = None

    @property
    def is_attack(self) -> bool:
        """True too of an area with nobody in it."""
        return bool(self.blows) or self.blast is not None

    @property
    def is_action(self) -> bool:
        """Whether others can react to it, as they can to a riposte."""
        return not self.reaction or self.is_attack

    @property
    def targets(self) -> tuple[str, ...]:
        """Those whom it strikes, or the one whom it opposes."""
        return (self.opponent,) if self.opponent else tuple([blow.target for blow in self.blows])


@record
class Factor:
    sign: Literal[-1, 1]
    name: str = ""
    trait: bool = False


@record(kw_only=True)
class QuestionRoll:
    who: Who
    text: str = ""
    factors: tuple[Factor, ...] = ()
    level: Annotated[int, Between(-MOST_STEPS, MOST_STEPS)] = 0
    risk: Stake | None = None
    target: Who | None = None
    win: Stake | None = None
    defends: bool = False
    folded: bool = False
    faces: Faces = ()
    result: Result
    ands: Amount = 0
    backed_by: tuple[str, ...] = ()
    exchange: Count = 0
    """If it `defends`, the id of the exchange that it answers."""
    push: Push | None = None


Roll: TypeAlias = TestRoll | QuestionRoll


@record(kw_only=True)
class Outcome:
    """How a test stands against one target, or against its difficulty alone."""

    target: Who | None = None
    cancelled: Count = 0
    success: bool = False
    quality: Count = 0
    defended: Result | None = None
    """The result of the target's defending question."""
    damage: Count = 0
    undefended: Count | None = None
    """The damage before that question, if it changed any."""
    exchange: Count = 0


@record
class Throw:
    """What fell for one roll: faces, or else a count that the table called out."""

    who: Who
    faces: Faces = ()
    first: Faces = ()
    """The faces before bonus dice, if those changed any."""
    successes: Count | None = None
    pool: Count | None = None
    """How many dice those successes were called out for."""
