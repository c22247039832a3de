"""Searching a log, which may be long, a few steps at a time so that no key has to wait."""

from collections.abc import Callable, Iterator
from itertools import chain

from engine.base.text import match_key
from engine.history.timeline import Timeline
from presentation.log.steps import tell

_BLOCK = 32
"""Steps are put into words this many at a time, which takes a few milliseconds."""
_BLOCKS_AT_ONCE = 8


class Search:
    """Each step is put into words once, so the timeline must not change."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._texts: list[str | None] = [None] * len(timeline.steps)
        self._unread = self._read_all()
        self._running: Iterator[None] | None = None

    def start(
        self, text: str, after: int, direction: int, found: Callable[[int | None], object]
    ) -> None:
        """Looks past step `after`, and round the end. `found` gets a step's number, or None."""
        self._running = self._seek(match_key(text), after, direction, found)
        for _ in range(_BLOCKS_AT_ONCE):
            if self._running:
                self.work()

    def cancel(self) -> None:
        self._running = None

    def work(self) -> bool:
        """Goes on with the search, or else reads ahead for the next. False once all is read."""
        if self._running is None:
            return next(self._unread, False)
        next(self._running, None)
        return True

    def _seek(
        self, wanted: str, after: int, direction: int, found: Callable[[int | None], object]
    ) -> Iterator[None]:
        last, match = len(self._texts), None
        forward = chain(range(after, last), range(after))
        start = max(0, after - 1)
        backward = chain(reversed(range(start)), reversed(range(start, last)))
        for at in forward if direction > 0 else backward:
            if self._texts[at] is None:
                self._read(at)
                yield
            if wanted in (self._texts[at] or ""):
                match = at + 1
                break
        self._running = None
        found(match)

    def _read_all(self) -> Iterator[bool]:
        for at in range(0, len(self._texts), _BLOCK):
            if self._texts[at] is None:
                self._read(at)
                yield True

    def _read(self, at: int) -> None:
        first = at // _BLOCK * _BLOCK + 1
        for moment in self._timeline.moments(first, min(first + _BLOCK - 1, len(self._texts))):
            lines = (match_key(line.text) for line in tell(moment))
            self._texts[moment.number - 1] = "\n".join(lines)
