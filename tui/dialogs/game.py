"""Choosing which game a campaign shows."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from engine.rules.house import Game
from presentation.base.i18n import N_, _
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import Press
from tui.panes.cells import clickable, padded, wrapped

_GAMES: dict[Game, tuple[str, str]] = {
    "both": (N_("Both games"), N_("Fights with pools of dice, and questions with aubaines")),
    "cadwallon": (N_("Cadwallon"), N_("Attitudes, talents, reserves and an order of play")),
    "wastburg": (N_("Wastburg"), N_("Questions, traits and aubaines")),
}


class GameQuestion(Dialog):
    """It never stands in the way: a key that is no answer closes it, and does its usual job."""

    height = len(_GAMES) + 3

    def __init__(
        self,
        current: Game,
        key: str,
        choose: Callable[[Game], object],
        press: Callable[[Press], object],
        paste: Callable[[str], object],
    ) -> None:
        """`key` is the one that opens it again."""
        self.title = _("Which game?")
        self._at, self._key = list(_GAMES).index(current), key
        self._choose, self._press, self._paste = choose, press, paste

    def rows(self, width: int, height: int) -> list[Row]:
        names = max(cell_len(_(name)) for name, _summary in _GAMES.values())
        rows: list[Row] = [()]
        for at, (game, (name, summary)) in enumerate(_GAMES.items()):
            row = (
                Span(" ▶" if at == self._at else "  ", Tone.ACCENT),
                Span(f" {padded(_(name), names)} ", Tone.PICKED if at == self._at else Tone.STRONG),
                Span(" " + _(summary), Tone.DIM),
            )
            rows.append(clickable(row, partial(self._answer, game)))
        note = _("It only chooses what is shown, and {key} changes it later.").format(key=self._key)
        return [*rows, (), *wrapped([Span(note, Tone.DIM)], width, "   ")]

    def hints(self) -> list[Hint]:
        return [Hint("down", _("Move"), "↑↓"), Hint("enter", _("Choose"))]

    def press(self, press: Press) -> None:
        if press.key in ("up", "down"):
            self._at = (self._at + (1 if press.key == "down" else -1)) % len(_GAMES)
        elif press.key == "enter":
            self._answer(list(_GAMES)[self._at])
        else:
            self.done = True
            self._press(press)

    def paste(self, text: str) -> None:
        self.done = True
        self._paste(text)

    def _answer(self, game: Game) -> None:
        self.done = True
        self._choose(game)
