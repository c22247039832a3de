"""Fights, sequences and turns."""

from typing import Literal

from engine.base.record import record
from engine.model.events.base import Event, Happened
from engine.model.scene import place_of
from engine.model.types import Count, Who
from engine.rules.dice import Faces


@record
class FightBegan(Event):
    tag = "fight_began"
    title: str = ""
    surprised: str = ""
    kind: Literal["fight", "contest"] = "fight"


@record
class CameToBlows(Event):
    """The contest is a fight from here on."""

    tag = "came_to_blows"
    title: str = ""
    """If given, in place of the contest's."""


@record
class FightEnded(Event):
    tag = "fight_ended"
    kept: tuple[Who, ...] = ()
    """Those who stay lined up."""
    stay: bool = False
    """Whether that is everyone."""
    kind: Literal["fight", "contest"] = "fight"


@record
class TieRolled(Happened):
    tag = "tie_rolled"
    faces: Faces
    """All of this place's tie-break dice so far."""
    group: str = ""
    """The group that this person rolled for."""

    @property
    def place(self) -> str:
        return place_of(self.who, self.group)


@record
class SequenceBegan(Event):
    tag = "sequence_began"
    number: Count
    order: tuple[Who, ...] = ()
    """Empty when it is the order already standing."""


@record
class Ranked(Happened):
    """A newcomer took their place in the order."""

    tag = "ranked"
    before: Who | None = None


@record
class Placed(Happened):
    tag = "placed"
    before: Who


@record
class Delayed(Happened):
    tag = "delayed"


@record
class GroupTurnBegan(Event):
    """A `TurnBegan` follows for each of `members`."""

    tag = "group_turn_began"
    group: str
    members: tuple[Who, ...]
    resumed: bool = False


@record
class TurnBegan(Happened):
    tag = "turn_began"
    resumed: bool = False
    in_group: bool = False


@record
class TurnMissed(Happened):
    tag = "turn_missed"
    why: Literal["out", "surprised", "late"]


@record
class TurnSkipped(Happened):
    """The turn just begun passed by itself, because of a state."""

    tag = "turn_skipped"
    state: str


@record
class PartEnded(Happened):
    """One member has played their part, and the group's turn goes on."""

    tag = "part_ended"
