"""What every screen has: keys taken strictly in order, one dialog at a time, and a footer."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from textual.screen import Screen
from textual.timer import Timer

from engine.base.refusal import Refusal
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import KEYS, Keymap, Press, shown
from tui.panes.cells import prose, width_of
from tui.panes.pane import Paint, Pane

Actions: TypeAlias = Mapping[str, Callable[[], object]]
"""By key id."""

_FEWEST_DIALOG_ROWS, _MOST_DIALOG_ROWS = 12, 20
_WORK_SECONDS = 0.005


class BaseScreen(Screen[None]):
    public = False
    """Whether players read this screen."""

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.keymap = keymap
        self.dialog: Dialog | None = None
        self.message: list[Span] = []
        """Stays until the next key."""
        self._panes: list[Pane] = []
        self._repaint_due = False
        self._worker: Timer | None = None
        self.dialog_pane = self.pane("dialog", self._paint_dialog, self._scroll_dialog)
        self.footer = self.pane("footer", self._paint_footer)

    def actions(self) -> Actions:
        return {"quit": self.app.exit}

    def offered(self) -> Sequence[str]:
        """The ids that the footer shows, the most useful first. The last always has room."""
        return ["quit"]

    def pane(self, id: str, paint: Paint, wheel: Callable[[int], object] | None = None) -> Pane:
        self._panes.append(Pane(id, paint, self.act, wheel))
        return self._panes[-1]

    def act(self, action: Callable[[], object]) -> None:
        """Whatever the user does comes through here: a refusal is said, and all is redrawn."""
        self.message = []
        try:
            action()
        except Refusal as refusal:
            self.refuse(refusal)
        self._drop_finished_dialog()
        if not self._repaint_due:  # One paint does for a whole burst of keys.
            self._repaint_due = self.call_later(self.repaint)

    def refuse(self, refusal: Refusal) -> None:
        self.message = prose("✗ " + describe(refusal, public=self.public), Tone.HARM)

    def press(self, press: Press) -> None:
        # A plain letter remapped to quit must still be typable.
        if self.keymap.find(press.key, ["quit"]) and not press.letter:
            self.app.exit()
        elif self.dialog is None:
            self.press_at_rest(press)
        elif press.key == "escape":
            self.dialog = None
        else:
            self.dialog.press(press)

    def press_at_rest(self, press: Press) -> None:
        actions = self.actions()
        if id := self.keymap.find(press.key, actions):
            actions[id]()

    def paste(self, text: str) -> None:
        if self.dialog:
            self.dialog.paste(text)

    def open(self, dialog: Dialog) -> None:
        self.dialog = dialog
        if dialog.busy and self._worker is None:
            self._worker = self.set_interval(_WORK_SECONDS, self._work)

    def repaint(self) -> None:
        self._repaint_due = False
        self.lay_out()
        for pane in self._panes:
            pane.repaint()

    def lay_out(self) -> None:
        """Give each pane its room. Textual lays out again only if a value really changes."""
        self.dialog_pane.display = self.dialog is not None
        if self.dialog:
            most = self.app.size.height - 2
            wanted = min(max(most - self.kept_clear(), _FEWEST_DIALOG_ROWS), _MOST_DIALOG_ROWS)
            self.dialog_pane.styles.height = most if self.dialog.tall else min(most, wanted)

    def kept_clear(self) -> int:
        """How many rows under the title a dialog had better not cover."""
        return 0

    def hints(self) -> list[Hint]:
        if self.dialog:
            return [*self.dialog.hints(), Hint("escape", _("Close"))]
        return [Hint(self.keymap.keys(id)[0], _(KEYS[id].label)) for id in self.offered()]

    def on_mount(self) -> None:
        self.lay_out()

    def on_resize(self) -> None:
        self.lay_out()

    def _drop_finished_dialog(self) -> None:
        if self.dialog and self.dialog.done:
            self.dialog = None

    def _work(self) -> None:
        if self.dialog and self.dialog.busy:
            if self.dialog.work():
                self._drop_finished_dialog()
                self.repaint()
        elif self._worker:
            self._worker.stop()
            self._worker = None

    def _paint_dialog(self, width: int, height: int) -> list[Row]:
        if self.dialog is None:
            return []
        rows = self.dialog.rows(width, height)
        self.dialog_pane.label(self.dialog.title, self.dialog.subtitle)
        return rows

    def _scroll_dialog(self, rows: int) -> None:
        if self.dialog:
            self.dialog.scroll(rows)

    def _paint_footer(self, width: int, height: int) -> list[Row]:
        *others, last = map(self._button, self.hints())
        row: Row = ()
        for button in others:
            if width_of(row + button + last) > width:
                break
            row += button
        return [row + last]

    def _button(self, hint: Hint) -> Row:
        click = partial(self.press, Press(hint.key))
        key = hint.shown or shown(hint.key)
        return Span(f" {key}", Tone.ACCENT, click), Span(f" {hint.label} ", Tone.PLAIN, click)
