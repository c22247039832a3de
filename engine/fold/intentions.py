"""Intentions, as they are left and used up."""

from engine.fold.base import applies, with_character
from engine.model import events as ev
from engine.model.state import State


@applies(ev.Intended)
def _intended(state: State, event: ev.Intended) -> State:
    intends = state.characters[event.who].intends
    return with_character(state, event.who, intends=(*intends, event.command))


@applies(ev.IntentionsCleared)
def _cleared(state: State, event: ev.IntentionsCleared) -> State:
    return with_character(state, event.who, intends=())


@applies(ev.Proceeded, ev.IntentionWithdrawn)
def _used_up(state: State, event: ev.Proceeded | ev.IntentionWithdrawn) -> State:
    intends = list(state.characters[event.who].intends)
    del intends[event.index]
    return with_character(state, event.who, intends=tuple(intends))
