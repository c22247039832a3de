"""What a correction would change, shown before it is made."""

from collections.abc import Callable

from engine.history.corrections import Plan
from engine.history.timeline import Moment
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from presentation.log.changes import plan_lines, was_line
from tui.dialogs.dialog import Hint
from tui.dialogs.page import Page, text_of
from tui.keys import Press


class CorrectionPreview(Page):
    def __init__(
        self, line: str, old: Moment, plan: Plan, confirm: Callable[[], object], *, forced: bool
    ) -> None:
        lines = [Span(line, Tone.STRONG), was_line(old), *plan_lines(plan)]
        self._blocked = bool(plan.conflicts) and not forced
        if self._blocked:
            advice = _("Forcing keeps those steps as rulings, or drops those that mean nothing.")
            lines.insert(len(plan.conflicts) + 3, Span("  " + advice, Tone.DIM))
        super().__init__(_("Correction"), {"": text_of(lines)}, tall=len(lines) > 9)
        self._confirm = confirm

    def hints(self) -> list[Hint]:
        confirm = Hint("f", _("Force")) if self._blocked else Hint("enter", _("Confirm"))
        return [confirm, *super().hints()]

    def press(self, press: Press) -> None:
        if press.key == ("f" if self._blocked else "enter"):
            self.done = True
            self._confirm()
        elif press.key != "enter":
            super().press(press)
