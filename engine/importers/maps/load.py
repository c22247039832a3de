"""From what the GM typed after `map` to a grid: a size, a shipped map's name, or a path."""

import json
import os
import re
from pathlib import Path
from typing import Final, NamedTuple

from attrs import evolve

from engine.base import limits
from engine.base.paths import typed_path
from engine.base.refusal import Refusal
from engine.base.text import harmless, match_key
from engine.importers.maps.dungeon import read_donjon, read_one_page
from engine.importers.maps.faults import MapFault
from engine.importers.maps.text import check_size, read_text_map
from engine.model.map import SHIPPED_MAPS, Grid
from engine.rules.geometry.ground import FLOOR, LETTERS
from engine.storage.disk import open_regular, refusing

MOST_BYTES: Final = 1_000_000

_SIZE: Final = re.compile(r"(\d{1,9})\s*[x×*]\s*(\d{1,9})", re.IGNORECASE)
_PICTURES: Final = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"%PDF", b"<svg")
_FOREIGN: Final = {
    "Universal VTT": (
        (".dd2vtt", ".df2vtt", ".uvtt"),
        re.compile(rb'"(pixels_per_grid|line_of_sight)"\s*:'),
    ),
    "Tiled": (
        (".tmx", ".tmj"),
        re.compile(rb'"(tiledversion|tilewidth|tilesets)"\s*:|<map\s[^<>]{0,500}tilewidth='),
    ),
}
"""By program, its files' suffixes and what only they hold."""
_JSON_OBJECT: Final = re.compile(r'\{\s*"')
_FENCE: Final = re.compile(r"^```\w*$", re.MULTILINE)
"""Comes along when a map is copied from a chat or a forum."""
_TOML: Final = re.compile(r"^[ \t]*\[\[ *\w+ *\]\]", re.MULTILINE)


class LoadedMap(NamedTuple):
    grid: Grid
    fog: bool = False
    """Whether it is a generator's dungeon, which a phone would show whole if it were laid bare."""


def find_map(source: str) -> LoadedMap:
    """A file of that name wins over a shipped map. Raises Refusal."""
    path = typed_path(source)
    if size := _SIZE.fullmatch(str(path)):
        width, height = map(int, size.groups())
        try:
            check_size(width, height)
        except Refusal as refusal:
            raise _naming(refusal, path) from None
        return LoadedMap(Grid(rows=(FLOOR * width,) * height))
    if not os.path.isfile(path):  # noqa: PTH113  Unlike pathlib's, it never raises.
        for english, french in SHIPPED_MAPS.items():
            if (name := match_key(str(path))) in (english, french):
                grid = read_map(Path(__file__).parent / "shipped" / f"{english}.txt")
                return LoadedMap(evolve(grid, title=name.capitalize()))
    return _read(path)


def map_from(text: str, folder: Path) -> LoadedMap:
    """A scene's map: its rows, or on one line whatever `map` takes. A path starts at `folder`."""
    source = text.strip()
    if "\n" in source or not source.strip(LETTERS + "~ "):
        return LoadedMap(Grid(rows=read_text_map(text).rows))
    path = folder / typed_path(source)
    return find_map(str(path) if os.path.isfile(path) else source)  # noqa: PTH113


def read_map(path: Path) -> Grid:
    return _read(path).grid


def _read(path: Path) -> LoadedMap:
    """The content tells the format. The title is the dungeon's, or else the file's name."""
    try:
        grid, fog = _parsed(_text(path))
    except Refusal as refusal:
        raise _naming(refusal, path) from None
    return LoadedMap(evolve(grid, title=grid.title or harmless(path.stem)[: limits.NAME]), fog)


def resembles_map(path: Path) -> bool:
    """Whether a file is meant as a map, sound or not, rather than as a roster or a campaign."""
    try:
        text = _text(path).lstrip()
    except Refusal as refusal:
        return refusal.code in (MapFault.MAP_FOREIGN, MapFault.MAP_IS_PICTURE)
    drawn = "".join(text[:10_000].split())
    mostly_squares = sum(map(drawn.count, LETTERS + "~")) > 0.75 * len(drawn)
    return (mostly_squares and not _TOML.search(text)) or bool(_JSON_OBJECT.match(text))


def _naming(refusal: Refusal, path: Path) -> Refusal:
    return Refusal(refusal.code, **{**refusal.facts, "path": path})


def _text(path: Path) -> str:
    """Its lines end in a bare line feed."""
    if not os.path.lexists(path):
        raise Refusal(MapFault.MAP_MISSING, shipped=SHIPPED_MAPS)
    with open_regular(path) as file, refusing(path):
        data = file.read(MOST_BYTES + 1)
    for program, (suffixes, mark) in _FOREIGN.items():
        if path.suffix.lower() in suffixes or mark.search(data):
            raise Refusal(MapFault.MAP_FOREIGN, program=program)
    if data.startswith(_PICTURES) or path.suffix.lower() == ".svg":
        raise Refusal(MapFault.MAP_IS_PICTURE)
    if len(data) > MOST_BYTES:
        raise Refusal(MapFault.MAP_TOO_HEAVY, most=MOST_BYTES)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise Refusal(MapFault.MAP_NOT_TEXT) from None
    return _FENCE.sub("", re.sub(r"\r\r\n|\r\n?", "\n", text.rstrip("\0\x1a")))


def _parsed(text: str) -> LoadedMap:
    if _TOML.search(text):
        raise Refusal(MapFault.MAP_IS_TOML)
    if not text.lstrip().startswith(("{", "[")) and not re.search('"(rects|cells)"', text):
        return LoadedMap(Grid(rows=read_text_map(text).rows))
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        # Nothing closes after the fault: a download that stopped, even within a word.
        if error.msg.startswith("Unterminated") or not re.search(r"[]},]", text[error.pos :]):
            raise Refusal(MapFault.MAP_CUT_SHORT) from None
        raise Refusal(MapFault.MAP_BAD_JSON, line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal(MapFault.MAP_NOT_A_DUNGEON) from None
    if not isinstance(data, dict) or not data.keys() & {"rects", "cells"}:
        raise Refusal(MapFault.MAP_NOT_A_DUNGEON)
    return LoadedMap(read_one_page(data) if "rects" in data else read_donjon(data), fog=True)
