"""The map in words: kinds of square, facings, directions, ranges, and what is on a square."""

from engine.model.map import KnownMark, Mark
from engine.model.state import State
from engine.queries.map import occupants
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Direction, Facing, Square
from engine.rules.pools import Range
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import dotted, listed
from presentation.phrases import box_count, side_name, with_details
from presentation.standing import both_names, marks

_SQUARES = {
    ground.FLOOR: N_("floor"),
    ground.LOW: N_("low obstacle"),
    ground.WALL: N_("wall"),
    ground.DOOR: N_("shut door"),
    ground.OPEN_DOOR: N_("open door"),
    ground.SECRET_DOOR: N_("secret door"),
    ground.LOCKED_DOOR: N_("locked door"),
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


def mark_text(mark: Mark) -> str:
    """`pit (3 boxes, once, hidden)`."""
    if isinstance(mark, KnownMark):
        return with_details(mark.name, [_("dangerous") if mark.hurt else ""])
    turns = mark.sequences
    details = [
        box_count(mark.hurt) if mark.hurt else "",
        _("once") if mark.once else "",
        ngettext("{count} sequence", "{count} sequences", turns).format(count=turns)
        if turns
        else "",
        _("hidden") if mark.hidden else "",
    ]
    return with_details(mark.name, details)


def mark_place(mark: Mark) -> str:
    """`C3:D4`, or `C3 (radius 2)`."""
    if not mark.radius:
        return listed(mark.squares.split(), 4)
    radius = _("radius {radius}").format(radius=mark.radius)
    return with_details(":".join(map(str, mark.corners)), [radius])


def square_text(state: State, square: Square) -> str:
    """`G6 · floor · fire (2 boxes) · Garde 2, guet, facing west`"""
    map = state.scene.map
    if map is None:
        return ""
    people = [
        commas(
            both_names(state, who),
            side_name(state.characters[who].side),
            _("out") if state.track(who).out else facing_name(map.figures[who].facing),
            *marks(state, state.characters[who]),
        )
        for who in occupants(state, square)
    ]
    return dotted(
        str(square),
        square_name(map.grid.ground[square]),
        _("entrance") if square == map.entrance else "",
        *(mark_text(mark) for mark in map.marks if square in mark.area),
        *people,
    )


def label_text(state: State, square: Square) -> str:
    """The GM's notes on that square."""
    labels = state.scene.map.grid.labels if state.scene.map else ()
    return dotted(*(label.text for label in labels if label.at == square))
