"""The log, read from the bottom up so that its length never matters."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, repeat

from engine.history.landmarks import people_in
from engine.history.timeline import Moment
from presentation.base.spans import Row, Span, Tone
from presentation.log.undos import aside_lines
from tui.panes.cells import clickable, wrap
from tui.panes.view import View

_NO_MARK = Span("")


class LogView:
    def __init__(self, on_pick: Callable[[int], object]) -> None:
        self.picked: int | None = None
        self.in_full = False
        """Whether what was undone or replaced is shown."""
        self.only: str | None = None
        """The id of the one character whose steps are shown."""
        self._on_pick = on_pick
        self._bottom: int | None = None
        """The lowest step in view. None follows the end."""
        self._cut = 0
        """How many rows are scrolled off below that step's end; negative until the next paint."""
        self._below = 0
        """How many rows of a long recap are out of sight, so that its beginning shows."""
        self._scrolled_by_hand = False

    @property
    def scrolled(self) -> bool:
        return self._bottom is not None or self._below > 0

    def follow(self) -> None:
        self.picked, self._bottom, self._cut = None, None, 0
        self._scrolled_by_hand = False

    def scroll(self, rows: int) -> None:
        self.picked = None
        self._cut += self._below - rows
        self._below, self._scrolled_by_hand = 0, True

    def settings(self) -> object:
        """All that the rows depend on, besides the view."""
        return self.picked, self._bottom, self._cut, self._below, self.in_full, self.only

    def rows(self, view: View, width: int, height: int) -> list[Row]:
        self._below = 0
        if self.picked is None and not self._scrolled_by_hand and view.recap:
            recap = self._outlook(view, width)
            if len(recap) > height:
                self._below = len(recap) - height
                return recap[:height]
        bottom = view.step if self._bottom is None else min(self._bottom, view.step)
        if self.picked is not None:
            bottom = self._to_show(view, self.picked, bottom, width, height)
            self._cut = max(0, len(self._block(view, self.picked, width)) - height)
        bottom = self._settled(view, bottom, width)
        rows = self._gather(view, bottom, width, height + self._cut)
        if len(rows) < height + self._cut and (self._cut or bottom < view.step):
            # Scrolled past the first step: come back until the pane is full.
            self._cut -= height + self._cut - len(rows)
            bottom = self._settled(view, bottom, width)
            rows = self._gather(view, bottom, width, height + self._cut)
        self._bottom = bottom if bottom < view.step or self._cut else None
        return rows[: len(rows) - self._cut][-height:]

    def _to_show(self, view: View, picked: int, bottom: int, width: int, height: int) -> int:
        """The lowest step, at most `bottom`, that leaves the picked one in view."""
        used = 0
        for number in range(picked, bottom + 1):
            used += len(self._block(view, number, width))
            if used > height:
                return max(picked, number - 1)
        return max(picked, bottom)

    def _settled(self, view: View, bottom: int, width: int) -> int:
        """Turns rows scrolled into whole steps, so that a paint costs the same anywhere."""
        while self._cut < 0 and bottom < view.step:
            bottom += 1
            self._cut += len(self._block(view, bottom, width))
        self._cut = max(0, self._cut)
        while self._cut and bottom and self._cut >= (rows := len(self._block(view, bottom, width))):
            bottom, self._cut = bottom - 1, self._cut - rows
        return bottom

    def _gather(self, view: View, bottom: int, width: int, wanted: int) -> list[Row]:
        rows: list[Row] = []
        for moment in self._moments(view, bottom):
            rows[:0] = self._rows_of(view, moment.number, moment, width)
            if len(rows) >= wanted:
                return rows
        return self._rows_of(view, 0, None, width) + rows

    def _moments(self, view: View, bottom: int) -> Iterator[Moment]:
        timeline = view.narrator.timeline
        if self.only is None:
            return timeline.moments_back(bottom)
        return (timeline.moment(n) for n in range(bottom, 0, -1) if self.shows(view, n))

    def shows(self, view: View, number: int) -> bool:
        steps = view.narrator.timeline.steps
        return self.only is None or self.only in people_in(steps[number - 1])

    def _block(self, view: View, number: int, width: int) -> list[Row]:
        if not self.shows(view, number):
            return []
        return self._rows_of(view, number, view.narrator.timeline.moment(number), width)

    def _asides(self, view: View, number: int) -> list[Span]:
        """What was undone or corrected just after that step."""
        if view.narrator.public:
            return view.revisions(number) if view.revisions else []
        asides = view.narrator.timeline.asides.get(number, ())
        return [line for aside in asides for line in aside_lines(aside, in_full=self.in_full)]

    def _rows_of(self, view: View, number: int, moment: Moment | None, width: int) -> list[Row]:
        """A step, and what follows it. Step 0 has no moment."""
        rows: list[Row] = []
        if moment:
            label = "" if view.narrator.public else str(number)
            mark = (
                Span("▶" + label, Tone.PICKED) if number == self.picked else Span(label, Tone.DIM)
            )
            lines = view.narrator.lines(moment, view.told_until or view.step)
            rows += _with_margin(view, lines, width, mark)
        rows += _with_margin(view, self._asides(view, number), width, _NO_MARK)
        if number == view.step:
            rows += self._outlook(view, width)
        if moment is None or view.narrator.public:
            return rows
        return [clickable(row, partial(self._on_pick, number)) for row in rows]

    def _outlook(self, view: View, width: int) -> list[Row]:
        mark = Span("┃" if view.state.rolls or view.due else "", Tone.WARN)
        lines = view.outlook
        if view.recap:  # Its table is made to fit: wrapping would undo the columns.
            lines = view.narrator.outlook(view.step, width - len(str(view.step)) - 2)
        return _with_margin(view, lines, width, mark, mark)


def _with_margin(
    view: View, lines: list[Span], width: int, first: Span, others: Span = _NO_MARK
) -> list[Row]:
    digits = 1 if view.narrator.public else len(str(view.step)) + 1
    texts = [
        Span(" " + text, line.tone)
        for line in lines
        for text in wrap(line.text, width - digits - 1)
    ]
    marks = (Span(mark.text.rjust(digits), mark.tone) for mark in chain([first], repeat(others)))
    return list(zip(marks, texts, strict=False))
