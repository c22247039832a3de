"""A dialog of text to read, in one tab or several."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import Press
from tui.panes.cells import beyond, wrapped

Text: TypeAlias = Callable[[int], Sequence[Row]]
"""From a width to rows."""


def text_of(lines: Sequence[Span]) -> Text:
    return live_text(lambda: lines)


def live_text(lines: Callable[[], Sequence[Span]]) -> Text:
    """Asked for each time that it is drawn, so that it follows the campaign."""
    return lambda width: wrapped(lines(), width - 1)


class Page(Dialog):
    def __init__(
        self, title: str, tabs: Mapping[str, Text], *, tall: bool = True, tab: int = 0
    ) -> None:
        self.title, self.tall = title, tall
        self._tabs, self._tab = tabs, tab
        self._top, self._height = 0, 1

    def rows(self, width: int, height: int) -> list[Row]:
        names = list(self._tabs)
        heads = [
            Span(f" {name} ", Tone.PICKED if at == self._tab else Tone.DIM, partial(self._show, at))
            for at, name in enumerate(names)
        ]
        head = [(Span(" "), *heads), ()] if len(names) > 1 else []
        body = self._tabs[names[self._tab]](width)
        self._height = height - len(head)
        self._top = max(0, min(self._top, len(body) - self._height))
        self.subtitle = beyond(self._top, self._height, len(body))
        return [*head, *body[self._top : self._top + self._height]]

    def hints(self) -> list[Hint]:
        tabs = [Hint("right", _("Page"), "←→")] if len(self._tabs) > 1 else []
        return [*tabs, Hint("pagedown", _("Scroll"), "↑↓")]

    def press(self, press: Press) -> None:
        moves = {"up": -1, "down": 1, "pageup": -self._height, "pagedown": self._height}
        if press.key in moves:
            self.scroll(moves[press.key])
        elif press.key in ("left", "right", "tab"):
            self._show((self._tab + (-1 if press.key == "left" else 1)) % len(self._tabs))
        elif press.key in ("enter", "q", "?", "f1"):
            self.done = True

    def scroll(self, rows: int) -> None:
        self._top = max(0, self._top + rows)

    def _show(self, tab: int) -> None:
        self._tab, self._top = tab, 0
