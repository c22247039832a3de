"""The register of appliers, and the small edits that they share."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.base.record import changed
from engine.model.events import Event
from engine.model.scene import Fight
from engine.model.state import State

Applier = TypeVar("Applier", bound=Callable[[State, Any], State])

APPLIERS: dict[type[Event], Callable[[State, Any], State]] = {}


def applies(*kinds: type[Event]) -> Callable[[Applier], Applier]:
    def register(applier: Applier) -> Applier:
        APPLIERS.update(dict.fromkeys(kinds, applier))
        return applier

    return register


def with_character(state: State, who: str, **changes: Any) -> State:
    character = changed(state.characters[who], **changes)
    return changed(state, characters={**state.characters, who: character})


def with_scene(state: State, **changes: Any) -> State:
    return changed(state, scene=changed(state.scene, **changes))


def with_fight(state: State, **changes: Any) -> State:
    return with_scene(state, fight=changed(fight_of(state), **changes))


def fight_of(state: State) -> Fight:
    if state.fight is None:
        raise LookupError("fight")
    return state.fight


def require(state: State, *people: str | None) -> None:
    """A name mistyped in a hand-edited file must fail on its own entry, not on a later screen."""
    for who in people:
        if who is not None and who not in state.characters:
            raise LookupError(who)
