"""What has no meaning on a map, so that `force` cannot help. The rest is in `Rule`."""

from enum import StrEnum, auto


class MapImpossible(StrEnum):
    NO_MAP = auto()
    MAP_DAMAGED = auto()
    NOT_ON_MAP = auto()
    """With `who`."""
    OFF_THE_MAP = auto()
    """With `square`, and the map's `last` one."""
    UNEXPLORED = auto()
    """With `square`."""
    BLOCKED = auto()
    """With `square`, and its `letter`."""
    DOES_NOT_FIT = auto()
    """With `who`, `square` and their `side`."""
    OCCUPIED = auto()
    """With `square`, and `who` is on it."""
    NO_ROOM = auto()
    """With `who` and `square`."""
    NOBODY_SEES = auto()
    """With `who`."""
    WALK_TO_SELF = auto()
    """With `who`."""
    TWO_DESTINATIONS = auto()
    NO_DOOR = auto()
    """With `square`."""
    DOOR_TOO_FAR = auto()
    """With `who` and `square`."""
    MAP_DECIDES = auto()
    """With the `option` that a seat gave."""
    DOOR_AS_WISHED = auto()
    """With `square`, and whether it is `open`."""
    LOCKED = auto()
    """With `square`."""
    MARK_TAKEN = auto()
    """With its `name`."""
    NO_SUCH_MARK = auto()
    """With its `name`, and those `known`."""
    TOO_MANY_MARKS = auto()
    """With the `most`."""
    NO_MARCHER = auto()
    MARCH_IN_FIGHT = auto()
    SQUARE_AND_TARGETS = auto()
    NO_RADIUS = auto()
    """With the `weapon`."""
