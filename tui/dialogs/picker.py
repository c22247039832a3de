"""A dialog with a list to search and choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from engine.base.text import match_key
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.editor import Editor
from tui.keys import Press
from tui.panes.cells import beyond, clickable, padded, window, wrapped

_MOST_ROWS = 12


class Item(NamedTuple):
    name: str
    summary: str
    choose: Callable[[], object]
    key: str = ""
    details: Sequence[Span] = ()
    """Shown under the list while the cursor is on this item."""
    keywords: str = ""
    """Other words that find it."""


class Picker(Dialog):
    def __init__(self, title: str, items: Sequence[Item], *, tall: bool = False) -> None:
        self.title, self.tall = title, tall
        self._items = items
        if not any(item.details for item in items):
            self.height = 1 + min(max(1, len(items)), _MOST_ROWS)
        self._search = Editor()
        self._at = self._top = 0

    def rows(self, width: int, height: int) -> list[Row]:
        found = self._found()
        head = (Span(" › ", Tone.ACCENT), *self._search.row(width - 3, _("type to search")))
        if not found:
            return [head, (Span("   " + _("Nothing matches."), Tone.DIM),)]
        details = wrapped(found[self._at].details, width, "   ")
        room = height - 1 - (height * 3 // 5 if details else 0)
        self._top = window(self._top, self._at, room, len(found))
        self.subtitle = beyond(self._top, room, len(found))
        names = min(max(cell_len(item.name) for item in self._items), width // 2)
        keys = max(cell_len(item.key) for item in self._items)
        rows: list[Row] = []
        for at, item in list(enumerate(found))[self._top : self._top + room]:
            here = at == self._at
            row = (
                Span(" ▶" if here else "  ", Tone.ACCENT),
                Span(f" {padded(item.name, names)} ", Tone.PICKED if here else Tone.STRONG),
                Span(f" {padded(item.key, keys)} " if keys else " ", Tone.ACCENT),
                Span(item.summary, Tone.DIM),
            )
            rows.append(clickable(row, partial(self._choose, item)))
        rule: Row = (Span("─" * width, Tone.DIM),)
        return [head, *rows, *([()] * (room - len(rows)) + [rule, *details] if details else [])]

    def hints(self) -> list[Hint]:
        return [Hint("down", _("Move"), "↑↓"), Hint("enter", _("Choose"))]

    def press(self, press: Press) -> None:
        found = self._found()
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "pageup": -8, "pagedown": 8}
        if press.key in moves:
            self._at = max(0, min(self._at + moves[press.key], len(found) - 1))
        elif press.key != "enter":
            self._search.press(press)
            self._at = 0
        elif found:
            self._choose(found[self._at])

    def paste(self, text: str) -> None:
        self._search.insert(text)
        self._at = 0

    def _choose(self, item: Item) -> None:
        self.done = True
        item.choose()

    def _found(self) -> list[Item]:
        """Those with every word typed, the closest first."""
        words = [match_key(word) for word in self._search.text.split()]
        found = [
            item
            for item in self._items
            if all(word in match_key(item.name + item.summary + item.keywords) for word in words)
        ]
        return sorted(found, key=partial(_remoteness, match_key(self._search.text)))


def _remoteness(typed: str, item: Item) -> tuple[bool, ...]:
    """A whole word comes before a beginning, and each time a name before a keyword."""
    name, keywords = match_key(item.name), [match_key(word) for word in item.keywords.split(",")]
    return (
        name != typed,
        bool(typed) and typed not in keywords,
        not name.startswith(typed),
        not any(word.startswith(typed) for word in keywords),
    )
