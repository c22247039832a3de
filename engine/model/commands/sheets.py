"""Commands that write sheets and house rules."""

from collections.abc import Mapping
from typing import Any

from attrs import field, fields

from engine.base.record import record
from engine.model.clock import Clock
from engine.model.commands.base import Command
from engine.model.lineup import PreparedScene
from engine.model.sheet import Sheet
from engine.model.types import Who
from engine.rules.house import HouseRules


@record(kw_only=True)
class Import(Command):
    verb = "import"
    source: str
    sheets: tuple[Sheet, ...] = ()
    unknown_as_notes: bool = False
    scenes: tuple[PreparedScene, ...] = ()
    """Their members are named as `sheets` are."""
    clocks: tuple[Clock, ...] = ()
    whole: bool = False
    """Whether it replaces whole sheets, as it did before format 4."""


@record(kw_only=True)
class Stock(Command):
    """One sheet from the bestiary."""

    verb = "stock"
    name: str
    sheet: Sheet | None = None


@record(kw_only=True)
class New(Command):
    verb = "new"
    name: str
    like: Who | None = None
    fields: Mapping[str, str] = field(factory=dict)
    """Roster keys, in English, with their values as typed."""
    id: str | None = None
    """Set by a correction, so that mending a name does not orphan the later steps."""
    stock: str = ""
    """In place of `like`: a sheet of the bestiary, as typed."""
    sheet: Sheet | None = None
    """That sheet, filled in by the session."""


@record(kw_only=True)
class Set(Command):
    verb = "set"
    person: Who
    fields: Mapping[str, str] = field(factory=dict)
    """As for `new`. A key that ends in `+` adds, and one that ends in `-` takes away."""
    counters: Mapping[str, int] = field(factory=dict)
    """By JSON name, with the same signs. A yes or a no is 1 or 0."""
    others: tuple[Who, ...] = ()


def _optional(rule: Any) -> Any:
    return field(default=None, type=rule.type | None)


@record(kw_only=True, these={rule.name: _optional(rule) for rule in fields(HouseRules)})
class SetRules(Command):
    """One field for each house rule; None leaves it alone."""

    verb = "rule"
