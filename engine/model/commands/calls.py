"""The GM's calls, and the answers to them."""

from typing import Annotated, Literal, TypeAlias

from engine.base import limits
from engine.base.annotations import Length
from engine.base.record import record
from engine.model.commands.base import Command, Personal
from engine.model.commands.questions import Ask, Tempt
from engine.model.commands.rolls import Test
from engine.model.rolls import Factor

CallFor: TypeAlias = Test | Ask | Tempt
"""What the GM asks one person to play."""


@record(kw_only=True)
class Call(Command):
    verb = "call"
    each: Annotated[tuple[Command, ...], Length(1, limits.COMBATANTS)]
    """A CallFor for each person called."""


@record(kw_only=True)
class Answer(Personal):
    verb = "answer"
    answers = "call"
    factors: tuple[Factor, ...] = ()
    exploit: Literal["rank", "die"] | None = None


@record(kw_only=True)
class Decline(Personal):
    verb = "decline"
    answers = "call"
