"""What happens on a map."""

from typing import Literal

from engine.base.record import record
from engine.model.events.base import Event, Happened
from engine.model.map import Grid, Mark
from engine.model.types import Count, Who
from engine.rules.geometry.squares import Facing, Square


@record
class MapLaid(Event):
    """The figures come off and what was explored is forgotten. The fog stays as it was."""

    tag = "map_laid"
    grid: Grid | None = None


@record
class FigurePut(Happened):
    tag = "figure_put"
    at: Square | None = None
    """None takes it off."""
    facing: Facing = "north"
    grew: bool = False
    """Whether it had to move, having grown too large for where it stood."""


@record
class Moved(Happened):
    """A walk on the map. The players' copy has neither start nor length, nor an unseen end."""

    tag = "moved"
    start: Square | None = None
    end: Square | None = None
    squares: Count = 0
    facing: Facing = "north"
    stopped: bool = False
    """Whether it fell short, because someone unseen stood where it would have ended."""
    march: Literal["arrived", "door", "trap", "sighting", "followed", "stayed"] | None = None
    """In a march: why its leader stopped, or what one of the others did."""
    via: tuple[Square, ...] = ()
    """Where the way of a player's character bends. It runs straight from each to the next."""


@record
class Turned(Happened):
    tag = "turned"
    facing: Facing
    attacking: bool = False


@record
class DoorMoved(Event):
    tag = "door_moved"
    square: Square
    open: bool
    secret: bool = False
    """Whether it was a secret door until now."""
    by: Who | None = None
    locked: bool = False
    """Whether it was locked until now."""


@record
class Painted(Event):
    tag = "painted"
    first: Square
    last: Square
    kind: str
    """A map file's letter."""


@record
class FogSet(Event):
    tag = "fog_set"
    on: bool


@record
class Explored(Event):
    tag = "explored"
    squares: str
    """Those that have just become known, as rectangles: `A1:F4 G2`."""
    rumoured: bool = False
    """Whether the GM showed them, with nobody seeing them."""


@record
class Sighted(Event):
    """NPCs seen for the first time under the fog."""

    tag = "sighted"
    people: tuple[Who, ...]


@record
class EntranceSet(Event):
    tag = "entrance_set"
    square: Square | None = None
    facing: Facing | None = None


@record
class Annotated(Event):
    """The GM's note on a square was written or, with no text, removed."""

    tag = "annotated"
    square: Square
    text: str = ""


@record
class Marked(Event):
    tag = "marked"
    mark: Mark


@record
class Sprung(Event):
    """A trap hurt someone in the players' sight, and is hidden no more."""

    tag = "sprung"
    name: str
    at: Square


@record
class Unmarked(Event):
    tag = "unmarked"
    name: str
    why: Literal["removed", "spent", "over"] = "removed"
