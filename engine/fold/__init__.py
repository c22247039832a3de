"""Events folded into a state.

Bookkeeping only: no rule runs here, so an old fight replays the same after a rule is mended.
"""

from collections.abc import Iterable

from engine.fold import (  # noqa: F401  Each registers its events.
    clocks,
    exchange,
    gear,
    intentions,
    lineup,
    map,
    people,
    public_names,
    scenes,
    turns,
    visibility,
)
from engine.fold.base import APPLIERS
from engine.model.events import Event
from engine.model.state import State


def apply(state: State, events: Iterable[Event]) -> State:
    """Raises LookupError if an event speaks of someone or something that the state lacks."""
    for event in events:
        state = APPLIERS[type(event)](state, event)
    return state
