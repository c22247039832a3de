"""The JSON that two dungeon generators export: Watabou's One Page Dungeon, and donjon."""

import math
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Refusal
from engine.importers.maps.faults import MapFault
from engine.importers.maps.text import check_size
from engine.model.map import Grid, Label
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import DOOR, FLOOR, LOCKED_DOOR, SECRET_DOOR, WALL
from engine.rules.geometry.squares import Square
from engine.sheets.values import tidy

_DOORS: Final = {1: DOOR, 4: DOOR, 5: DOOR, 6: SECRET_DOOR, 7: DOOR}
"""By type. The others are arches, stairs and the like."""
_WATER: Final = "1"
_DONJON_DOORS: Final = {
    "secret": SECRET_DOOR,
    "locked": LOCKED_DOOR,
    "door": DOOR,
    "trapped": DOOR,
    "portcullis": DOOR,
}
"""By the name of a cell's bit. The first that it has decides."""
_MISREAD: Final = (AttributeError, KeyError, TypeError, ValueError, OverflowError)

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


def read_one_page(data: Mapping[str, Any]) -> Grid:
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


def read_donjon(data: Mapping[str, Any]) -> Grid:
    try:
        bits = {
            name: _whole(data["cell_bit"][name]) for name in ("room", "corridor", *_DONJON_DOORS)
        }
    except _MISREAD:
        raise _bad(data, "cell_bit", 1) from None

    def letter(cell: Any) -> str:
        if not (cell := _whole(cell)) & (bits["room"] | bits["corridor"]):
            return WALL
        return next((door for name, door in _DONJON_DOORS.items() if cell & bits[name]), FLOOR)

    widths = _each(data, "cells", len)
    check_size(max(widths, default=0), len(widths))
    if min(widths) < max(widths):
        raise _bad(data, "cells", widths.index(min(widths)) + 1)
    grid = Grid(rows=tuple(_each(data, "cells", lambda row: "".join(map(letter, row)))))
    found = _each(data, "rooms", _room_labels) + _each(data, "corridor_features", _feature_labels)
    settings = data["settings"] if isinstance(data.get("settings"), dict) else {}
    try:
        margin = _margin(settings, grid)
    except _MISREAD:
        raise _bad(data, "settings", 1) from None
    moved = (
        Label(Square(label.at.column + margin, label.at.row + margin), label.text)
        for some in found
        for label in some
    )
    # A door between two rooms is listed by both.
    labels = dict.fromkeys(label for label in moved if label.at in grid.ground)
    return evolve(grid, title=_text(settings.get("name"), limits.NAME), labels=tuple(labels))


def _margin(settings: Mapping[str, Any], grid: Grid) -> int:
    """With a peripheral egress donjon pads its cells on every side, but not its rooms or doors."""
    if settings.get("bleed"):
        return _whole(int(settings["bleed"]))
    rows = int(settings.get("n_rows") or grid.height)
    return max(0, (grid.height - rows) // 2)


def _room_labels(room: Any) -> list[Label]:
    """Its summary, in its middle, and the traps on its doors. donjon's room 0 is null."""
    if not room:
        return []
    middle = {
        "col": (room["west"] + room["east"]) // 2,
        "row": (room["north"] + room["south"]) // 2,
    }
    summary = (room.get("contents") or {}).get("summary")
    doors = (door for side in (room.get("doors") or {}).values() for door in side)
    trapped = (door for door in doors if door.get("trap") or door.get("type") == "trapped")
    return [
        *([_label(middle, f"{room['id']}. {summary}")] if summary else []),
        *(
            _label(door, ": ".join(filter(None, map(door.get, ("desc", "trap")))))
            for door in trapped
        ),
    ]


def _feature_labels(feature: Any) -> list[Label]:
    text = feature.get("summary") or feature.get("detail")
    return [_label(mark, text) for mark in feature.get("marks") or () if text]


def _label(place: Any, text: object) -> Label:
    return Label(Square(_whole(place["col"]), _whole(place["row"])), _text(text, limits.LINE // 2))


def _bad(data: Mapping[str, Any], key: str, number: int) -> Refusal:
    program = "One Page Dungeon" if "rects" in data else "donjon"
    return Refusal(MapFault.MAP_BAD_DUNGEON, program=program, key=key, number=number)


def _each(data: Mapping[str, Any], key: str, read: Callable[[Any], _Item]) -> list[_Item]:
    listed = data.get(key) or ()
    items: list[_Item] = []
    try:
        for item in listed.values() if isinstance(listed, dict) else listed:
            items.append(read(item))
    except _MISREAD:
        raise _bad(data, key, len(items) + 1) from None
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
    """Of 32 bits at most, all of which a cell of donjon's uses."""
    if isinstance(value, bool) or value != int(value) or abs(value) >= 2**32:
        raise ValueError(value)
    return int(value)


def _text(value: object, most: int) -> str:
    return "" if value is None else tidy(str(value)[:most])
