"""A dialog that shows what a correction would change, before it is made."""

from collections.abc import Callable
from typing import NamedTuple

from engine.base.refusal import Impossible, Refusal
from engine.history.corrections import Plan
from engine.history.timeline import Moment
from engine.model.requests import Mend
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.correction_preview import conflict_lines, detail_lines, summary_lines
from presentation.log.undos import was_line
from presentation.refusals.describe import describe
from presentation.refusals.messages import why
from tui.dialogs.dialog import Hint
from tui.dialogs.page import Page
from tui.keys import Press
from tui.panes.cells import prose, wrapped

_USUAL_WIDTH = 78
_UNFOLDING = ("right", "v")


class Proposal(NamedTuple):
    line: str
    request: Mend
    old: Moment | None
    """The step that is amended or struck."""
    plan: Plan
    overridden: Refusal | None = None
    """Why the step itself needs the `force` that has been added to the request."""


class CorrectionPreview(Page):
    def __init__(
        self, propose: Callable[[], Proposal], confirm: Callable[[Proposal], object]
    ) -> None:
        """`propose` plans the correction on the campaign as it is. Both may raise Refusal."""
        super().__init__(_("Correction"), {"": self._text}, tall=False)
        self._propose, self._confirm = propose, confirm
        self._news: list[Span] = []
        self._unfolded = False
        self._proposal: Proposal | None = None
        self._head: list[Span] = []
        self._details: list[Span] = []
        self._take(propose())

    def hints(self) -> list[Hint]:
        confirm = Hint("f", _("Force")) if self._is_blocked() else Hint("enter", _("Confirm"))
        more = super().hints() if self._unfolded else [Hint(_UNFOLDING[0], _("Details"))]
        return [confirm, *more] if self._proposal else more

    def press(self, press: Press) -> None:
        if self._proposal and press.key == ("f" if self._is_blocked() else "enter"):
            self._save(self._proposal)
        elif not self._unfolded and press.key in (*_UNFOLDING, "down", "pagedown"):
            self._unfolded = True
            self._fit()
        elif press.key != "enter":
            super().press(press)

    def refreshed(self) -> None:
        shown = self._head, self._details
        try:
            self._take(self._propose())
        except Refusal as refusal:
            self._proposal, self._news = None, prose("✗ " + describe(refusal), Tone.HARM)
        else:
            if shown != (self._head, self._details):
                text = _("Someone has just played, and this preview has changed.")
                self._news = [Span(text, Tone.WARN)]
        self._fit()

    def _save(self, proposal: Proposal) -> None:
        try:
            self._confirm(proposal)
            self.done = True
        except Refusal as refusal:
            if refusal.code is not Impossible.STALE:
                self.done = True
                raise
            self.refreshed()
            self._news = self._news or [Span(describe(refusal), Tone.WARN)]
            self._fit()

    def _is_blocked(self) -> bool:
        if (proposal := self._proposal) is None:
            return False
        has_conflicts = bool(proposal.plan.conflicts) and not proposal.request.force
        return has_conflicts or proposal.overridden is not None

    def _take(self, proposal: Proposal) -> None:
        self._proposal, plan = proposal, proposal.plan
        self._head = [Span(proposal.line, Tone.STRONG)]
        if proposal.old:
            self._head.append(was_line(proposal.old))
        if proposal.overridden:
            self._head += prose(why(proposal.overridden), Tone.HARM)
            self._head.append(Span("  " + _("Forcing makes it your ruling."), Tone.DIM))
        self._head += conflict_lines(plan)
        if plan.conflicts and not proposal.request.force:
            advice = _("Forcing keeps those steps as rulings, or drops those that mean nothing.")
            self._head.append(Span("  " + advice, Tone.DIM))
        summary = summary_lines(plan)
        self._head, self._details = [*self._head, *summary], detail_lines(plan)
        self._unfolded = self._unfolded or not summary
        self._fit()

    def _fit(self) -> None:
        self.height = len(self._text(_USUAL_WIDTH)) + 1

    def _text(self, width: int) -> list[Row]:
        details = self._details if self._unfolded else []
        return wrapped([*self._news, *self._head, *details], width - 1)
