"""What can be wrong with a map's file."""

from enum import StrEnum, auto


class MapFault(StrEnum):
    """By the time that it leaves `load_map`, each has the fact `path`."""

    MAP_MISSING = auto()
    """With the `shipped` names."""
    MAP_TOO_HEAVY = auto()
    """With `most`, in bytes."""
    MAP_NOT_TEXT = auto()
    MAP_IS_PICTURE = auto()
    MAP_IS_TOML = auto()
    MAP_FOREIGN = auto()
    """With the `program` whose format it is."""
    MAP_EMPTY = auto()
    MAP_TOO_LARGE = auto()
    """With `width`, `height` and `most`."""
    MAP_UNKNOWN_LETTER = auto()
    """With the `letter`, its `square`, and its `line` in the file."""
    MAP_BAD_JSON = auto()
    """With `line` and `column`."""
    MAP_CUT_SHORT = auto()
    MAP_NOT_A_DUNGEON = auto()
    MAP_BAD_DUNGEON = auto()
    """With the `program`, the `key` of the list at fault, and the item's `number`, from 1."""
