"""The GM's commands for wounds, states and rest."""

from typing import Literal

from engine.base.record import record
from engine.model.commands.base import Collective, Command
from engine.model.types import Amount, Count, Who


@record(kw_only=True)
class Hurt(Collective):
    verb = "hurt"
    boxes: Count
    why: str = ""


@record(kw_only=True)
class Heal(Collective):
    verb = "heal"
    boxes: Count | Literal["all"]
    why: str = ""


@record(kw_only=True)
class Kill(Collective):
    verb = "kill"


@record(kw_only=True)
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


@record(kw_only=True)
class ClearState(Collective):
    verb = "clear"
    name: str


@record(kw_only=True)
class Motivate(Command):
    verb = "motivate"
    person: Who
    others: tuple[Who, ...] = ()


@record(kw_only=True)
class Sleep(Command):
    verb = "sleep"
