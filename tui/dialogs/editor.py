"""One line of text being edited.

Textual's Input takes its keys from a queue of its own, so a burst from a slow link can overtake
the key that opened or closed it. This takes each key at once.
"""

from rich.cells import cell_len

from engine.base import limits
from engine.base.text import harmless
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

    def replace(self, start: int, end: int, text: str = "") -> None:
        self.text, self.cursor = self.text[:start] + text + self.text[end:], start + len(text)
