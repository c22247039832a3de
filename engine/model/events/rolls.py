"""Calls, rolls, spends and their settling."""

from typing import Literal

from attrs import frozen

from engine.model.commands import Command
from engine.model.events.base import Event, Happened
from engine.model.rolls import Outcome, QuestionRoll, Spend, TestRoll
from engine.model.types import Count


@frozen(repr=False, eq=False)
class Called(Event):
    tag = "called"
    request: Command
    """A CallFor."""


@frozen(repr=False, eq=False)
class CallClosed(Happened):
    tag = "call_closed"
    index: Count
    """Its place among the calls still waiting."""
    how: Literal["answered", "folded", "declined", "dropped"] = "answered"


@frozen(repr=False, eq=False)
class Tested(Event):
    __test__ = False  # Despite its name, not for pytest to collect.
    tag = "tested"
    roll: TestRoll


@frozen(repr=False, eq=False)
class Asked(Event):
    tag = "asked"
    roll: QuestionRoll


@frozen(repr=False, eq=False)
class Retested(Event):
    """The open test at `index` became `roll`."""

    tag = "retested"
    index: Count
    spend: Spend
    roll: TestRoll


@frozen(repr=False, eq=False)
class Reasked(Event):
    """The open question at `index` became `roll`."""

    tag = "reasked"
    index: Count
    spend: Spend
    roll: QuestionRoll


@frozen(repr=False, eq=False)
class Resolved(Event):
    """How an open test came out, once for each target."""

    tag = "resolved"
    outcome: Outcome


@frozen(repr=False, eq=False)
class Settled(Event):
    tag = "settled"
