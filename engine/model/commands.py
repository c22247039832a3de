"""What can be declared. Names are already resolved: `who` and the like hold ids.

Commands are stored in campaigns, so their verbs, field names and defaults are part of the file
format. What is left at its default is worked out again when a correction judges the command anew.
"""

from collections.abc import Mapping
from typing import ClassVar, Literal, TypeAlias

from attrs import field, frozen

from engine.model.record import Record
from engine.model.rolls import Factor, Stake
from engine.model.sheet import Sheet
from engine.model.state import Member, Reserve
from engine.rules.attitudes import Attitude
from engine.rules.pools import Range
from engine.rules.wounds import WoundLevel

Direction: TypeAlias = Literal["front", "left", "right", "back"]


@frozen(kw_only=True, repr=False)
class Command(Record):
    verb: ClassVar[str]


@frozen(kw_only=True, repr=False)
class Personal(Command):
    """Something that one character does."""

    who: str


@frozen(kw_only=True, repr=False)
class Collective(Command):
    """Something that the GM does to one or more characters."""

    people: tuple[str, ...]


# Sheets and house rules


@frozen(kw_only=True, repr=False)
class Import(Command):
    verb = "import"
    source: str
    sheets: tuple[Sheet, ...] = ()


@frozen(kw_only=True, repr=False)
class Stock(Command):
    """One sheet from the bestiary."""

    verb = "stock"
    name: str
    sheet: Sheet | None = None


@frozen(kw_only=True, repr=False)
class New(Command):
    verb = "new"
    name: str
    like: str | None = None
    fields: Mapping[str, str] = field(factory=dict)
    """Roster keys, in English, with their values as typed."""
    id: str | None = None
    """Set by a correction, so that mending a name does not orphan the later steps."""


@frozen(kw_only=True, repr=False)
class Set(Command):
    verb = "set"
    person: str
    fields: Mapping[str, str] = field(factory=dict)
    counters: Mapping[str, int] = field(factory=dict)
    """By JSON name. A yes or a no is 1 or 0."""


@frozen(kw_only=True, repr=False)
class SetRules(Command):
    """One field for each house rule; None leaves it alone."""

    verb = "rule"
    quality_base: int | None = None
    wound_levels: tuple[WoundLevel, ...] | None = None
    stance_changes: int | None = None
    aubaine_goes_to: Literal["player", "pot"] | None = None
    spends_per_roll: int | None = None
    aubaines_on_tests: bool | None = None
    seats_type_dice: bool | None = None


# The line-up


@frozen(kw_only=True, repr=False)
class Add(Command):
    verb = "add"
    sheet: str
    copies: int | None = None
    side: str = ""
    hidden: bool = False
    numbers: tuple[int, ...] = ()
    """The copies' numbers, filled in once judged."""


@frozen(kw_only=True, repr=False)
class Remove(Command):
    verb = "remove"
    person: str


@frozen(kw_only=True, repr=False)
class Hide(Command):
    verb = "hide"
    person: str


@frozen(kw_only=True, repr=False)
class Reveal(Command):
    verb = "reveal"
    person: str


@frozen(kw_only=True, repr=False)
class Prepare(Command):
    verb = "prepare"
    title: str
    members: tuple[Member, ...]


@frozen(kw_only=True, repr=False)
class Launch(Command):
    verb = "launch"
    title: str
    surprise: str = ""


# Turns


@frozen(kw_only=True, repr=False)
class StartFight(Command):
    verb = "fight"
    title: str = ""
    surprise: str = ""


@frozen(kw_only=True, repr=False)
class Next(Command):
    verb = "next"
    who: str | None = None
    """If named, whose turn it must be."""


@frozen(kw_only=True, repr=False)
class End(Command):
    verb = "end"


@frozen(kw_only=True, repr=False)
class Delay(Personal):
    verb = "delay"


@frozen(kw_only=True, repr=False)
class Place(Command):
    verb = "place"
    person: str
    before: str


# Tests


