"""What a player says in advance that their character will do."""

from engine.base.record import record
from engine.model.commands.base import Command, Personal


@record(kw_only=True)
class Intend(Personal):
    verb = "intend"
    command: Command | None = None
    """None clears them all."""


@record(kw_only=True)
class Proceed(Personal):
    verb = "proceed"
