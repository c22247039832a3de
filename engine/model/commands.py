"""What can be declared. Names are already resolved: `who` and the like hold ids.

Commands are stored in campaigns, so their verbs, field names and defaults are part of the file
format. What is left at its default is worked out again when a correction judges the command anew.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from attrs import field, frozen

from engine.base import limits
from engine.base.marks import Between, Length
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.people import people_named
from engine.model.record import Record
from engine.model.rolls import Factor, Stake
from engine.model.sheet import Sheet
from engine.model.types import Amount, Copies, Count, Reserve, Who
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Direction, Facing, Square
from engine.rules.house import Diagonals, Game, Ranges, Squares, WoundLevels
from engine.rules.pools import Range

EVERY_BLOW: Final = "@all"
"""For `to`, in place of an attacker."""


@frozen(kw_only=True, repr=False)
class Command(Record):
    verb: ClassVar[str]
    action: ClassVar[bool] = False
    """Whether it belongs to its actor's own turn."""

    @property
    def is_action(self) -> bool:
        return self.action

    @property
    def actor(self) -> str | None:
        who: str | None = getattr(self, "who", None)
        return who

    @property
    def named(self) -> list[str]:
        """Everyone whom it names."""
        return people_named(self)

    @property
    def parts(self) -> "tuple[Command, ...]":
        """One command for each actor."""
        return (self,)


@frozen(kw_only=True, repr=False)
class Personal(Command):
    """Something that one character does."""

    who: Who


@frozen(kw_only=True, repr=False)
class Collective(Command):
    """Something that the GM does to one or more characters."""

    people: tuple[Who, ...]


@frozen(kw_only=True, repr=False)
class Presence(Command):
    """Something that the GM does to one or more combatants' presence in the line-up."""

    person: Who
    others: tuple[Who, ...] = ()

    @property
    def people(self) -> tuple[str, ...]:
        return self.person, *self.others


@frozen(kw_only=True, repr=False)
class Several(Command):
    """One step with several actors, each with a command of the same verb."""

    verb = "several"
    each: Annotated[tuple[Command, ...], Length(1, limits.COMBATANTS)]
    """In the order of the queue."""
    spread: bool = False
    """Whether the targets were dealt among the actors, rather than shared."""

    @property
    def parts(self) -> tuple[Command, ...]:
        return self.each


# Sheets and house rules


@frozen(kw_only=True, repr=False)
class Import(Command):
    verb = "import"
    source: str
    sheets: tuple[Sheet, ...] = ()
    unknown_as_notes: bool = False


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
    like: Who | None = None
    fields: Mapping[str, str] = field(factory=dict)
    """Roster keys, in English, with their values as typed."""
    id: str | None = None
    """Set by a correction, so that mending a name does not orphan the later steps."""


@frozen(kw_only=True, repr=False)
class Set(Command):
    verb = "set"
    person: Who
    fields: Mapping[str, str] = field(factory=dict)
    counters: Mapping[str, int] = field(factory=dict)
    """By JSON name. A yes or a no is 1 or 0."""


@frozen(kw_only=True, repr=False)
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


# The line-up


@frozen(kw_only=True, repr=False)
class Add(Command):
    verb = "add"
    sheet: Who
    copies: Copies | None = None
    side: str = ""
    hidden: bool = False
    numbers: tuple[Count, ...] = ()
    """The copies' numbers, filled in once judged."""
    group: str | None = None
    """An empty name stands for the sheet's."""
    at: Square | None = None


@frozen(kw_only=True, repr=False)
class Remove(Presence):
    verb = "remove"


@frozen(kw_only=True, repr=False)
class Hide(Presence):
    verb = "hide"


@frozen(kw_only=True, repr=False)
class Reveal(Presence):
    verb = "reveal"


@frozen(kw_only=True, repr=False)
class Group(Collective):
    verb = "group"
    name: str


@frozen(kw_only=True, repr=False)
class Ungroup(Collective):
    verb = "ungroup"


@frozen(kw_only=True, repr=False)
class GoToScene(Command):
    verb = "scene"
    name: str = ""


@frozen(kw_only=True, repr=False)
class Send(Collective):
    verb = "send"
    to: str | None = None
    """None is the current scene, and an empty name the first."""


@frozen(kw_only=True, repr=False)
class Prepare(Command):
    verb = "prepare"
    title: str
    members: tuple[Member, ...]
    map: str = ""
    """As typed. The session fills `grid` in from it."""
    grid: Grid | None = None
    fog: bool = False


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
    who: Who | None = None
    """If named, whose turn it must be."""


@frozen(kw_only=True, repr=False)
class End(Command):
    verb = "end"
    keep: bool = False
    """Whether the players' characters stay lined up."""


@frozen(kw_only=True, repr=False)
class Delay(Personal):
    verb = "delay"
    action = True


@frozen(kw_only=True, repr=False)
class Place(Command):
    verb = "place"
    person: Who
    before: Who


# Tests