@frozen(kw_only=True, repr=False)
class Rolling(Personal):
    """The options of every roll."""

    diff: int | Literal["def", "mai"] | None = None
    old: int | None = None
    mod: int = 0
    free: int = 0
    bonus: int = 0
    terrain: int = 0
    att: Attitude | None = None
    exploit: Literal["rank", "die"] | None = None


@frozen(kw_only=True, repr=False)
class Test(Rolling):
    __test__ = False  # Despite its name, not for pytest to collect.
    verb = "test"
    talent: str


@frozen(kw_only=True, repr=False)
class Attack(Rolling):
    verb = "attack"
    targets: tuple[str, ...]
    weapon: str | None = None
    talent: str | None = None
    damage: int | None = None
    range: Range | None = None
    direction: Direction = "front"
    power: int | None = None
    armour: int | None = None
    made_as: Reserve = "action"


@frozen(kw_only=True, repr=False)
class React(Rolling):
    verb = "react"
    talent: str | None = None
    unnamed: bool = False
    """Typed without a name, so it follows the attack's target through a correction."""


@frozen(kw_only=True, repr=False)
class Exploit(Personal):
    verb = "exploit"
    kind: Literal["rank", "die", "reroll"]


# Actions with no roll


@frozen(kw_only=True, repr=False)
class Stance(Personal):
    verb = "stance"
    attitude: Attitude


@frozen(kw_only=True, repr=False)
class Walk(Personal):
    verb = "walk"


@frozen(kw_only=True, repr=False)
class Breathe(Personal):
    verb = "breathe"


@frozen(kw_only=True, repr=False)
class Feat(Personal):
    verb = "feat"
    name: str
    cost: int = 1
    att: Attitude | None = None
    reserve: Reserve = "action"


@frozen(kw_only=True, repr=False)
class Abandon(Personal):
    verb = "abandon"


# Questions and aubaines


@frozen(kw_only=True, repr=False)
class Ask(Personal):
    verb = "ask"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    risk: Stake | None = None
    target: str | None = None
    win: Stake | None = None


@frozen(kw_only=True, repr=False)
class Fold(Personal):
    verb = "fold"
    text: str = ""
    risk: Stake | None = None


@frozen(kw_only=True, repr=False)
class Defend(Personal):
    verb = "defend"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    unnamed: bool = False


@frozen(kw_only=True, repr=False)
class Tempt(Personal):
    verb = "tempt"
    trait: str


@frozen(kw_only=True, repr=False)
class Boost(Personal):
    verb = "boost"
    trait: str


@frozen(kw_only=True, repr=False)
class Reroll(Personal):
    verb = "reroll"
    trait: str


@frozen(kw_only=True, repr=False)
class Give(Personal):
    verb = "give"


@frozen(kw_only=True, repr=False)
class Grant(Command):
    verb = "aubaine"
    person: str | None = None
    """None is the pot."""
    change: int


# The GM's hand


@frozen(kw_only=True, repr=False)
class Settle(Command):
    verb = "ok"


@frozen(kw_only=True, repr=False)
class Hurt(Collective):
    verb = "hurt"
    boxes: int


@frozen(kw_only=True, repr=False)
class Heal(Collective):
    verb = "heal"
    boxes: int


@frozen(kw_only=True, repr=False)
class Kill(Collective):
    verb = "kill"


@frozen(kw_only=True, repr=False)
class PutState(Collective):
    verb = "state"
    name: str
    mod: int = 0
    turns: int | None = None
    skip: bool = False


@frozen(kw_only=True, repr=False)
class ClearState(Collective):
    verb = "clear"
    name: str


@frozen(kw_only=True, repr=False)
class Motivate(Command):
    verb = "motivate"
    person: str


@frozen(kw_only=True, repr=False)
class Sleep(Command):
    verb = "sleep"


@frozen(kw_only=True, repr=False)
class Session(Command):
    verb = "session"
    title: str = ""


@frozen(kw_only=True, repr=False)
class Note(Command):
    verb = "note"
    text: str
    who: str | None = None


@frozen(kw_only=True, repr=False)
class Secret(Command):
    verb = "secret"
    text: str
