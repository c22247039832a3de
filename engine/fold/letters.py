"""Keeping each figure's letter when others leave the scene, or come into the players' sight."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from engine.fold.base import with_scene
from engine.model.state import State
from engine.queries.letters import letters, public_letters


def keeps_letters(applier: Callable[[State, Any], State]) -> Callable[[State, Any], State]:
    """The players' letters are touched only by what they notice, so they give nothing away."""

    @wraps(applier)
    def keeping(before: State, event: Any) -> State:
        after = applier(before, event)
        if after.scene.map is None:
            return after
        if after.lineup != before.lineup:
            after = with_scene(after, letters=letters(with_scene(after, letters=letters(before))))
        known = public_letters(before)
        now = public_letters(with_scene(after, public_letters=known))
        # Writing them down for no reason would leave a trace of someone who came and went.
        has_stale = not after.scene.public_letters.people.keys() <= now.people.keys()
        if has_stale or now != public_letters(after):
            return with_scene(after, public_letters=now)
        return after

    return keeping