@frozen(kw_only=True, repr=False)
class Rolling(Personal):
    """The options of every roll."""

    diff: int | Literal["def", "mai"] | None = None
    old: int | None = None
    mod: int = 0
    free: int = 0
    bonus: int = 0
    terrain: int | None = None
    """None leaves it to the map."""
    att: Attitude | None = None
    exploit: Literal["rank", "die"] | None = None
    use: str | None = None
    """A supply, of which it spends one."""


@frozen(kw_only=True, repr=False)
class Test(Rolling):
    __test__ = False  # Despite its name, not for pytest to collect.
    verb = "test"
    action = True
    talent: str


@frozen(kw_only=True, repr=False)
class Attack(Rolling):
    verb = "attack"
    action = True
    targets: tuple[Who, ...]
    weapon: str | None = None
    talent: str | None = None
    damage: int | None = None
    range: Range | None = None
    direction: Direction | None = None
    """None leaves it to the map, and without one is the front."""
    power: int | None = None
    armour: int | None = None
    made_as: Reserve = "action"


@frozen(kw_only=True, repr=False)
class React(Rolling):
    verb = "react"
    talent: str | None = None
    unnamed: bool = False
    """Typed without a name, so it follows the attack's target through a correction."""
    to: Who | None = None
    """The attacker whose blow it answers, or EVERY_BLOW. Filled in if there was a choice."""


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
    action = True
    square: Square | None = None
    toward: Who | None = None
    face: Facing | None = None


@frozen(kw_only=True, repr=False)
class Breathe(Personal):
    verb = "breathe"
    action = True


@frozen(kw_only=True, repr=False)
class Feat(Personal):
    verb = "feat"
    action = True
    name: str
    cost: Amount = 1
    att: Attitude | None = None
    reserve: Reserve = "action"
    use: str | None = None


@frozen(kw_only=True, repr=False)
class Abandon(Personal):
    verb = "abandon"


# Supplies


@frozen(kw_only=True, repr=False)
class Use(Personal):
    verb = "use"
    supply: str
    count: Amount = 1


@frozen(kw_only=True, repr=False)
class Refill(Personal):
    verb = "refill"
    supply: str
    count: Amount | None = None
    """None fills it to the most."""


@frozen(kw_only=True, repr=False)
class Reload(Personal):
    verb = "reload"
    action = True
    weapon: str | None = None


# Questions and aubaines


@frozen(kw_only=True, repr=False)
class Ask(Personal):
    verb = "ask"
    text: str = ""
    factors: tuple[Factor, ...] = ()
    risk: Stake | None = None
    target: Who | None = None
    win: Stake | None = None
    use: str | None = None

    @property
    def is_action(self) -> bool:
        return self.target is not None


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
    to: Who | None = None
    use: str | None = None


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
    person: Who | None = None
    """None is the pot."""
    change: int


# Calls and plain dice


CallFor: TypeAlias = Test | Ask | Tempt
"""What the GM asks one person to play."""


@frozen(kw_only=True, repr=False)
class Call(Command):
    verb = "call"
    each: Annotated[tuple[Command, ...], Length(1, limits.COMBATANTS)]
    """A CallFor for each person called."""


@frozen(kw_only=True, repr=False)
class Answer(Personal):
    verb = "answer"
    factors: tuple[Factor, ...] = ()
    exploit: Literal["rank", "die"] | None = None


@frozen(kw_only=True, repr=False)
class Decline(Personal):
    verb = "decline"


@frozen
class PlainDice:
    """Such as 2d6+1."""

    count: Annotated[int, Between(1, limits.DICE)]
    sides: Annotated[int, Between(2, limits.DIE_SIDES)]
    plus: int = 0


@frozen(kw_only=True, repr=False)
class RollDice(Command):
    verb = "roll"
    plain: PlainDice
    why: str = ""
    hidden: bool = False
    who: Who | None = None


# The GM's hand


@frozen(kw_only=True, repr=False)
class Settle(Command):
    verb = "ok"


@frozen(kw_only=True, repr=False)
class Hurt(Collective):
    verb = "hurt"
    boxes: Count
    why: str = ""


@frozen(kw_only=True, repr=False)
class Heal(Collective):
    verb = "heal"
    boxes: Count
    why: str = ""


@frozen(kw_only=True, repr=False)
class Kill(Collective):
    verb = "kill"


@frozen(kw_only=True, repr=False)
class PutState(Collective):
    verb = "state"
    name: str
    mod: int = 0
    turns: Amount | None = None
    skip: bool = False
    hurt: Amount = 0
    heal: Amount = 0
    until: Who | None = None
    public: bool = False


@frozen(kw_only=True, repr=False)
class ClearState(Collective):
    verb = "clear"
    name: str


@frozen(kw_only=True, repr=False)
class Motivate(Command):
    verb = "motivate"
    person: Who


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
    who: Who | None = None


@frozen(kw_only=True, repr=False)
class Secret(Command):
    verb = "secret"
    text: str
