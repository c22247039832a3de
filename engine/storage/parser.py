"""One entry's text made into an Entry.

Most lines of a campaign come back again and again: the same people end the same turns. So a step
that is still laid out as it was written is read line by line, and each distinct command or event
is parsed once and then shared. Anything else, and anything wrong, goes through a full parse.
"""

import re
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

import rtoml

from engine.model.commands import Command
from engine.model.entries import Entry, Played, Step
from engine.model.events import Event
from engine.storage.codec import Table, entry_from, structure
from engine.storage.faults import Flaw, Flawed
from engine.storage.layout import FORMAT
from engine.storage.outline import line_at

_USUAL_STEP = re.compile(
    rb"\[\[log\]\]\r?\n"
    rb"serial = ([1-9]\d{0,8})\r?\n"
    rb'kind = "step"\r?\n'
    rb"time = (2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(?:Z|[+-][01]\d:[0-5]\d))\r?\n"
    rb"command = (\{.*\})\r?\n"
    rb"(?:events = \[\r?\n((?:  \{.*\},\r?\n)*)\]\r?\n)?"
    rb"(typed = true\r?\n)?"
    rb"(seated = true\r?\n)?"
    rb'(?:tap = "([0-9a-f]+)"\r?\n)?'
    rb"\[log\.end\](?:\r?\n)*"
)
_MARKS = {n: {"log": [{"kind": f"format-{n}", "end": {}}]} for n in range(2, FORMAT + 1)}
_REMEMBERED = 8192


def parse_entry(data: bytes) -> Entry:
    """Raises Flawed."""
    if usual := _USUAL_STEP.fullmatch(data):
        serial, time, command, events, typed, seated, tap = usual.groups(b"")
        try:
            step = Step(
                command=_command(command),
                events=tuple(map(_event, events.splitlines())),
                time=datetime.fromisoformat(time.decode()),
                typed=bool(typed),
                seated=bool(seated),
            )
        except (Flawed, ValueError):
            return _parse_fully(data)
        return Played(serial=int(serial), step=step, tap=tap.decode())
    return _parse_fully(data)


def upgrade_in(data: bytes) -> int:
    """The format that this mark raises a file to, or 0 if it is no mark. Raises Flawed."""
    if data.find(b"format-") < 0:  # Much quicker than `in`, which first tries it as a number.
        return 0
    found = parse_toml(data)
    return next((number for number, mark in _MARKS.items() if found == mark), 0)


def parse_toml(data: bytes) -> Table:
    """Raises Flawed."""
    try:
        return rtoml.loads(data.decode())
    except UnicodeDecodeError as error:
        raise Flawed(Flaw.ENCODING, line=line_at(data, error.start)) from None
    except ValueError as error:  # rtoml's own, or a date that Python cannot hold.
        found = re.search(r"at line (\d+)", str(error))
        raise Flawed(Flaw.SYNTAX, line=int(found[1]) if found else 0) from None


def _parse_fully(data: bytes) -> Entry:
    document = parse_toml(data)
    tables = document.pop("log", None)
    if document:
        raise Flawed(Flaw.UNKNOWN_KEY, min(document))
    if not isinstance(tables, list) or len(tables) != 1:
        raise Flawed(Flaw.SYNTAX)
    closing = tables[0].pop("end", None)
    if not isinstance(closing, dict):
        raise Flawed(Flaw.UNCLOSED)
    if closing:
        raise Flawed(Flaw.UNKNOWN_KEY, min(closing))
    return entry_from(tables[0])


def _parse_line(base: type, line: bytes) -> Any:
    """Raises Flawed or ValueError unless the line holds exactly one sound table."""
    # With a last item of our own, a comment in the line cannot go unnoticed.
    table, _ = parse_toml(b"v = [%b, 0]" % line.removesuffix(b","))["v"]
    return structure(table, base)


_command = lru_cache(_REMEMBERED)(partial(_parse_line, Command))
_event = lru_cache(_REMEMBERED)(partial(_parse_line, Event))
