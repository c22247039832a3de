"""Intentions, as they are left and used up."""

from engine.base.record import record
from engine.model.commands.base import Command
from engine.model.events.base import Happened
from engine.model.types import Count


@record
class Intended(Happened):
    tag = "intended"
    command: Command


@record
class IntentionsCleared(Happened):
    tag = "intentions_cleared"


@record
class Proceeded(Happened):
    """The intention at `index` is used up. Its own events follow."""

    tag = "proceeded"
    index: Count = 0


@record
class IntentionWithdrawn(Happened):
    """The intention at `index` is taken back."""

    tag = "intention_withdrawn"
    index: Count = 0
