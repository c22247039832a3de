"""What happens on a map. These are stored as those of `events` are."""

from attrs import frozen

from engine.model.events import Event, Happened
from engine.model.map import Grid
from engine.model.types import Count, Who
from engine.rules.geometry.squares import Facing, Square


@frozen(repr=False, eq=False)
class MapLaid(Event):
    """The figures come off and what was explored is forgotten. The fog stays as it was."""

    tag = "map_laid"
    grid: Grid | None = None


@frozen(repr=False, eq=False)
class FigurePut(Happened):
    tag = "figure_put"
    at: Square | None = None
    """None takes it off."""
    facing: Facing = "north"


@frozen(repr=False, eq=False)
class Moved(Happened):
    """A walk on the map. The players' copy has neither start nor length, nor an unseen end."""

    tag = "moved"
    start: Square | None = None
    end: Square | None = None
    squares: Count = 0
    facing: Facing = "north"
    stopped: bool = False
    """Whether it fell short, because someone unseen stood where it would have ended."""


@frozen(repr=False, eq=False)
class Turned(Happened):
    tag = "turned"
    facing: Facing
    attacking: bool = False


@frozen(repr=False, eq=False)
class DoorMoved(Event):
    tag = "door_moved"
    square: Square
    open: bool
    secret: bool = False
    """Whether it was a secret door until now."""
    by: Who | None = None


@frozen(repr=False, eq=False)
class Painted(Event):
    tag = "painted"
    first: Square
    last: Square
    kind: str
    """A map file's letter."""


@frozen(repr=False, eq=False)
class FogSet(Event):
    tag = "fog_set"
    on: bool


@frozen(repr=False, eq=False)
class Explored(Event):
    tag = "explored"
    squares: str
    """Those that have just become known, as rectangles: `A1:F4 G2`."""


@frozen(repr=False, eq=False)
class Sighted(Event):
    """NPCs seen for the first time under the fog."""

    tag = "sighted"
    people: tuple[Who, ...]
