"""Steps that one key played together, and that one key takes back."""

from collections.abc import Sequence

from engine.history.timeline import Move, Timeline

_REMEMBERED = 100


class Presses:
    """They last as long as the session. In the file, each step stands alone."""

    def __init__(self) -> None:
        self._presses: list[list[Move]] = []

    def join(self, timeline: Timeline, count: int) -> None:
        """The last `count` moves were one press."""
        if count > 1:
            self._presses = [*self._presses, timeline.past[-count:]][-_REMEMBERED:]

    def last(self, timeline: Timeline) -> int:
        """How many moves the undo key takes back."""
        ending = (press for press in self._presses if _ends_with(timeline.past, press))
        return max(map(len, ending), default=1)

    def next(self, timeline: Timeline) -> int:
        """How many the redo key brings back."""
        coming = (press for press in self._presses if _ends_with(timeline.future, press[::-1]))
        return max(map(len, coming), default=1)


def _ends_with(moves: Sequence[Move], end: Sequence[Move]) -> bool:
    last = moves[-len(end) :]
    return len(last) == len(end) and all(a is b for a, b in zip(last, end, strict=True))
