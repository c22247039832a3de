"""A dialog that shows what a correction would change, before it is made."""

from collections.abc import Callable
from typing import NamedTuple

from engine.base.refusal import Impossible, Refusal
from engine.history.corrections import Plan
from engine.history.timeline import Moment
from engine.model.requests import Amend, Strike
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.correction_preview import plan_lines
from presentation.log.undos import was_line
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Hint
from tui.dialogs.page import Page
from tui.keys import Press
from tui.panes.cells import prose, wrapped

_MOST_LINES_IF_SHORT = 9


class Proposal(NamedTuple):
    line: str
    request: Amend | Strike
    old: Moment
    plan: Plan


class CorrectionPreview(Page):
    def __init__(
        self, propose: Callable[[], Proposal], confirm: Callable[[Proposal], object]
    ) -> None:
        """`propose` plans the correction on the campaign as it is. Both may raise Refusal."""
        self._propose, self._confirm = propose, confirm
        self._proposal: Proposal | None = propose()
        self._lines = self._told(self._proposal)
        self._news: list[Span] = []
        tall = len(self._lines) > _MOST_LINES_IF_SHORT
        super().__init__(_("Correction"), {"": self._text}, tall=tall)

    def hints(self) -> list[Hint]:
        confirm = Hint("f", _("Force")) if self._is_blocked() else Hint("enter", _("Confirm"))
        return [*([confirm] if self._proposal else []), *super().hints()]

    def press(self, press: Press) -> None:
        if self._proposal and press.key == ("f" if self._is_blocked() else "enter"):
            try:
                self._confirm(self._proposal)
                self.done = True
            except Refusal as refusal:
                if refusal.code is not Impossible.STALE:
                    self.done = True
                    raise
                self.refreshed()
                self._news = self._news or [Span(describe(refusal), Tone.WARN)]
        elif press.key != "enter":
            super().press(press)

    def refreshed(self) -> None:
        try:
            self._proposal = self._propose()
        except Refusal as refusal:
            self._proposal, self._news = None, prose("✗ " + describe(refusal), Tone.HARM)
            return
        if (lines := self._told(self._proposal)) != self._lines:
            text = _("Someone has just played, and this preview has changed.")
            self._lines, self._news = lines, [Span(text, Tone.WARN)]

    def _is_blocked(self) -> bool:
        proposal = self._proposal
        return proposal is not None and bool(proposal.plan.conflicts) and not proposal.request.force

    def _told(self, proposal: Proposal) -> list[Span]:
        line, _request, old, plan = proposal
        lines = [Span(line, Tone.STRONG), was_line(old), *plan_lines(plan, old)]
        if self._is_blocked():
            advice = _("Forcing keeps those steps as rulings, or drops those that mean nothing.")
            lines.insert(len(plan.conflicts) + 3, Span("  " + advice, Tone.DIM))
        return lines

    def _text(self, width: int) -> list[Row]:
        return wrapped([*self._news, *self._lines], width - 1)
