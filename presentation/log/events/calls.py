"""The GM's calls. An answer is told by its roll."""

from collections.abc import Iterator

from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_
from presentation.base.spans import Tone
from presentation.log.calls import call_text
from presentation.log.sentences import Sentence, shared, tells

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
