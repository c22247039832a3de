"""Changes to scenes, line-ups and groups."""

from attrs import frozen

from engine.model.events.base import Event, Happened
from engine.model.lineup import Member
from engine.model.map import Grid
from engine.model.types import Count, Who


@frozen(repr=False, eq=False)
class SceneOpened(Event):
    """The GM went to a scene, making it if need be."""

    tag = "scene_opened"
    name: str = ""


@frozen(repr=False, eq=False)
class Focused(Event):
    """The events that follow are another scene's. A step ends in the scene that the GM is on."""

    tag = "focused"
    scene: str = ""


@frozen(repr=False, eq=False)
class Sent(Happened):
    """Left this scene, keeping everything. `Arrived` follows, in the other."""

    tag = "sent"
    to: str = ""


@frozen(repr=False, eq=False)
class Arrived(Happened):
    tag = "arrived"


@frozen(repr=False, eq=False)
class Joined(Happened):
    tag = "joined"
    origin: Who | None = None
    number: Count = 0
    side: str = ""
    hidden: bool = False
    group: str = ""


@frozen(repr=False, eq=False)
class Left(Happened):
    tag = "left"


@frozen(repr=False, eq=False)
class Hid(Happened):
    tag = "hid"


@frozen(repr=False, eq=False)
class Appeared(Happened):
    tag = "appeared"


@frozen(repr=False, eq=False)
class Fogged(Happened):
    """An NPC counts as hidden until `Noticed`, being under the fog and never yet seen."""

    tag = "fogged"


@frozen(repr=False, eq=False)
class Noticed(Happened):
    tag = "noticed"


@frozen(repr=False, eq=False)
class Grouped(Happened):
    tag = "grouped"
    group: str = ""
    """Empty for someone who leaves theirs."""


@frozen(repr=False, eq=False)
class Prepared(Event):
    tag = "prepared"
    title: str
    members: tuple[Member, ...]
    grid: Grid | None = None
    fog: bool = False
