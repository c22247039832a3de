"""What followed from a command, with its figures. The state is these and nothing else, folded.

Tags, field names and defaults are part of the file format.
"""

from typing import ClassVar, Literal

from attrs import frozen

from engine.model.record import Record
from engine.model.rolls import Outcome, QuestionRoll, Spend, TestRoll
from engine.model.sheet import Sheet
from engine.model.state import Condition, LongFeat, Member, Reserve
from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces
from engine.rules.house import HouseRules


@frozen(repr=False)
class Event(Record):
    tag: ClassVar[str]


@frozen(repr=False)
class Happened(Event):
    """An event about one character."""

    who: str


# Sheets, rules and the journal


@frozen(repr=False)
class SheetWritten(Happened):
    tag = "sheet_written"
    sheet: Sheet


@frozen(repr=False)
class CounterSet(Happened):
    tag = "counter_set"
    counter: Literal["wounds", "dead", "action_reserve", "reaction_reserve"]
    value: int


@frozen(repr=False)
class RulesChanged(Event):
    tag = "rules_changed"
    rules: HouseRules


@frozen(repr=False)
class SessionOpened(Event):
    tag = "session_opened"
    number: int
    title: str = ""


@frozen(repr=False)
class Noted(Event):
    tag = "noted"
    text: str
    secret: bool = False
    author: str | None = None


# The line-up


@frozen(repr=False)
class Joined(Happened):
    tag = "joined"
    origin: str | None = None
    number: int = 0
    side: str = ""
    hidden: bool = False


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
class Prepared(Event):
    tag = "prepared"
    title: str
    members: tuple[Member, ...]


# Turns


@frozen(repr=False)
class FightBegan(Event):
    tag = "fight_began"
    title: str = ""
    surprised: str = ""


@frozen(repr=False)
class FightEnded(Event):
    tag = "fight_ended"


@frozen(repr=False)
class TieRolled(Happened):
    tag = "tie_rolled"
    faces: Faces
    """All of this person's tie-break dice so far."""


@frozen(repr=False)
class SequenceBegan(Event):
    tag = "sequence_began"
    number: int
    order: tuple[str, ...] = ()
    """Empty when it is the order already standing."""


@frozen(repr=False)
class Ranked(Happened):
    """A newcomer took their place in the order."""

    tag = "ranked"
    before: str | None = None


@frozen(repr=False)
class Placed(Happened):
    tag = "placed"
    before: str


@frozen(repr=False)
class Delayed(Happened):
    tag = "delayed"


@frozen(repr=False)
class TurnBegan(Happened):
    tag = "turn_began"
    resumed: bool = False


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
    dice: int = 1


@frozen(repr=False)
class StanceTaken(Happened):
    tag = "stance_taken"
    attitude: Attitude


@frozen(repr=False)
class Walked(Happened):
    tag = "walked"
    squares: int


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
    cost: int
    long: bool = False


@frozen(repr=False)
class FeatAbandoned(Happened):
    tag = "feat_abandoned"
    name: str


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
    index: int
    spend: Spend
    roll: TestRoll


@frozen(repr=False)
class Reasked(Event):
    """The open question at `index` became `roll`."""

    tag = "reasked"
    index: int
    spend: Spend
    roll: QuestionRoll


@frozen(repr=False)
class Resolved(Event):
    """The open test's last word, once for each target."""

    tag = "resolved"
    outcome: Outcome


@frozen(repr=False)
class Settled(Event):
    tag = "settled"


# Wounds, states and points


@frozen(repr=False)
class Wounded(Happened):
    tag = "wounded"
    boxes: int
    total: int
    out: bool = False
    by: str | None = None


@frozen(repr=False)
class Healed(Happened):
    tag = "healed"
    boxes: int
    total: int


@frozen(repr=False)
class Died(Happened):
    tag = "died"
    boxes: int = 0
    """Those that were still clear."""
    by: str | None = None


@frozen(repr=False)
class ConditionBegan(Happened):
    tag = "state_began"
    state: Condition


@frozen(repr=False)
class ConditionEnded(Happened):
    tag = "state_ended"
    name: str


@frozen(repr=False)
class PotentialChanged(Happened):
    tag = "potential_changed"
    change: int
    left: int


@frozen(repr=False)
class AubainesChanged(Event):
    tag = "aubaines_changed"
    change: int
    cause: Literal["no_and", "tempted", "spent", "given", "granted"]
    holder: str | None = None
    """None is the pot."""
    by: str | None = None
    """Who earned, spent or gave it."""
