"""What a player says in advance that their character will do."""

from engine.base.record import record
from engine.model.commands.base import Command, Personal


@record(kw_only=True)
class Intend(Personal):
    verb = "intend"
    needs = "player"
    actors = "one"
    command: Command | None = None
    """None clears them all."""


@record(kw_only=True)
class Withdraw(Personal):
    verb = "withdraw"
    needs = "intentions"
    actors = "one"
    number: int | None = None
    """Which of their intentions, the oldest being 1. None is the latest."""


@record(kw_only=True)
class Proceed(Personal):
    verb = "proceed"
    needs = "intentions"
    actors = "one"
