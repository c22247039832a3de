"""Finding a campaign's parts in its bytes, without parsing them: header, entries, torn end."""

import codecs
import re
from pathlib import Path
from typing import Final

from engine.base.refusal import Refusal
from engine.storage.faults import FileFault
from engine.storage.layout import FORMAT, HEADER, OPENING

HEAD_BYTES: Final = 1 << 16
"""Enough of a file to tell what it is."""

_PROGRAM = re.compile(r"""^[ \t]*["']?program["']?[ \t]*=[ \t]*["']aubaine["']""", re.MULTILINE)
_FORMAT = re.compile(r"^[ \t]*format[ \t]*=[ \t]*([0-9]{1,18})\b", re.MULTILINE)
_ROSTER = re.compile(r"^[ \t]*\[\[[ \t]*(character|personnage)", re.MULTILINE | re.IGNORECASE)
_CUT_TIME = re.compile(rb"t|ti|tim|time ?|time = ?[-0-9T:.]*")
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

# Each takes the spaces and quotes that TOML allows and an editor might add.
_LOG = rb"""[ \t]*["']?log["']?[ \t]*"""
_END = rb"""[ \t]*["']?end["']?[ \t]*"""
_OPENING = rb"\n(?P<opening>[ \t]*\[\[%b\]\])" % _LOG
_CLOSING = re.compile(rb"\n(?:[ \t]*\[%b\.%b\]|%b=[ \t]*\{ *\})" % (_LOG, _END, _END))

_STRINGS_AND_COMMENTS = (
    rb'"""(?:[^\\]|\\.)*?"{3,5}',
    rb"'''.*?'{3,5}",
    rb'"(?:[^"\\\n]|\\.)*+"',
    rb"'[^'\n]*'",
    rb"#[^\n]*",
)
_OPENINGS = re.compile(_OPENING)
_OPENINGS_AMID_STRINGS = re.compile(b"|".join((_OPENING, *_STRINGS_AND_COMMENTS)), re.DOTALL)


def claims_campaign(head: bytes) -> bool:
    return is_cut_header(head) or _PROGRAM.search(_roughly(head)) is not None


def resembles_campaign(head: bytes) -> bool:
    """Whether these bytes begin a campaign, even one that has lost its header."""
    return claims_campaign(head) or _OPENINGS.search(b"\n" + head) is not None


def is_cut_header(data: bytes) -> bool:
    if data.startswith(HEADER):
        return _CUT_TIME.fullmatch(data, len(HEADER)) is not None
    return 0 < len(data) < len(HEADER.rstrip()) and HEADER.startswith(data)


def check_head(path: Path, head: bytes) -> None:
    """Refuse what is not a campaign that this release can read, before the rest is even read."""
    text = _roughly(head)
    if not head:
        raise Refusal(FileFault.FILE_EMPTY, path=path)
    if not claims_campaign(head):
        roster = path.suffix.lower() in (".csv", ".tsv") or _ROSTER.search(text)
        raise Refusal(FileFault.IS_A_ROSTER if roster else FileFault.NOT_A_CAMPAIGN, path=path)
    if head.startswith(_UTF16):
        raise Refusal(FileFault.NOT_UTF8, path=path)
    if (found := _FORMAT.search(text)) and int(found[1]) > FORMAT:
        raise Refusal(FileFault.NEWER_FORMAT, path=path, format=int(found[1]))


def cuts(data: bytes, start: int) -> list[int]:
    """Where each whole entry from `start` on begins, and lastly where they end.

    Whatever lies beyond that is a torn end.
    """
    # Only an editor makes strings of several lines, and stepping over strings is slow.
    edited = data.find(b'"""', start) >= 0 or data.find(b"'''", start) >= 0
    matches = (_OPENINGS_AMID_STRINGS if edited else _OPENINGS).finditer(data, max(0, start - 1))
    openings = [match.start("opening") for match in matches if match.lastgroup]
    if openings and not _CLOSING.search(data, openings[-1]):
        return openings
    last = openings[-1] if openings else start
    return [*openings, last + _before_stub(data[last:])]


def line_at(data: bytes, offset: int) -> int:
    return data.count(b"\n", 0, offset) + 1


def _before_stub(tail: bytes) -> int:
    """Where `tail` ends, less a cut `[[log]]` line or the zeros that a power cut may leave."""
    written = tail.rstrip(b"\0 \t\r\n")
    last_line = written.rpartition(b"\n")[2]
    if last_line and OPENING.startswith(last_line):
        return len(written) - len(last_line)
    zeros = tail.find(b"\0", len(written))
    return len(tail) if zeros < 0 else zeros


def _roughly(head: bytes) -> str:
    return head.decode("utf-16" if head.startswith(_UTF16) else "utf-8-sig", errors="replace")
