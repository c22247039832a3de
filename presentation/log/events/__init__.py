"""Events as lines of the log. Each module words the events of one topic."""

from collections.abc import Iterable

from engine.model.events import Event
from engine.model.state import State
from presentation.log.events import (  # noqa: F401  Each registers its events.
    calls,
    campaign,
    clocks,
    deeds,
    exchange,
    gear,
    harm,
    lineup,
    map,
    turns,
)
from presentation.log.sentences import TELLERS, Sentence


def sentences_of(event: Event, state: State, *, due: bool = False) -> Iterable[Sentence]:
    """`state` is the one after the event, or before it for a departure or a state that ends."""
    teller = TELLERS.get(type(event))
    return teller(event, state, due) if teller else ()
