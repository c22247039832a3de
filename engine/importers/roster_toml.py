"""A roster in TOML: one `[[character]]` table for each sheet. An adventure adds `[[scene]]`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Final

from engine.base.text import nearest
from engine.model.sheet import Sheet
from engine.sheets.faults import Fault, RawScene, RawSheet, SheetFault, excerpt
from engine.sheets.toml import assignment, inline, read_toml
from engine.sheets.words import squeeze
from engine.sheets.write import sheet_as_table

_HEADINGS: Final = ("character", "personnage", "characters", "personnages")
_SCENES: Final = ("scene", "scenes")
_CLOCKS: Final = ("clock", "clocks", "horloge", "horloges")
_START: Final = re.compile(
    r"""^[^\S\n]*+(?P<open>\[*+)[ "']*+(?P<key>[^\n=.\]"'#]++)["' ]*+"""
    r"""(?:(?P<end>[=\]])|\.[ "']*+(?P<part>[^\n=.\]"']*+))""",
    re.MULTILINE,
)
"""A line that begins with a heading or with a key."""


def toml_records(text: str) -> Iterator[RawSheet | RawScene | Fault]:
    document = read_toml(text)
    blocks, source = _blocks(text), text.split("\n")
    starts = sorted(block[""] for found in blocks.values() for block in found)
    ends = dict(pairwise([*starts, len(source) + 1]))
    for heading, content in document.items():
        found = blocks.get(heading, [])
        line = found[0][""] if found else 0
        if squeeze(heading) not in _HEADINGS + _SCENES + _CLOCKS:
            near = tuple(nearest(heading, (*_HEADINGS[:2], "scene", "clock"), 1))
            yield Fault(SheetFault.NOT_A_CHARACTER, excerpt(heading), near, line=line)
            continue
        tables = content if isinstance(content, list) else [content]
        for at, table in enumerate(tables):
            lines = found[at] if len(found) == len(tables) else {"": line}
            start = lines[""]
            own = source[start - 1 : ends[start] - 1] if start else ()
            if squeeze(heading) not in _HEADINGS:
                yield RawScene(table, start, lines, own, is_clock=squeeze(heading) in _CLOCKS)
            elif isinstance(table, dict):
                yield RawSheet(list(table.items()), line=start, lines=lines, source=own)
            else:
                yield Fault(SheetFault.NOT_A_CHARACTER, excerpt(table), line=line)


def _blocks(text: str) -> dict[str, list[dict[str, int]]]:
    """Under each heading, the lines of each table's keys; that of the table itself is under "".

    The parser keeps no positions, so they are sought again here, for messages only.
    """
    blocks: dict[str, list[dict[str, int]]] = {}
    block: dict[str, int] | None = None
    line, counted = 1, 0
    for start in _START.finditer(text):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        key, part = start["key"].strip(), (start["part"] or "").strip()
        if start["open"] and start["end"]:
            block = {"": line}
            blocks.setdefault(key, []).append(block)
        elif block is None:
            blocks.setdefault(key, [{"": line}])
        elif start["open"]:
            block.setdefault(part, line)
        else:
            block.setdefault(key, line)
            block.setdefault(f"{key}.{part}", line)
    return blocks


def toml_text(sheets: Iterable[Sheet]) -> str:
    return "\n".join("".join(f"{line}\n" for line in _lines(sheet)) for sheet in sheets)


def _lines(sheet: Sheet) -> Iterator[str]:
    yield "[[character]]"
    for key, value in sheet_as_table(sheet).items():
        if key == "talents":
            yield from (f"talents.{assignment(*group)}" for group in value.items())
        elif key in ("weapons", "gear") and len(value) > 1:
            yield from (f"{key} = [", *(f"  {inline(each)}," for each in value), "]")
        else:
            yield assignment(key, value)
