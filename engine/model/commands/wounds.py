"""The GM's commands for wounds, states and rest."""

from attrs import frozen

from engine.model.commands.base import Collective, Command
from engine.model.types import Amount, Count, Who


@frozen(kw_only=True, repr=False, eq=False)
class Hurt(Collective):
    verb = "hurt"
    boxes: Count
    why: str = ""


@frozen(kw_only=True, repr=False, eq=False)
class Heal(Collective):
    verb = "heal"
    boxes: Count
    why: str = ""


@frozen(kw_only=True, repr=False, eq=False)
class Kill(Collective):
    verb = "kill"


@frozen(kw_only=True, repr=False, eq=False)
class PutState(Collective):
    verb = "state"
    name: str
    mod: int = 0
    turns: Amount | None = None
    skip: bool = False
    hurt: Amount = 0
    heal: Amount = 0
    until: Who | None = None
    public: bool = False


@frozen(kw_only=True, repr=False, eq=False)
class ClearState(Collective):
    verb = "clear"
    name: str


@frozen(kw_only=True, repr=False, eq=False)
class Motivate(Command):
    verb = "motivate"
    person: Who


@frozen(kw_only=True, repr=False, eq=False)
class Sleep(Command):
    verb = "sleep"
