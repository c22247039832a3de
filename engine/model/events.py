"""What followed from a command, with its figures. The state is these and nothing else, folded.

Tags, field names and defaults are part of the file format.
"""

from typing import ClassVar, Literal

from attrs import frozen

from engine.model.character import Condition, LongFeat
from engine.model.commands import Command, PlainDice
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.record import Record
from engine.model.rolls import Outcome, QuestionRoll, Spend, TestRoll
from engine.model.scene import place_of
from engine.model.sheet import Sheet
from engine.model.types import Amount, Count, Reserve, Who
from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces
from engine.rules.house import HouseRules


@frozen(repr=False)
class Event(Record):
    tag: ClassVar[str]


@frozen(repr=False)
class Happened(Event):
    """An event about one character."""

    who: Who


# Sheets, rules and the journal


@frozen(repr=False)
class SheetWritten(Happened):
    tag = "sheet_written"
    sheet: Sheet
    by_hand: bool = False
    """Whether it came from anything but a roster. Format 1 never says so."""


@frozen(repr=False)
class CounterSet(Happened):
    tag = "counter_set"
    counter: Literal["wounds", "dead", "action_reserve", "reaction_reserve"]
    value: Count


@frozen(repr=False)
class RulesChanged(Event):
    tag = "rules_changed"
    rules: HouseRules


@frozen(repr=False)
class SessionOpened(Event):
    tag = "session_opened"
    number: Count
    title: str = ""


@frozen(repr=False)
class Noted(Event):
    tag = "noted"
    text: str
    secret: bool = False
    author: Who | None = None


@frozen(repr=False)
class DiceRolled(Event):
    tag = "dice_rolled"
    plain: PlainDice
    faces: tuple[Amount, ...]
    total: int
    why: str = ""
    hidden: bool = False
    author: Who | None = None


# Scenes


@frozen(repr=False)
class SceneOpened(Event):
    """The GM went to a scene, making it if need be."""

    tag = "scene_opened"
    name: str = ""


@frozen(repr=False)
class Focused(Event):
    """The events that follow are another scene's. A step ends in the scene that the GM is on."""

    tag = "focused"
    scene: str = ""


@frozen(repr=False)
class Sent(Happened):
    """Left this scene, keeping everything. `Arrived` follows, in the other."""

    tag = "sent"
    to: str = ""


@frozen(repr=False)
class Arrived(Happened):
    tag = "arrived"


# The line-up


@frozen(repr=False)
class Joined(Happened):
    tag = "joined"
    origin: Who | None = None
    number: Count = 0
    side: str = ""
    hidden: bool = False
    group: str = ""


@frozen(repr=False)
class Left(Happened):
    tag = "left"


@frozen(repr=False)
class Hid(Happened):
    tag = "hid"


@frozen(repr=False)
class Appeared(Happened):
    tag = "appeared"


@frozen(repr=False)
class Fogged(Happened):
    """An NPC counts as hidden until `Noticed`, being under the fog and never yet seen."""

    tag = "fogged"


@frozen(repr=False)
class Noticed(Happened):
    tag = "noticed"


@frozen(repr=False)
class Grouped(Happened):
    tag = "grouped"
    group: str = ""
    """Empty for someone who leaves theirs."""


@frozen(repr=False)
class Prepared(Event):
    tag = "prepared"
    title: str
    members: tuple[Member, ...]
    grid: Grid | None = None
    fog: bool = False


# Turns


@frozen(repr=False)
class FightBegan(Event):
    tag = "fight_began"
    title: str = ""
    surprised: str = ""


@frozen(repr=False)
class FightEnded(Event):
    tag = "fight_ended"
    kept: tuple[Who, ...] = ()
    """Those who stay lined up."""


@frozen(repr=False)
class TieRolled(Happened):
    tag = "tie_rolled"
    faces: Faces
    """All of this place's tie-break dice so far."""
    group: str = ""
    """The group that this person rolled for."""

    @property
    def place(self) -> str:
        return place_of(self.who, self.group)


@frozen(repr=False)
class SequenceBegan(Event):
    tag = "sequence_began"
    number: Count
    order: tuple[Who, ...] = ()
    """Empty when it is the order already standing."""


@frozen(repr=False)
class Ranked(Happened):
    """A newcomer took their place in the order."""

    tag = "ranked"
    before: Who | None = None


@frozen(repr=False)
class Placed(Happened):
    tag = "placed"
    before: Who


@frozen(repr=False)
class Delayed(Happened):
    tag = "delayed"


@frozen(repr=False)
class GroupTurnBegan(Event):
    """A `TurnBegan` follows for each of `members`."""

    tag = "group_turn_began"
    group: str
    members: tuple[Who, ...]
    resumed: bool = False


