"""One character as a roster holds it, whatever the format."""

import re
from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from engine.sheets.faults import Fault


@frozen
class Record:
    fields: Sequence[tuple[str, object]]
    row: int = 0
    line: int = 0
    tab: str = ""
    lines: Mapping[str, int] = field(factory=dict)
    """By key, where that is known."""
    source: Sequence[str] = ()
    """Its text, from `line` on."""
    whole: bool = True
    """False when some of its cells could not be placed, which has been reported already."""
    unread: tuple[str, ...] = ()
    """Lines that are no field, to add to the notes."""

    def locate(self, fault: Fault) -> Fault:
        line = self.lines.get(fault.field, self.line)
        if fault.item and self.source:  # A list may run over many lines.
            line = self._seek(fault.value, self._seek(fault.item, line))
        return evolve(fault, row=self.row, line=line, tab=self.tab)

    def _seek(self, words: str, start: int) -> int:
        """The first line from `start` to hold these words outside a comment, or else `start`."""
        holds = re.compile(rf"[^#]*?(?<!\w){re.escape(words)}(?!\w)").match
        below = enumerate(self.source[start - self.line :], start)
        return next((number for number, text in below if holds(text)), start)
