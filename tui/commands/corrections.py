"""Correcting the past: a form filled as the step was, or a line, and then a preview."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.refusal import Refusal
from engine.history.corrections.revision import found_again
from engine.history.timeline import Moment
from engine.language.grammar import DICE, FORCE
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model.entries import Entry
from engine.model.requests import Amend, Declare, Insert, Mend, Request, Strike
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, labelled
from presentation.forms.form import Form, line_for
from presentation.forms.prefill import prefill
from presentation.help.usage import verb_name
from presentation.log.typed import typed_line
from tui.commands.host import Host
from tui.commands.prompt import Amending, Prompt
from tui.dialogs.correction import CorrectionPreview, Proposal
from tui.forms.dialog import Extra, FormDialog
from tui.forms.filling import Filling


class Corrections:
    def __init__(
        self,
        host: Host,
        session: GmSession,
        prompt: Prompt,
        commit: Callable[[Callable[[], Entry]], object],
    ) -> None:
        self._host, self._session, self._prompt, self._commit = host, session, prompt, commit

    def amend(self, number: int) -> None:
        """Open the step's form, or its line where no form can hold it."""
        old = self._session.timeline.moment(number)
        scope = self._session.scope_before(old.number)
        filled = prefill(self._session, old.step, scope)
        if filled is None:
            self._retype(old, typed_line(old))
            return
        verb, values = filled
        filling = Filling(self._session, partial(Form, self._session, verb, past=scope), values)
        rolled = filling.form.field(DICE.field) is not None
        kept = [Span(_("Any dice that fell are kept, unless you give new ones."), Tone.DIM)]

        def submit(request: Request, _meant: str | None) -> None:
            assert isinstance(request, Declare)
            self.preview(Amend(old.number, request), old)

        extras: dict[str, Extra] = {
            ":": (_("Retype"), lambda: self._retype(old, filling.form.line() or typed_line(old))),
            "ctrl+u": ("", partial(self._retype, old, "")),
        }
        dialog = FormDialog(filling, lambda _request: kept if rolled else [], submit, extras)
        dialog.heading = labelled(_label(Amend, old.number), verb_name(verb))
        self._host.open(dialog)

    def preview(
        self, request: Mend, old: Moment | None = None, then: Callable[[], object] = lambda: None
    ) -> None:
        """`old` is the step as it was picked. The correction follows it through a renumbering."""
        session = self._session
        picked = old or self._picked(request.step, least=0 if isinstance(request, Insert) else 1)

        def propose() -> Proposal:
            now = picked and found_again(session.timeline, picked)
            current = evolve(request, step=now.number if now else 0)
            return self._proposal(current, None if isinstance(request, Insert) else now)

        def confirm(proposal: Proposal) -> None:
            self._commit(partial(session.correct, proposal.request, proposal.plan))
            then()

        self._host.open(CorrectionPreview(propose, confirm))

    def type_in(self, after: int) -> None:
        """Open the prompt on a command to insert after that step."""
        self._ask_line(Insert, self._picked(after, least=0), self._session.scope_after(after), "")

    def _picked(self, number: int, least: int) -> Moment | None:
        self._session.timeline.require_step(number, least=least)
        return self._session.timeline.moment(number) if number else None

    def _proposal(self, request: Mend, old: Moment | None) -> Proposal:
        """A step that breaks a rule is planned as a ruling, which the preview then asks for."""
        try:
            return Proposal(self._line(request), request, old, self._session.plan(request))
        except Refusal as refusal:
            if isinstance(request, Strike) or not refusal.forcible:
                raise
            forced = evolve(request, declare=evolve(request.declare, force=True))
            return Proposal(self._line(request), forced, old, self._session.plan(forced), refusal)

    def _retype(self, old: Moment, line: str) -> None:
        scope = self._session.scope_before(found_again(self._session.timeline, old).number)
        self._ask_line(Amend, old, scope, line)
        advice = _("Edit the command. Any dice that fell are kept, unless you add `dice=`.")
        self._host.message = [Span(advice, Tone.NOTE)]

    def _ask_line(
        self, kind: type[Amend | Insert], old: Moment | None, scope: Scope, line: str
    ) -> None:
        def submit(typed: str) -> None:
            now = old and found_again(self._session.timeline, old)
            request = self._session.read(f"{_label(kind, now.number if now else 0)} {typed}")
            assert isinstance(request, Amend | Insert)
            self.preview(request, now, self._prompt.taken)

        self._prompt.amend(Amending(_label(kind, old.number if old else 0), scope, submit), line)

    def _line(self, request: Mend) -> str:
        session = self._session
        then = session.scope_after if isinstance(request, Insert) else session.scope_before
        scope, words = then(request.step), [_label(type(request), request.step)]
        if request.force:
            words.append(FORCE.kind.write(True, scope))
        if not isinstance(request, Strike):
            words.append(line_for(request.declare, scope))
        return " ".join(words)


def _label(kind: type[Mend], number: int) -> str:
    return f"{verb_name(VERBS[kind.verb])} {number}"