@frozen(repr=False)
class TurnBegan(Happened):
    tag = "turn_began"
    resumed: bool = False
    in_group: bool = False


@frozen(repr=False)
class TurnMissed(Happened):
    tag = "turn_missed"
    why: Literal["out", "surprised", "late"]


@frozen(repr=False)
class TurnSkipped(Happened):
    """The turn just begun passed by itself, because of a state."""

    tag = "turn_skipped"
    state: str


# Actions


@frozen(repr=False)
class Acted(Happened):
    """The first action of a sequence, which bars catching one's breath."""

    tag = "acted"


@frozen(repr=False)
class ReserveFilled(Happened):
    tag = "reserve_filled"
    reserve: Reserve = "action"
    dice: Amount = 1


@frozen(repr=False)
class StanceTaken(Happened):
    tag = "stance_taken"
    attitude: Attitude


@frozen(repr=False)
class Walked(Happened):
    tag = "walked"
    squares: Count


@frozen(repr=False)
class Breathed(Happened):
    tag = "breathed"


@frozen(repr=False)
class FeatBegan(Happened):
    tag = "feat_began"
    feat: LongFeat


@frozen(repr=False)
class FeatAdvanced(Happened):
    tag = "feat_advanced"


@frozen(repr=False)
class FeatDone(Happened):
    tag = "feat_done"
    name: str
    cost: Amount
    long: bool = False
    reloads: bool = False
    """Whether it reloaded the weapon called `name`."""


@frozen(repr=False)
class FeatAbandoned(Happened):
    tag = "feat_abandoned"
    name: str


# Supplies


@frozen(repr=False)
class SupplyChanged(Happened):
    tag = "supply_changed"
    supply: str
    change: int
    left: Amount
    most: Amount
    cause: Literal["used", "refilled", "day", "fight", "turn"] = "used"


@frozen(repr=False)
class Unloaded(Happened):
    tag = "unloaded"
    weapon: str


@frozen(repr=False)
class Reloaded(Happened):
    """By a feat, or by the end of a fight."""

    tag = "reloaded"
    weapon: str


# Calls


@frozen(repr=False)
class Called(Event):
    tag = "called"
    request: Command
    """A CallFor."""


@frozen(repr=False)
class CallClosed(Happened):
    tag = "call_closed"
    index: Count
    """Its place among the calls still waiting."""
    how: Literal["answered", "folded", "declined", "dropped"] = "answered"


# The exchange


@frozen(repr=False)
class Tested(Event):
    __test__ = False  # Despite its name, not for pytest to collect.
    tag = "tested"
    roll: TestRoll


@frozen(repr=False)
class Asked(Event):
    tag = "asked"
    roll: QuestionRoll


@frozen(repr=False)
class Retested(Event):
    """The open test at `index` became `roll`."""

    tag = "retested"
    index: Count
    spend: Spend
    roll: TestRoll


@frozen(repr=False)
class Reasked(Event):
    """The open question at `index` became `roll`."""

    tag = "reasked"
    index: Count
    spend: Spend
    roll: QuestionRoll


@frozen(repr=False)
class Resolved(Event):
    """How an open test came out, once for each target."""

    tag = "resolved"
    outcome: Outcome


@frozen(repr=False)
class Settled(Event):
    tag = "settled"


# Wounds, states and points


@frozen(repr=False)
class Wounded(Happened):
    tag = "wounded"
    boxes: Count
    total: Count
    out: bool = False
    by: Who | None = None
    why: str = ""
    """In the GM's words."""
    state: str = ""
    """The bearer's state that caused it."""


@frozen(repr=False)
class Healed(Happened):
    tag = "healed"
    boxes: Count
    total: Count
    why: str = ""
    state: str = ""


@frozen(repr=False)
class Died(Happened):
    tag = "died"
    boxes: Count = 0
    """Those that were still clear."""
    by: Who | None = None


@frozen(repr=False)
class ConditionBegan(Happened):
    tag = "state_began"
    state: Condition


@frozen(repr=False)
class ConditionCounted(Happened):
    """A delayed turn, lost to this state, counted as one of its turns."""

    tag = "state_counted"
    name: str


@frozen(repr=False)
class ConditionEnded(Happened):
    tag = "state_ended"
    name: str


@frozen(repr=False)
class PotentialChanged(Happened):
    tag = "potential_changed"
    change: int
    left: Count


@frozen(repr=False)
class Tempted(Happened):
    """Gave in to a trait. In format 1 there is no such event, only the `tempt` command."""

    tag = "tempted"
    trait: str


@frozen(repr=False)
class AubainesChanged(Event):
    tag = "aubaines_changed"
    change: int
    cause: Literal["no_and", "tempted", "spent", "given", "granted"]
    holder: Who | None = None
    """None is the pot."""
    by: Who | None = None
    """Who earned, spent or gave it."""
