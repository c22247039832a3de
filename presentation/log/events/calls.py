"""The GM's calls and the players' intentions. What answers or plays one is told by its roll."""

from collections.abc import Iterator

from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.clock import Push
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, signed
from presentation.log.questions import factors_text, stake_texts
from presentation.log.sentences import Sentence, shared, tells
from presentation.log.typed import intention_text
from presentation.phrases import push_text, quoted, with_details

_CLOSED = {
    "declined": (N_("{who} declines the call."), N_("{who} decline the call.")),
    "dropped": (N_("The call on {who} is dropped."), N_("The calls on {who} are dropped.")),
}


@tells(ev.Called)
def _called(event: ev.Called, state: State, due: bool) -> Iterator[Sentence]:
    request = event.request
    assert isinstance(request, cmd.CallFor)
    text = N_("The GM calls on {who}: {what}.")
    yield shared(state.name(request.who), text, text, Tone.STRONG, what=call_text(request, state))


@tells(ev.CallClosed)
def _closed(event: ev.CallClosed, state: State, due: bool) -> Iterator[Sentence]:
    if event.how in _CLOSED:
        yield shared(state.name(event.who), *_CLOSED[event.how])


@tells(ev.Intended)
def _intended(event: ev.Intended, state: State, due: bool) -> Iterator[Sentence]:
    text = _("{who} intends: {line}")
    line = intention_text(event.command, state)
    yield Span(text.format(who=state.name(event.who), line=line), Tone.NOTE)


@tells(ev.IntentionsCleared)
def _cleared(event: ev.IntentionsCleared, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} no longer intends anything."), N_("{who} no longer intend anything.")
    yield shared(state.name(event.who), *texts, Tone.DIM)


@tells(ev.IntentionWithdrawn)
def _withdrawn(event: ev.IntentionWithdrawn, state: State, due: bool) -> Iterator[Sentence]:
    line = intention_text(state.characters[event.who].intends[event.index], state)
    text = _("{who} no longer intends: {line}")
    yield Span(text.format(who=state.name(event.who), line=line), Tone.DIM)


@tells(ev.Proceeded)
def _proceeded(event: ev.Proceeded, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} does as intended."), N_("{who} do as intended.")
    yield shared(state.name(event.who), *texts, Tone.DIM)


def call_text(request: cmd.CallFor, state: State) -> str:
    """`a test of climb (difficulty 2)`"""
    match request:
        case cmd.Tempt(trait=trait):
            return _("a temptation ({trait})").format(trait=trait)
        case cmd.Ask():
            details = [factors_text(request.factors), *stake_texts(request, state), _push(request)]
            return with_details(quoted(request.text) if request.text else _("a question"), details)
    text = _("a test of {talent}").format(talent=request.talent)
    against = _("against {who}").format(who=state.name(request.target)) if request.target else ""
    return with_details(text, [against, *_test_details(request), _push(request)])


def _push(request: cmd.Test | cmd.Ask) -> str:
    name = request.fills or request.empties
    return push_text(Push(name, 1 if request.fills else -1)) if name else ""


def _test_details(test: cmd.Test) -> list[str]:
    difficulty = test.diff.upper() if isinstance(test.diff, str) else test.diff
    figures = {
        _("difficulty"): difficulty,
        _("published difficulty"): test.old,
        _("modifier"): signed(test.mod) if test.mod else None,
        _("free"): test.free or None,
        _("bonus dice"): test.bonus or None,
        _("terrain"): test.terrain,
    }
    details = [f"{label} {figure}" for label, figure in figures.items() if figure is not None]
    if test.att:
        details.append(_("{attitude} if untrained").format(attitude=test.att.french))
    return details
