"""The faults of a sheet, a roster or an adventure, and where each lies."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final, TypeAlias

from attrs import Factory, evolve

from engine.base.record import record
from engine.base.refusal import Refusal
from engine.base.text import harmless
from engine.sheets.codes import SheetFault as SheetFault

MOST_FAULTS: Final = 100
"""Reading stops after this many faults: such a file is probably no roster at all."""

_TEXT_OR_COMMENT: Final = re.compile(r""""(?:[^"\\]|\\.)*+"|'[^']*+'|#.*""")


FIT_FOR_NOTES: Final = (
    SheetFault.UNKNOWN_KEY,
    SheetFault.DERIVED_KEY,
    SheetFault.NOT_A_TACTIC,
    SheetFault.NOT_A_MORALE,
    SheetFault.NOT_GEAR,
    SheetFault.PLAYERS_ALIAS,
)
"""The faults that `unknown=notes` may mend."""


@record
class Fault:
    """One fault. What does not apply to its code is left empty."""

    code: SheetFault
    value: str = ""
    near: tuple[str, ...] = ()
    """What may have been meant."""
    least: int = 0
    most: int = 0
    last: str = ""
    """The map's last square."""
    of_map: Refusal | None = None
    """What is wrong with a scene's map."""
    field: str = ""
    """As its writer spelt it."""
    item: str = ""
    """Which talent, trade, attitude or weapon of that field."""
    character: str = ""
    scene: str = ""
    line: int = 0
    row: int = 0
    column: str = ""
    """In place of the row, where each character has a column."""
    tab: str = ""


@record
class RawSheet:
    """One character as a roster holds it, whatever the format, and where."""

    fields: Sequence[tuple[str, object]]
    row: int = 0
    column: str = ""
    line: int = 0
    tab: str = ""
    lines: Mapping[str, int] = Factory(dict)
    """By key, where that is known."""
    source: Sequence[str] = ()
    """Its text, from `line` on."""
    whole: bool = True
    """False when some of its cells could not be placed, which has been reported already."""
    unread: tuple[str, ...] = ()
    """Lines that are no field, to add to the notes."""
    posted: Mapping[str, str] = Factory(dict)
    """For a forum's sheet, the line that gave each key: it may yet go to the notes."""

    def locate(self, fault: Fault) -> Fault:
        line = self.lines.get(fault.field, self.line)
        if fault.item and self.source:  # A list may run over many lines.
            line = self._seek(fault.value, self._seek(fault.item, line))
        return evolve(fault, row=self.row, column=self.column, line=line, tab=self.tab)

    def _seek(self, words: str, start: int) -> int:
        """The first line from `start` to hold these words outside a comment, or else `start`."""
        holds = re.compile(rf"[^#]*?(?<!\w){re.escape(words)}(?!\w)").match
        below = enumerate(self.source[start - self.line :], start)
        return next((number for number, text in below if holds(text)), start)


@record
class RawScene:
    """One scene as an adventure holds it, and where."""

    table: object
    line: int
    lines: Mapping[str, int]
    """By key, where that is known."""
    source: Sequence[str]
    """Its text, from `line` on."""
    is_clock: bool = False
    """Whether it is in fact one of the adventure's clocks."""

    def table_lines(self, start: int) -> Iterator[int]:
        """The line of each table in the list that begins at `start`."""
        below = self.source[start - self.line :]
        heading = below[0].strip() if below else ""
        for number, text in enumerate(below, start):
            if not heading.startswith("[["):
                yield from [number] * _TEXT_OR_COMMENT.sub("", text).count("{")
            elif text.strip() == heading:
                yield number


@record
class EncodingAssumed:
    """A roster was not in Unicode, so its accents may have been misread."""

    path: Path
    encoding: str


@record
class KeptAsNotes:
    """Lines or columns of a roster were not understood, and went to the notes."""

    path: Path
    texts: tuple[str, ...]


@record
class TabsSkipped:
    """Tabs of a workbook held something, but no roster."""

    path: Path
    names: tuple[str, ...]


@record
class LeftOutOfBestiary:
    """A file in the user's bestiary is no sound roster."""

    path: Path
    why: Refusal


RosterNotice: TypeAlias = EncodingAssumed | KeptAsNotes | TabsSkipped | LeftOutOfBestiary


class Unfit(Exception):
    """Carries faults up to a reader that knows where they are. It never leaves the engine."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def excerpt(value: object) -> str:
    """Enough of a value for its writer to recognise it."""
    text = str(value).strip()
    return harmless(text if len(text) <= 60 else text[:59] + "…")


def refusal(faults: Sequence[Fault], file: str = "") -> Refusal:
    """All the faults as one refusal, which takes the code of the first."""
    return Refusal(
        faults[0].code,
        faults=tuple(faults[:MOST_FAULTS]),
        more=len(faults) > MOST_FAULTS,
        file=harmless(file),
    )
