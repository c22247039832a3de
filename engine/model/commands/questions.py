"""Commands for questions and aubaines."""

from attrs import frozen

from engine.model.commands.base import Command, Personal
from engine.model.rolls import Factor, Stake
from engine.model.types import Who


@frozen(kw_only=True, repr=False, eq=False)
class Ask(Personal):
    verb = "ask"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    risk: Stake | None = None
    target: Who | None = None
    win: Stake | None = None
    use: str | None = None

    @property
    def is_action(self) -> bool:
        return self.target is not None


@frozen(kw_only=True, repr=False, eq=False)
class Fold(Personal):
    verb = "fold"
    text: str = ""
    risk: Stake | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Defend(Personal):
    verb = "defend"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    unnamed: bool = False
    to: Who | None = None
    use: str | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Tempt(Personal):
    verb = "tempt"
    trait: str


@frozen(kw_only=True, repr=False, eq=False)
class Boost(Personal):
    verb = "boost"
    trait: str


@frozen(kw_only=True, repr=False, eq=False)
class Reroll(Personal):
    verb = "reroll"
    trait: str


@frozen(kw_only=True, repr=False, eq=False)
class Give(Personal):
    verb = "give"


@frozen(kw_only=True, repr=False, eq=False)
class Grant(Command):
    verb = "aubaine"
    person: Who | None = None
    """None is the pot."""
    change: int
