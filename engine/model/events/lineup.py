"""Changes to scenes, line-ups and groups."""

from typing import Literal

from engine.base.record import record
from engine.model.events.base import Event, Happened
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.sheet import Morale, Tactic
from engine.model.types import Count, Who


@record
class SceneOpened(Event):
    """The GM went to a scene, making it if need be."""

    tag = "scene_opened"
    name: str = ""


@record
class SceneLaid(Event):
    """A scene was made, or emptied, to be laid out by the events that follow."""

    tag = "scene_laid"
    name: str
    without: tuple[Who, ...] = ()
    """Those who belong in it, but are lined up in another."""
    imported: bool = False
    """Whether it comes from an adventure's file."""


@record
class Described(Event):
    """The current scene has this text, or none."""

    tag = "described"
    text: str = ""


@record
class SceneRenamed(Event):
    tag = "scene_renamed"
    was: str
    name: str


@record
class SceneClosed(Event):
    """It is never the current one."""

    tag = "scene_closed"
    name: str


@record
class Focused(Event):
    """The events that follow are another scene's. A step ends in the scene that the GM is on."""

    tag = "focused"
    scene: str = ""


@record
class Sent(Happened):
    """Left this scene, keeping everything. `Arrived` follows, in the other."""

    tag = "sent"
    to: str = ""


@record
class Arrived(Happened):
    tag = "arrived"


@record
class Joined(Happened):
    tag = "joined"
    origin: Who | None = None
    number: Count = 0
    side: str = ""
    hidden: bool = False
    group: str = ""
    waiting: bool = False
    tactic: Tactic | None = None
    morale: Morale | None = None
    """Both in place of the sheet's."""


@record
class Left(Happened):
    tag = "left"
    fled: bool = False


@record
class Archived(Happened):
    """Is put away, until lined up again."""

    tag = "archived"


@record
class Waited(Happened):
    """Stays in the scene, and outside its fights."""

    tag = "waited"
    how: Literal["waits", "yielded", "stayed"] = "waits"
    """`stayed`: when the fight ended."""


@record
class Woke(Happened):
    tag = "woke"


@record
class SideChosen(Happened):
    tag = "side_chosen"
    side: str


@record
class Unmasked(Happened):
    tag = "unmasked"
    alias: str
    """For the players: the name that they had."""


@record
class Hid(Happened):
    tag = "hid"


@record
class Appeared(Happened):
    tag = "appeared"


@record
class Fogged(Happened):
    """An NPC is unknown to the players until `Noticed`, and counts as hidden."""

    tag = "fogged"


@record
class Noticed(Happened):
    tag = "noticed"


@record
class LostSight(Happened):
    """A known NPC is out of sight. The players keep what they last saw, until `SeenAgain`."""

    tag = "lost_sight"


@record
class SeenAgain(Happened):
    """The players learn what befell this person out of sight, be it that they left."""

    tag = "seen_again"


@record
class Grouped(Happened):
    tag = "grouped"
    group: str = ""
    """Empty for someone who leaves theirs."""


@record
class Prepared(Event):
    tag = "prepared"
    title: str
    members: tuple[Member, ...]
    grid: Grid | None = None
    fog: bool = False


@record
class Discarded(Event):
    tag = "discarded"
    title: str
