"""Changes to sheets and rules, and what is only written in the log."""

from typing import Literal

from engine.base.record import record
from engine.model.commands import PlainDice
from engine.model.events.base import Event, Happened
from engine.model.sheet import Sheet
from engine.model.types import Amount, Count, Who
from engine.rules.house import HouseRules


@record
class SheetWritten(Happened):
    tag = "sheet_written"
    sheet: Sheet
    by_hand: bool = False
    """Whether it came from anything but a roster."""


@record
class CounterSet(Happened):
    tag = "counter_set"
    counter: Literal["wounds", "dead", "action_reserve", "reaction_reserve"]
    value: Count


@record
class RulesChanged(Event):
    tag = "rules_changed"
    rules: HouseRules


@record
class SessionOpened(Event):
    tag = "session_opened"
    number: Count
    title: str = ""


@record
class Noted(Event):
    tag = "noted"
    text: str
    secret: bool = False
    author: Who | None = None


@record
class DiceRolled(Event):
    tag = "dice_rolled"
    plain: PlainDice
    faces: tuple[Amount, ...]
    total: int
    why: str = ""
    hidden: bool = False
    author: Who | None = None
