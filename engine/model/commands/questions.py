"""Commands for questions and aubaines."""

from engine.base.record import record
from engine.model.commands.base import Command, Personal
from engine.model.rolls import Factor, Stake
from engine.model.types import Who


@record(kw_only=True)
class Ask(Personal):
    verb = "ask"
    needs = "player"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    risk: Stake | None = None
    target: Who | None = None
    win: Stake | None = None
    use: str | None = None
    fills: str = ""
    empties: str = ""
    """The name of a clock."""

    @property
    def is_action(self) -> bool:
        return self.target is not None


@record(kw_only=True)
class Fold(Personal):
    verb = "fold"
    needs = "player"
    text: str = ""
    risk: Stake | None = None


@record(kw_only=True)
class Defend(Personal):
    verb = "defend"
    needs = "player"
    answers = "blow"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    unnamed: bool = False
    to: Who | None = None
    use: str | None = None


@record(kw_only=True)
class Tempt(Personal):
    verb = "tempt"
    needs = "player"
    trait: str


@record(kw_only=True)
class Boost(Personal):
    verb = "boost"
    needs = "player"
    answers = "roll"
    trait: str
    to: Who | None = None


@record(kw_only=True)
class Reroll(Personal):
    verb = "reroll"
    needs = "player"
    answers = "roll"
    trait: str
    to: Who | None = None


@record(kw_only=True)
class Give(Personal):
    verb = "give"
    needs = "player"


@record(kw_only=True)
class Grant(Command):
    verb = "aubaine"
    person: Who | None = None
    """None is the pot."""
    change: int
    others: tuple[Who, ...] = ()
