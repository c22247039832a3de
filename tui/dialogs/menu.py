"""A question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len

from engine.rules.house import Game
from presentation.base.i18n import N_, _
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.picker import Item
from tui.keys import Press
from tui.panes.cells import clickable, padded, wrapped

_GAMES: dict[Game, tuple[str, str]] = {
    "both": (N_("Both games"), N_("Fights with pools of dice, and questions with aubaines")),
    "cadwallon": (N_("Cadwallon"), N_("Attitudes, talents, reserves and an order of play")),
    "wastburg": (N_("Wastburg"), N_("Questions, traits and aubaines")),
}


class Menu(Dialog):
    def __init__(self, title: str, items: Sequence[Item], note: str = "", at: int = 0) -> None:
        self.title, self.height = title, len(items) + (3 if note else 2)
        self._items, self._note, self._at = items, note, at

    def rows(self, width: int, height: int) -> list[Row]:
        names = max(cell_len(item.name) for item in self._items)
        rows: list[Row] = [()]
        for at, item in enumerate(self._items):
            row = (
                Span(" ▶" if at == self._at else "  ", Tone.ACCENT),
                Span(
                    f" {padded(item.name, names)} ", Tone.PICKED if at == self._at else Tone.STRONG
                ),
                Span(" " + item.summary, Tone.DIM),
            )
            rows.append(clickable(row, partial(self._choose, item)))
        return [*rows, (), *wrapped([Span(self._note, Tone.DIM)], width, "   ")]

    def hints(self) -> list[Hint]:
        return [Hint("down", _("Move"), "↑↓"), Hint("enter", _("Choose"))]

    def press(self, press: Press) -> None:
        if press.key in ("up", "down"):
            self._at = (self._at + (1 if press.key == "down" else -1)) % len(self._items)
        elif press.key == "enter":
            self._choose(self._items[self._at])

    def _choose(self, item: Item) -> None:
        self.done = True
        item.choose()


class GameQuestion(Menu):
    """Which game a campaign shows. A key that is no answer closes it, and does its usual job."""

    def __init__(
        self,
        current: Game,
        key: str,
        choose: Callable[[Game], object],
        press: Callable[[Press], object],
        paste: Callable[[str], object],
    ) -> None:
        """`key` is the one that opens it again."""
        items = [
            Item(_(name), _(text), partial(choose, game)) for game, (name, text) in _GAMES.items()
        ]
        note = _("It only chooses what is shown, and {key} changes it later.").format(key=key)
        super().__init__(_("Which game?"), items, note, list(_GAMES).index(current))
        self._press, self._paste = press, paste

    def press(self, press: Press) -> None:
        if press.key in ("up", "down", "enter"):
            super().press(press)
        else:
            self.done = True
            self._press(press)

    def paste(self, text: str) -> None:
        self.done = True
        self._paste(text)
