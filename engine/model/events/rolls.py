"""Calls, rolls, spends and their settling."""

from typing import Literal

from engine.base.record import record
from engine.model.commands import Command
from engine.model.events.base import Event, Happened
from engine.model.rolls import Outcome, QuestionRoll, Spend, TestRoll
from engine.model.types import Count


@record
class Called(Event):
    tag = "called"
    request: Command
    """A CallFor."""
    first: bool = False
    """Whether it opens a called test, from which `failed` and `passed` count afresh."""


@record
class CallClosed(Happened):
    tag = "call_closed"
    index: Count
    """Its place among the calls still waiting."""
    how: Literal["answered", "folded", "declined", "dropped"] = "answered"


@record
class Tested(Event):
    __test__ = False  # Despite its name, not for pytest to collect.
    tag = "tested"
    roll: TestRoll


@record
class Asked(Event):
    tag = "asked"
    roll: QuestionRoll


@record
class Retested(Event):
    """The open test at `index` became `roll`."""

    tag = "retested"
    index: Count
    spend: Spend
    roll: TestRoll


@record
class Reasked(Event):
    """The open question at `index` became `roll`."""

    tag = "reasked"
    index: Count
    spend: Spend
    roll: QuestionRoll


@record
class Resolved(Event):
    """How an open test came out, once for each target."""

    tag = "resolved"
    outcome: Outcome


@record
class Settled(Event):
    tag = "settled"
