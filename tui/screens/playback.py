"""What a replay goes through: its steps as one audience saw them, their bar, and the search."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from engine.base.text import match_key
from engine.history.timeline import Timeline
from presentation.base.spans import Row, Span, Tone
from presentation.log.narrator import Narrator
from presentation.players.narrator import PublicNarrator
from tui.panes.view import View, gm_view, view_of

_BLOCK = 32
"""Steps are put into words this many at a time, which takes a few milliseconds."""
_BLOCKS_AT_ONCE = 8


class Playback:
    """The steps that the GM saw, or those that the players did. A position counts only those."""

    def __init__(self, timeline: Timeline, *, public: bool) -> None:
        self.narrator = PublicNarrator(timeline) if public else Narrator(timeline)
        self.numbers: Sequence[int] = range(len(timeline.steps) + 1)
        """By position, each step's number on the timeline. Position 0 is the empty campaign."""
        if public:
            self.numbers = [0, *(m.number for m in timeline.moments() if self.narrator.lines(m))]
        self.steps = [timeline.steps[number - 1] for number in self.numbers[1:]]

    def position_of(self, number: int) -> int:
        return bisect_right(self.numbers, number) - 1

    def view(self, position: int, scene: str | None = None) -> View:
        """For the GM, of the scene that the step was played in, unless another is asked for.

        A step that ends an exchange is told with its results, so it shows them landed.
        """
        number, narrator = self.numbers[position], self.narrator
        landing = narrator.landing(narrator.timeline.moment(number)) if number else None
        if isinstance(narrator, PublicNarrator):
            seen = narrator.log.view_after(landing) if landing else narrator.log.view_at(number)
            view = view_of(narrator, number, seen.known)._replace(shapes=seen.shapes)
        else:
            if scene is None and position:
                scene = self.steps[position - 1].scene
            view = gm_view(narrator.timeline, number, scene)
            if landing and view.state.current == landing.after.current:
                view = view_of(narrator, number, landing.after)
        return view._replace(due={}, outlook=[], told_until=landing.number) if landing else view


class Search:
    """Each step is put into words once, so the timeline must not change."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._texts: list[str | None] = [None] * len(narrator.timeline.steps)
        self._unread = self._read_all()
        self._running: Iterator[None] | None = None
        self._direction = 1

    @property
    def direction(self) -> int | None:
        """That of the search under way, if one is."""
        return self._direction if self._running else None

    def start(
        self, text: str, after: int, direction: int, found: Callable[[int | None], object]
    ) -> None:
        """Looks past step `after`, and round the end. `found` gets a step's number, or None."""
        self._direction = direction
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
        last = min(first + _BLOCK - 1, len(self._texts))
        for moment in self._narrator.timeline.moments(first, last):
            lines = (match_key(line.text) for line in self._narrator.lines(moment))
            self._texts[moment.number - 1] = "\n".join(lines)


def timeline_row(
    step: int, last: int, marks: Mapping[int, str], width: int, go: Callable[[int], object]
) -> Row:
    """`marks` has a sign for each step that deserves one. A click goes to that point."""
    span = max(1, width - 3)

    def cell_of(number: int) -> int:
        return round(number * span / max(1, last))

    signs = {cell_of(number): sign for number, sign in marks.items()}
    here = cell_of(step)
    cells = [Span(" ")]
    for cell in range(span + 1):
        sign = "●" if cell == here else signs.get(cell, "━" if cell < here else "─")
        tone = Tone.ACCENT if cell <= here else Tone.DIM
        cells.append(Span(sign, tone, partial(go, round(cell * last / span))))
    return tuple(cells)
