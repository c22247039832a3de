"""A search through the log, which may be long, between keys."""

from collections.abc import Callable, Iterator
from itertools import islice

from engine.base.text import match_key
from engine.history.timeline import Moment, Timeline
from presentation.base.i18n import _
from presentation.base.spans import Row, Span
from presentation.log.story import tell
from tui.dialogs.dialog import Dialog
from tui.keys import Press

_STEPS_AT_A_TIME = 200


class Search(Dialog):
    """From step `start`, and round the end. `found` gets a step's number, or None."""

    busy = True

    def __init__(
        self,
        timeline: Timeline,
        text: str,
        start: int,
        direction: int,
        found: Callable[[int | None], object],
    ) -> None:
        self.title = _("Search")
        self._wanted, self._found = match_key(text), found
        self._moments = _round_from(timeline, start, direction)
        self._at = start

    def work(self) -> bool:
        batch = list(islice(self._moments, _STEPS_AT_A_TIME))
        match = next((moment.number for moment in batch if self._matches(moment)), None)
        if match or len(batch) < _STEPS_AT_A_TIME:
            self.busy, self.done = False, True
            self._found(match)
        else:
            self._at = batch[-1].number
        return True

    def rows(self, width: int, height: int) -> list[Row]:
        return [(), (Span(" " + _("Searching, at step {step}…").format(step=self._at)),)]

    def press(self, press: Press) -> None:
        """Only Esc matters, which cancels."""

    def _matches(self, moment: Moment) -> bool:
        return any(self._wanted in match_key(line.text) for line in tell(moment))


def _round_from(timeline: Timeline, start: int, direction: int) -> Iterator[Moment]:
    if direction > 0:
        yield from timeline.moments(start + 1)
        yield from timeline.moments(1, start)
    else:
        yield from timeline.moments_back(start - 1)
        later = timeline.moments_back(len(timeline.steps))
        yield from islice(later, len(timeline.steps) - max(0, start - 1))
