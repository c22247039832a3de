"""From a path to a roster's text, whichever program saved it."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from engine.base import limits
from engine.sheets.faults import Fault, SheetFault, Unfit
from engine.storage.outline import HEAD_BYTES, resembles_campaign

ARCHIVE: Final = b"PK\x03\x04"
"""How .xlsx and .ods files begin."""

_OLD_WORKBOOK: Final = b"\xd0\xcf\x11\xe0"
"""How .xls files begin, and workbooks that have a password."""
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY: Final = {"cp1252": "Windows-1252", "mac_roman": "Mac OS Roman", "cp850": "MS-DOS 850"}
"""What Excel calls CSV on Windows, on an older Mac, and for MS-DOS."""
_NOT_WINDOWS: Final = re.compile(rb"[\x82\x83\x87-\x8a\x8d-\x90]")
"""Common accents in the other two, and rare signs in Windows-1252."""
_FRENCH: Final = "àâçéèêëîïôùûœÉ"
_UTF8_ACCENT: Final = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x90-\xaf]")


class Decoded(NamedTuple):
    text: str
    assumed: str = ""
    """The name of the encoding, if that was not Unicode."""


def decode(data: bytes) -> Decoded:
    """A text file's content, each line ending in a bare line feed."""
    try:
        text, assumed = _decode(data)
    except UnicodeError:
        raise Unfit(Fault(SheetFault.ROSTER_NOT_TEXT)) from None
    text = text.rstrip("\0\x1a")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise Unfit(Fault(SheetFault.ROSTER_NOT_TEXT))
    return Decoded(with_line_feeds(text), assumed)


def with_line_feeds(text: str) -> str:
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))


def read_bytes(path: Path) -> bytes:
    """Raises Unfit for what cannot be a roster, before a large file has been read."""
    data = _read(path)
    if data.startswith(_OLD_WORKBOOK):
        raise Unfit(Fault(SheetFault.ROSTER_IS_WORKBOOK))
    if resembles_campaign(data[:HEAD_BYTES]):
        raise Unfit(Fault(SheetFault.ROSTER_IS_CAMPAIGN))
    if len(data) > limits.ROSTER_BYTES:
        raise Unfit(Fault(SheetFault.ROSTER_TOO_BIG, most=limits.ROSTER_BYTES))
    return data


def _read(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise Unfit(Fault(SheetFault.ROSTER_IS_FOLDER))
        if not stat.S_ISREG(mode):  # Opening a pipe would wait for a writer.
            raise Unfit(Fault(SheetFault.ROSTER_IS_SPECIAL))
        with path.open("rb") as file:
            return file.read(limits.ROSTER_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Unfit(Fault(SheetFault.ROSTER_MISSING)) from None
    except OSError as error:
        raise Unfit(Fault(SheetFault.ROSTER_UNREADABLE, os.strerror(error.errno or 0))) from None


def _decode(data: bytes) -> Decoded:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return Decoded(data.decode(encoding))
    # With no mark, UTF-16 shows in the zero that goes with each Latin letter.
    for encoding, halves in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if halves.count(0) * 2 > len(halves):
            return Decoded(data.decode(encoding))
    try:
        return Decoded(_unmangled(data.decode()))
    except UnicodeDecodeError as error:
        if data.startswith(codecs.BOM_UTF8) or _UTF8_ACCENT.search(data):
            line = data.count(b"\n", 0, error.start) + 1
            raise Unfit(Fault(SheetFault.MIXED_ENCODINGS, line=line)) from None
    encodings = _LEGACY if _NOT_WINDOWS.search(data) else ["cp1252"]
    readings = (Decoded(data.decode(each, "replace"), _LEGACY[each]) for each in encodings)
    return max(readings, key=lambda reading: sum(map(reading.text.count, _FRENCH)))


def _unmangled(text: str) -> str:
    """Undo what Excel does when it opens UTF-8 as Windows-1252: `MaÃ«lle` for `Maëlle`."""
    with suppress(UnicodeError):
        if _UTF8_ACCENT.search(once := text.lstrip("\ufeff").encode("cp1252")):
            return once.decode()
    return text
