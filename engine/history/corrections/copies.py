"""Following each copy from the old timeline to the corrected one, where its number may differ."""

from collections.abc import Callable, Iterable

from engine.model.events import Event, Joined
from engine.model.state import State

_LIKENESSES: tuple[Callable[[Joined], object], ...] = (
    lambda copy: (copy.origin, copy.side, copy.hidden, copy.group),
    lambda copy: copy.origin,
)
"""Tried in this order, since one `launch` can add several lots of one sheet."""


class Copies:
    def __init__(self) -> None:
        self._ids: dict[str, str | None] = {}
        """By old id, the new one. None for a copy that is no longer made."""

    def follow(self, old_events: Iterable[Event], new_events: Iterable[Event]) -> None:
        """Pair the copies that a step used to make with those that it now makes."""
        old, new = _copies(old_events), _copies(new_events)
        self._ids.update(dict.fromkeys(copy.who for copy in old))
        for likeness in _LIKENESSES:
            for was in [copy for copy in old if self._ids[copy.who] is None]:
                if now := next((copy for copy in new if likeness(copy) == likeness(was)), None):
                    self._ids[was.who] = now.who
                    new.remove(now)

    def id_now(self, old_id: str, state: State) -> str:
        """Of a copy that is no longer made, an id that nobody in `state` has."""
        new_id = self._ids.get(old_id, old_id)
        if new_id is None:
            return old_id.replace("#", " ") + "#" if old_id in state.characters else old_id
        return new_id

    def any_renumbered(self, old: State) -> bool:
        return any(new != who and who in old.characters for who, new in self._ids.items())


def _copies(events: Iterable[Event]) -> list[Joined]:
    return [event for event in events if isinstance(event, Joined) and event.origin is not None]
