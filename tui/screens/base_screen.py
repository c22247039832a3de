"""What every screen has: keys taken strictly in order, one dialog at a time, and a footer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from engine.base.refusal import Refusal
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.crash import Mishaps
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import Keymap, Press, shown
from tui.panes.cells import prose, width_of, wrapped
from tui.panes.pane import Paint, Pane
from tui.screens.layout import Regions, dialog_region

Actions: TypeAlias = Mapping[str, Callable[[], object]]
"""By key id."""

_WORK_SECONDS = 0.005


class BaseScreen(Screen[None], inherit_css=False):
    AUTO_FOCUS = ""
    public = False
    """Whether players read this screen."""

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.keymap = keymap
        self._dialog: Dialog | None = None
        self.message: list[Span] = []
        """Stays until the next key."""
        self.mishaps = Mishaps()
        self.panes: dict[str, Pane] = {}
        self._planned: Regions = {}
        self._placed: Regions = {}
        """The same, with the dialog and without what it hides."""
        self._size_placed: Size | None = None
        self._repaint_due = False
        self._worker: Timer | None = None
        self.pane("dialog", self._paint_dialog, self._scroll_dialog)
        self.pane("footer", self._paint_footer)

    # What each screen defines

    def regions(self, room: Region) -> Regions:
        """Where each pane goes, above the footer. One that is left out is not shown."""
        raise NotImplementedError

    def kept_clear(self, placed: Regions) -> int:
        """How many rows at the top a dialog had better not cover."""
        raise NotImplementedError

    def actions(self) -> Actions:
        return {"quit": self.leave}

    def hidden_actions(self) -> Actions:
        """Those that a key runs, but that neither the help nor the palette lists."""
        return {}

    def offered(self) -> Sequence[str]:
        """The ids that the footer shows, the most useful first. The last always has room."""
        return ["quit"]

    def is_behind(self) -> bool:
        """Whether the campaign has moved on from what is shown."""
        return False

    # Keys

    def act(self, action: Callable[[], object]) -> None:
        """Runs what the user asked for: a refusal is said, and the screen is repainted."""
        self.message = []
        self.attempt(action)
        self._drop_finished_dialog()
        self.repaint_soon()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Says whether it went well.

        An error closes the screen only if that can no longer show the campaign as it is.
        """
        try:
            action()
        except Refusal as refusal:
            self.refuse(refusal)
        except Exception as error:
            if self.is_behind():
                raise
            self.dialog = None
            self.message = [Span(self.mishaps.report(error), Tone.HARM)]
        else:
            return True
        return False

    def leave(self) -> None:
        self.dialog = None
        self.app.exit()

    def refuse(self, refusal: Refusal, *, typed: bool = False) -> None:
        from presentation.refusals.describe import describe  # The first frame needs no refusal.

        to_force = "" if typed else _("To override, type the command with `force`.")
        why = describe(refusal, public=self.public, to_force=to_force)
        self.message = prose(f"✗ {why}", Tone.HARM)

    def press(self, press: Press) -> None:
        # A plain letter remapped to quit must still be typable.
        if self.keymap.find(press.key, ["quit"]) and not press.letter:
            self.leave()
        elif self.dialog is None:
            self.press_at_rest(press)
        elif press.key == "escape":
            self.dialog = None
        else:
            self.dialog.press(press)

    def press_at_rest(self, press: Press) -> None:
        """Handles a key while no dialog is open."""
        actions = {**self.actions(), **self.hidden_actions()}
        if id := self.keymap.find(press.key, actions):
            actions[id]()

    def paste(self, text: str) -> None:
        if self.dialog:
            self.dialog.paste(text)

    def hints(self) -> list[Hint]:
        if self.dialog:
            return [*self.dialog.hints(), Hint("escape", _("Close"))]
        actions = self.actions()
        return self.hints_for(id for id in self.offered() if id in actions)

    def hints_for(self, ids: Iterable[str]) -> list[Hint]:
        return [Hint(self.keymap.keys(id)[0], self.label(id)) for id in dict.fromkeys(ids)]

    def label(self, id: str) -> str:
        """What the footer calls a key."""
        return self.keymap.label(id)

    # The dialog

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog

    @dialog.setter
    def dialog(self, dialog: Dialog | None) -> None:
        former, self._dialog = self._dialog, dialog
        if former and former is not dialog:
            former.closed()

    def open(self, dialog: Dialog) -> None:
        self.dialog = dialog
        self._work_if_needed()

    def _drop_finished_dialog(self) -> None:
        if self.dialog and self.dialog.done:
            self.dialog = None
        self._work_if_needed()

    def _work_if_needed(self) -> None:
        if self.dialog and self.dialog.busy and self._worker is None:
            self._worker = self.set_interval(_WORK_SECONDS, self._work)

    def _work(self) -> None:
        if self.dialog and self.dialog.busy:
            if not self.attempt(partial(self._do_some, self.dialog)):
                self.dialog = None
                self.repaint()
        elif self._worker:
            self._worker.stop()
            self._worker = None

    def _do_some(self, dialog: Dialog) -> None:
        if dialog.work():
            self._drop_finished_dialog()
            self.repaint()

    def _scroll_dialog(self, rows: int) -> None:
        if self.dialog:
            self.dialog.scroll(rows)

    # Painting

    def pane(
        self,
        id: str,
        paint: Paint,
        wheel: Callable[[int], object] | None = None,
        inputs: Callable[[], object] = object,
    ) -> None:
        def guarded(width: int, height: int) -> Sequence[Row]:
            return self.rows_or_error(partial(paint, width, height), width)

        self.panes[id] = Pane(id, guarded, self.act, wheel, inputs)

    def rows_or_error(self, draw: Callable[[], Sequence[Row]], width: int) -> Sequence[Row]:
        """Drawing changes nothing, so an error in a preview or a hint costs only its own rows."""
        try:
            return draw()
        except Exception as error:
            return wrapped([Span(self.mishaps.report(error), Tone.HARM)], width)

    def shows(self, id: str) -> bool:
        """Whether the pane is there, if only behind the dialog."""
        return id in self._planned

    def compose(self) -> ComposeResult:
        yield from self.panes.values()

    @property
    def layout(self) -> Layout:
        return _Placed(self._place_at_resize)

    def repaint_soon(self) -> None:
        """One paint does for a whole burst of keys. Any thread may call this."""
        if not self._repaint_due:
            self._repaint_due = True
            if not self.call_later(self.repaint):
                self._repaint_due = False

    def repaint(self) -> None:
        self._repaint_due = False
        self._place(self.app.size)
        for id, pane in self.panes.items():
            pane.repaint(self._placed.get(id))

    def _place_at_resize(self, size: Size) -> Regions:
        """Textual lays out by itself at the start, and when the terminal is resized."""
        if size != self._size_placed:
            self._place(size)
            for id, pane in self.panes.items():
                pane.moved_to(self._placed.get(id))
        return self._placed

    def _place(self, size: Size) -> None:
        room, footer = size.region.split_horizontal(-1)
        self._planned = placed = {**self.regions(room), "footer": footer}
        if self.dialog:
            placed = self.with_dialog(dialog_region(room, self.dialog, self.kept_clear(placed)))
        self._placed, self._size_placed = placed, size

    def with_dialog(self, dialog: Region) -> Regions:
        """The panes that it hides are left out, so that they are not painted."""
        seen = {id: at for id, at in self._planned.items() if not dialog.contains_region(at)}
        return {**seen, "dialog": dialog}

    def _paint_dialog(self, width: int, height: int) -> list[Row]:
        if self.dialog is None:
            return []
        rows = self.dialog.rows(width, height)
        self.panes["dialog"].label(self.dialog.title, self.dialog.subtitle)
        return rows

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


class _Placed(Layout):
    """Puts each pane where its screen says. Textual then redraws only those that moved."""

    def __init__(self, place: Callable[[Size], Regions]) -> None:
        self._place = place

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        # Those not shown get no room, but stay listed: Textual redraws any pane that it renumbers.
        placed = self._place(size)
        regions = (placed.get(pane.id or "", Region()) for pane in children)
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, pane, order=pane.id == "dialog")
            for region, pane in zip(regions, children, strict=True)
        ]
