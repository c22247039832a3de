"""Changes to scenes, line-ups and groups."""

from engine.base.record import record
from engine.model.events.base import Event, Happened
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.types import Count, Who


@record
class SceneOpened(Event):
    """The GM went to a scene, making it if need be."""

    tag = "scene_opened"
    name: str = ""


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


@record
class Left(Happened):
    tag = "left"


@record
class Hid(Happened):
    tag = "hid"


@record
class Appeared(Happened):
    tag = "appeared"


@record
class Fogged(Happened):
    """An NPC counts as hidden until `Noticed`, being under the fog and never yet seen."""

    tag = "fogged"


@record
class Noticed(Happened):
    tag = "noticed"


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
