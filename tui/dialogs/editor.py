"""One line of text being edited.

Textual's Input takes its keys from a queue of its own, so a burst from a slow link can overtake
the key that opened or closed it. This takes each key at once.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from rich.cells import cell_len, chop_cells

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import harmless
from engine.language.faults import Unclear
from presentation.base.spans import Row, Span, Tone
from tui.keys import Press


class Editor:
    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def insert(self, text: str) -> None:
        """One letter past the limit is let in, so that the line is refused and not cut short."""
        self.replace(self.cursor, self.cursor, harmless(text[: limits.LINE + 1 - len(self.text)]))

    def entered(self) -> str:
        """Without the blanks around it. Raises Refusal if it has overflowed."""
        if len(self.text) > limits.LINE:
            raise Refusal(Unclear.LINE_TOO_LONG, most=limits.LINE)
        return self.text.strip()

    def press(self, press: Press) -> None:
        at, end = self.cursor, len(self.text)
        word_start = self.text[:at].rstrip().rfind(" ") + 1
        match press.key:
            case "left":
                self.cursor = max(0, at - 1)
            case "right":
                self.cursor = min(end, at + 1)
            case "ctrl+left":
                self.cursor = word_start
            case "ctrl+right":
                self.cursor = (self.text + " ").find(" ", min(end, at + 1))
            case "home" | "ctrl+a":
                self.cursor = 0
            case "end" | "ctrl+e":
                self.cursor = end
            case "backspace":
                self.replace(max(0, at - 1), at)
            case "delete" | "ctrl+d":
                self.replace(at, at + 1)
            case "ctrl+w":
                self.replace(word_start, at)
            case "ctrl+u":
                self.replace(0, at)
            case "ctrl+k":
                self.replace(at, end)
            case _:
                self.insert(press.letter)

    def row(self, width: int, placeholder: str = "") -> Row:
        """Scrolled so that the cursor shows."""
        before = self.text[max(0, self.cursor - width) : self.cursor]
        while before and cell_len(before) > width - 2:
            before = before[1:]
        after = self.text[self.cursor : self.cursor + width] or " "
        rest = Span(after[1:]) if self.text else Span(placeholder, Tone.DIM)
        return Span(before), Span(after[0], Tone.PICKED), rest

    def rows(self, width: int, height: int) -> list[Row]:
        """Broken between words, and scrolled so that the cursor shows."""
        text = self.text + " "
        starts = [0, *_breaks(text, max(2, width - 1))]
        line = bisect_right(starts, self.cursor) - 1
        rows: list[Row] = [(Span(text[a:b]),) for a, b in pairwise([*starts, len(text)])]
        own, at = rows[line][0].text, self.cursor - starts[line]
        rows[line] = Span(own[:at]), Span(own[at], Tone.PICKED), Span(own[at + 1 :])
        first = max(0, line - height + 1)
        return rows[first : first + height]

    def replace(self, start: int, end: int, text: str = "") -> None:
        self.text, self.cursor = self.text[:start] + text + self.text[end:], start + len(text)


def _breaks(text: str, width: int) -> Iterator[int]:
    """Where each row after the first begins. Every letter keeps its place, blanks included."""
    start = 0
    while cell_len(text[start : start + width + 1]) > width:
        fits = chop_cells(text[start : start + width], width)[0]
        start += fits.rfind(" ") + 1 or len(fits)
        yield start
