"""Hiding and appearing, and the numbers by which the players know copies."""

from engine.base.record import changed
from engine.fold.base import applies, with_character
from engine.model import events as ev
from engine.model.state import State


@applies(ev.Hid, ev.Appeared)
def _hiding_changed(state: State, event: ev.Hid | ev.Appeared) -> State:
    state = with_character(state, event.who, hidden=isinstance(event, ev.Hid))
    return numbered_for_players(state, event.who)


@applies(ev.Fogged, ev.Noticed)
def _notice_changed(state: State, event: ev.Fogged | ev.Noticed) -> State:
    state = with_character(state, event.who, unnoticed=isinstance(event, ev.Fogged))
    return numbered_for_players(state, event.who)


def numbered_for_players(state: State, who: str) -> State:
    """A copy that comes into sight takes the next public number, and one that hides gives it back.

    In a scene that no player has entered, nobody is in sight yet.
    """
    copy = state.characters[who]
    if copy.origin is None or bool(copy.public_number) != copy.concealed:
        return state
    if copy.concealed:
        return _without_number(state, who, copy.origin, copy.public_number)
    if copy.scene and not state.holds_a_player(copy.scene):
        return state
    number = state.shown.get(copy.origin, 0) + 1
    state = changed(state, shown={**state.shown, copy.origin: number})
    return with_character(state, who, public_number=number)


def _without_number(state: State, who: str, origin: str, number: int) -> State:
    """The later copies close the gap."""
    later = {
        twin.id: changed(twin, public_number=twin.public_number - 1)
        for twin in state.characters.values()
        if twin.origin == origin and twin.public_number > number
    }
    shown = {**state.shown, origin: state.shown[origin] - 1}
    state = changed(state, characters={**state.characters, **later}, shown=shown)
    return with_character(state, who, public_number=0)
