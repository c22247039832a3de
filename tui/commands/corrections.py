"""Amending and striking past steps: a form filled as the step was, then a preview."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.refusal import Impossible, Refusal
from engine.history.timeline import Moment, Timeline
from engine.language.grammar import DICE, FORCE
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Entry
from engine.model.requests import Amend, Declare, Request, Strike
from engine.model.rolls import Roll, TestRoll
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

    def amend(self, number: int, *, settled: bool) -> None:
        """Open the step's form, or its line where no form can hold it."""
        timeline = self._session.timeline
        old = timeline.moment(number)
        if settled or isinstance(old.step.command, cmd.Next | cmd.Settle):
            old = timeline.moment(_opener(timeline, old))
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
        dialog.heading = labelled(_amend_label(old.number), verb_name(verb))
        self._host.open(dialog)

    def preview(
        self,
        request: Amend | Strike,
        old: Moment | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """`old` is the step as it was picked. The correction follows it through a renumbering."""
        session = self._session
        if old is None:
            session.scope_before(request.step)  # Refuses a step that does not exist.
            old = session.timeline.moment(request.step)

        def propose() -> Proposal:
            now = _found_again(session.timeline, old)
            current = evolve(request, step=now.number)
            return Proposal(self._line(current), current, now, session.plan(current))

        def confirm(proposal: Proposal) -> None:
            self._commit(partial(session.correct, proposal.request, proposal.plan))
            then()

        self._host.open(CorrectionPreview(propose, confirm))

    def _retype(self, old: Moment, line: str) -> None:
        def submit(typed: str) -> None:
            now = _found_again(self._session.timeline, old)
            request = self._session.read(f"{_amend_label(now.number)} {typed}")
            assert isinstance(request, Amend)
            self.preview(request, now, self._prompt.taken)

        scope = self._session.scope_before(_found_again(self._session.timeline, old).number)
        self._prompt.amend(Amending(_amend_label(old.number), scope, submit), line)
        advice = _("Edit the command. Any dice that fell are kept, unless you add `dice=`.")
        self._host.message = [Span(advice, Tone.NOTE)]

    def _line(self, request: Amend | Strike) -> str:
        scope = self._session.scope_before(request.step)
        force = FORCE.kind.write(True, scope) if request.force else ""
        if isinstance(request, Strike):
            return f"{verb_name(VERBS['strike'])} {request.step} {force}".strip()
        line = line_for(request.declare, scope)
        return " ".join(filter(None, (_amend_label(request.step), force, line)))


def _amend_label(number: int) -> str:
    return f"{verb_name(VERBS['amend'])} {number}"


def _opener(timeline: Timeline, moment: Moment) -> int:
    """The number of the step whose roll this one settled, or its own if it settled none."""
    scene = moment.step.scene
    before = moment.before if scene is None else moment.before.within(scene)
    exchanges = sorted(before.scene.exchanges, key=lambda exchange: not exchange.targets)
    if exchanges and any(isinstance(event, ev.Settled) for event in moment.step.events):
        settled = exchanges[0].roll
        for number in range(moment.number - 1, 0, -1):
            events = timeline.steps[number - 1].events
            rolls = (event.roll for event in events if isinstance(event, ev.Tested | ev.Asked))
            if any(_is_same_roll(roll, settled) for roll in rolls):
                return number
    return moment.number


def _is_same_roll(made: Roll, settled: Roll) -> bool:
    """Spends may have changed its dice since."""
    if isinstance(made, TestRoll) and isinstance(settled, TestRoll):
        return (made.who, made.blows, made.reaction) == (
            settled.who,
            settled.blows,
            settled.reaction,
        )
    return type(made) is type(settled) and made.who == settled.who


def _found_again(timeline: Timeline, old: Moment) -> Moment:
    """The same step on the timeline as it now is."""
    steps = timeline.steps
    if old.number <= len(steps) and steps[old.number - 1] == old.step:
        return timeline.moment(old.number)
    numbers = [number for number, step in enumerate(steps, 1) if step is old.step]
    if not numbers:
        raise Refusal(Impossible.STALE)
    return timeline.moment(numbers[0])
