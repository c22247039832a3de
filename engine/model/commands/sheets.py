"""Commands that write sheets and house rules."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from engine.base.record import record
from engine.model.commands.base import Command
from engine.model.sheet import Sheet
from engine.model.types import Who
from engine.rules.house import Diagonals, Game, Ranges, Squares, WoundLevels


@record(kw_only=True)
class Import(Command):
    verb = "import"
    source: str
    sheets: tuple[Sheet, ...] = ()
    unknown_as_notes: bool = False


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


@record(kw_only=True)
class Set(Command):
    verb = "set"
    person: Who
    fields: Mapping[str, str] = field(factory=dict)
    counters: Mapping[str, int] = field(factory=dict)
    """By JSON name. A yes or a no is 1 or 0."""


@record(kw_only=True)
class SetRules(Command):
    """One field for each house rule; None leaves it alone."""

    verb = "rule"
    quality_base: int | None = None
    wound_levels: WoundLevels | None = None
    stance_changes: int | None = None
    aubaine_goes_to: Literal["player", "pot"] | None = None
    spends_per_roll: int | None = None
    aubaines_on_tests: bool | None = None
    seats_type_dice: bool | None = None
    diagonals: Diagonals | None = None
    ranges: Ranges | None = None
    sight: Squares | None = None
    game: Game | None = None
