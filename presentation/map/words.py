"""The names of kinds of square, facings, directions and ranges."""

from engine.rules.geometry import ground
from engine.rules.geometry.squares import Direction, Facing
from engine.rules.pools import Range
from presentation.base.i18n import N_, _, ngettext

_SQUARES = {
    ground.FLOOR: N_("floor"),
    ground.LOW: N_("low obstacle"),
    ground.WALL: N_("wall"),
    ground.DOOR: N_("shut door"),
    ground.OPEN_DOOR: N_("open door"),
    ground.SECRET_DOOR: N_("secret door"),
    ground.UNKNOWN: N_("unexplored"),
}
_FACINGS = {
    "north": N_("facing north"),
    "east": N_("facing east"),
    "south": N_("facing south"),
    "west": N_("facing west"),
}
_DIRECTIONS = {
    "front": N_("from the front"),
    "left": N_("from the left"),
    "right": N_("from the right"),
    "back": N_("from behind"),
}
_RANGES = {"short": N_("short range"), "medium": N_("medium range"), "long": N_("long range")}


def square_name(letter: str) -> str:
    return _(_SQUARES[letter]) if letter in _SQUARES else terrain_name(int(letter))


def terrain_name(dice: int) -> str:
    text = ngettext("terrain: −{count} die", "terrain: −{count} dice", dice)
    return text.format(count=dice)


def facing_name(facing: Facing) -> str:
    return _(_FACINGS[facing])


def direction_name(direction: Direction) -> str:
    return _(_DIRECTIONS[direction])


def range_name(range: Range) -> str:
    return _(_RANGES[range])


def square_count(count: int) -> str:
    return ngettext("{count} square", "{count} squares", count).format(count=count)


def size_text(width: int, height: int) -> str:
    return f"{width} × {height}"


def commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))
