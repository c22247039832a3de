"""How a campaign is laid out as text: a field a line, and an event a line.

tomli-w spells the values. Its own layout would give a line to each name in a list and a heading to
each roll, and make an entry twice as long to scroll through.
"""

import re
from datetime import UTC, datetime
from typing import Any, Final

import tomli_w

from engine.model.entries import Entry
from engine.storage.codec import to_table

FORMAT: Final = 4
HEADER: Final = f'program = "aubaine"\nformat = {FORMAT}\n'.encode()
OPENING: Final = b"[[log]]"
CLOSING: Final = b"[log.end]"
UPGRADE: Final = b'\n%b\nkind = "format-%d"\n%b\n' % (OPENING, FORMAT, CLOSING)
"""Appended to an older file ahead of its first new entry. It has no serial and no effect.

An older release takes an unknown kind for a newer one's work, but an unknown field for damage.
"""

_WIDTH = 100
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def new_header() -> bytes:
    """With the microsecond of its making, which tells it from other campaigns."""
    return HEADER + f"time = {datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}\n".encode()


def entry_bytes(entry: Entry) -> bytes:
    """An entry as it is appended. Each text stays on one line, so none can pass for a heading."""
    fields = "".join(f"{_pair(key, value, '')}\n" for key, value in to_table(entry).items())
    return b"\n%b\n%b%b\n" % (OPENING, fields.encode(), CLOSING)


def literal(value: Any, indent: str = "") -> str:
    if isinstance(value, dict):
        pairs = ", ".join(_pair(key, item, indent) for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return _array(value, indent)
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds").replace("+00:00", "Z")
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _pair(key: str, value: Any, indent: str) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else literal(key)} = {literal(value, indent)}"


def _array(values: list[Any], indent: str) -> str:
    items = [literal(value, indent + "  ") for value in values]
    line = f"[{', '.join(items)}]"
    tables = [value for value in values if isinstance(value, dict)]
    if not tables or (len(line) <= _WIDTH and "tag" not in tables[0]):
        return line
    return "[\n" + "".join(f"{indent}  {item},\n" for item in items) + f"{indent}]"
