"""The JSON that Watabou's One Page Dungeon exports."""

import math
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import harmless
from engine.importers.maps.faults import MapFault
from engine.importers.maps.text import check_size
from engine.model.map import Grid, Label
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import DOOR, FLOOR, SECRET_DOOR, WALL
from engine.rules.geometry.squares import Square

_DOORS: Final = {1: DOOR, 4: DOOR, 5: DOOR, 6: SECRET_DOOR, 7: DOOR}
"""By type. The others are arches, stairs and the like."""
_WATER: Final = "1"

_Item = TypeVar("_Item")


class _Patch(NamedTuple):
    """A rectangle of one letter, in the file's coordinates."""

    x: int
    y: int
    width: int
    height: int
    letter: str


class _Note(NamedTuple):
    x: int
    y: int
    ref: str
    text: str


def read_dungeon(data: Mapping[str, Any]) -> Grid:
    rooms, doors = _each(data, "rects", _room), _each(data, "doors", _door)
    if not rooms:
        raise Refusal(MapFault.MAP_EMPTY)
    left = min(patch.x for patch in rooms + doors) - 1
    top = min(patch.y for patch in rooms + doors) - 1
    width = max(patch.x + patch.width for patch in rooms + doors) + 1 - left
    height = max(patch.y + patch.height for patch in rooms + doors) + 1 - top
    check_size(width, height)

    floor = Area()
    for x, y, across, down, _letter in rooms:
        first = Square(x - left, y - top)
        floor |= Area.rectangle(first, Square(first.column + across - 1, first.row + down - 1))
    bits = map(floor.row, range(height))
    rows = [[FLOOR if row >> column & 1 else WALL for column in range(width)] for row in bits]
    for door in doors:
        rows[door.y - top][door.x - left] = door.letter
    for x, y in _each(data, "water", _water):
        if 0 <= x - left < width and 0 <= y - top < height and rows[y - top][x - left] == FLOOR:
            rows[y - top][x - left] = _WATER

    def label(note: _Note) -> Label:
        column, row = min(max(note.x - left, 0), width - 1), min(max(note.y - top, 0), height - 1)
        return Label(Square(column, row), f"{note.ref}. {note.text}" if note.ref else note.text)

    notes = [note for note in _each(data, "notes", _note) if note.text]
    notes.sort(key=lambda note: (len(note.ref), note.ref))
    title = _text(data.get("title"), limits.NAME)
    return Grid(rows=tuple(map("".join, rows)), title=title, labels=tuple(map(label, notes)))


def _each(data: Mapping[str, Any], key: str, read: Callable[[Any], _Item]) -> list[_Item]:
    items: list[_Item] = []
    try:
        for item in data.get(key) or ():
            items.append(read(item))
    except (KeyError, TypeError, ValueError, OverflowError):
        raise Refusal(MapFault.MAP_BAD_DUNGEON, key=key, number=len(items) + 1) from None
    return items


def _room(item: Any) -> _Patch:
    x, y, width, height = (_whole(item[key]) for key in "xywh")
    if min(width, height) < 1:
        raise ValueError(item)
    return _Patch(x, y, width, height, FLOOR)


def _door(item: Any) -> _Patch:
    x, y = _whole(item["x"]), _whole(item["y"])
    return _Patch(x, y, 1, 1, _DOORS.get(_whole(item.get("type", 0)), FLOOR))


def _water(item: Any) -> tuple[int, int]:
    return _whole(item["x"]), _whole(item["y"])


def _note(item: Any) -> _Note:
    """Its position is a point, such as the middle of a room."""
    x, y = (math.floor(item["pos"][key]) for key in "xy")
    return _Note(x, y, _text(item.get("ref"), limits.NAME), _text(item["text"], limits.LINE // 2))


def _whole(value: Any) -> int:
    if isinstance(value, bool) or value != int(value) or abs(value) > 10**9:
        raise ValueError(value)
    return int(value)


def _text(value: object, most: int) -> str:
    return "" if value is None else harmless(str(value)[:most]).strip()
