"""A forecast filling in between keys, beside those with one foe more and one fewer."""

from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from itertools import islice
from random import randrange
from time import monotonic

from engine.base.refusal import Refusal
from engine.forecast import setup
from engine.forecast.result import Forecast
from engine.forecast.series import forecast
from engine.forecast.workers import usable_cores
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted, labelled
from presentation.base.width import shortened
from presentation.forecast import forecast_lines, progress_line
from presentation.odds import NAME_WIDTH
from presentation.phrases import people
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Hint
from tui.dialogs.page import Page
from tui.keys import Press
from tui.panes.cells import fitted, width_of, wrapped

_MOST_NEWS = 50
"""Fights collected from one forecast between two keys."""
_REDRAW_SECONDS = 0.3


class ForecastPage(Page):
    def __init__(self, state: State, selected: str | None = None) -> None:
        """`selected` says which waiting group to tick at first, and which sheet to vary."""
        super().__init__(_("Forecast"), {"": self._text})
        if not any(state.characters[who].sheet.player for who in state.lineup):
            state = setup.with_party_in(state, state.current) if state.lineup else state
        self._state, self._varied = state, selected
        self._on_map, self._seed = state.scene.map is not None, randrange(1_000_000)
        self._groups = setup.waiting_groups(state)
        own = [at for at, group in enumerate(self._groups) if selected in group]
        self._cursor = own[0] if own else 0
        self._ticked = (
            {self._cursor} if self._groups and (own or not setup.rivals(state)) else set()
        )
        self._running: dict[int, Generator[Forecast, None, None]] = {}
        self._results: dict[int, Forecast] = {}
        """Both are by the number of foes added: 0, then −1 and 1."""
        self._variants: dict[int, Callable[[], State]] = {}
        """Likewise, the line-ups that are still to be started."""
        self._start()
        if self._refusal and not self._groups:
            raise self._refusal

    def _start(self) -> None:
        self.closed()
        state = setup.with_woken(self._state, [w for at in self._ticked for w in self._groups[at]])
        self._rivals, varied = setup.rivals(state), state.characters.get(self._varied or "")
        sheet = varied and (varied.origin or varied.id)
        self._sheet = sheet if sheet in self._rivals else next(iter(self._rivals), None)
        self._party, self._drawn = setup.party_side(state), 0.0
        self._refusal: Refusal | None = None
        self._results, self._variants = {}, {}
        try:
            self._run(0, state)
        except Refusal as refusal:
            self._refusal = refusal
        if self._sheet and not self._refusal:
            rival = self._rivals[self._sheet]
            self._variants = {
                -1: partial(setup.without, state, rival),
                1: partial(setup.with_one_more, state, rival),
            }
        self.busy = bool(self._running)

    def _run(self, change: int, state: State) -> None:
        """One seed for all three gives everyone the same dice in each."""
        cores = usable_cores() // 3 + (0 if change else usable_cores() % 3) or 1
        self._running[change] = results = forecast(
            state, seed=self._seed, on_map=self._on_map, cores=cores, background=True
        )
        self._results[change] = next(results)

    def closed(self) -> None:
        while self._running:
            self._running.popitem()[1].close()

    def work(self) -> bool:
        """The fights are played by other processes: there is only their news to collect."""
        had_a_figure = self._results[0].fights > 0
        try:
            for change in self._running:
                self._collect(change)
        except Refusal as refusal:
            self.closed()
            self._refusal, self.busy = refusal, False
            return True
        if had_a_figure:  # Started sooner, the other two would hold it up.
            self._start_variants()
        self.busy = bool(self._variants) or not all(r.finished for r in self._results.values())
        is_due = monotonic() >= self._drawn + _REDRAW_SECONDS
        if self.busy and had_a_figure and not is_due:
            return False
        self._drawn = monotonic()
        return self._results[0].fights > 0

    def _collect(self, change: int) -> None:
        for result in islice(self._running[change], _MOST_NEWS):
            if result is self._results[change]:
                break
            self._results[change] = result

    def _start_variants(self) -> None:
        while self._variants:
            change, line_up = self._variants.popitem()
            with suppress(Refusal):
                self._run(change, line_up())

    def hints(self) -> list[Hint]:
        hints = []
        if self._groups:
            hints += [Hint("space", _("Tick")), Hint("right", _("Group"), "←→")]
        if len(self._rivals) > 1:
            hints.append(Hint("tab", _("Another sheet")))
        if self._state.scene.map:
            hints.append(Hint("m", _("Ignore the map") if self._on_map else _("Use the map")))
        return hints + super().hints()

    def press(self, press: Press) -> None:
        if press.key in ("left", "right") and self._groups:
            self._cursor = (self._cursor + (1 if press.key == "right" else -1)) % len(self._groups)
        elif press.key == "space" and self._groups:
            self._tick(self._cursor)
        elif press.key == "tab" and self._sheet and len(self._rivals) > 1:
            sheets = list(self._rivals)
            self._varied = self._rivals[sheets[(sheets.index(self._sheet) + 1) % len(sheets)]]
            self._start()
        elif press.key == "m" and self._state.scene.map:
            self._on_map = not self._on_map
            self._start()
        else:
            super().press(press)

    def _tick(self, at: int) -> None:
        self._cursor = at
        self._ticked ^= {at}
        self._start()

    def _text(self, width: int) -> list[Row]:
        head = [self._boxes(width)] if self._groups else []
        if self._refusal:
            return [*head, *wrapped([Span(describe(self._refusal), Tone.WARN)], width)]
        result, sheet = self._results[0], shortened(self._state.name(self._sheet or ""), NAME_WIDTH)
        labels = {-1: _("one {sheet} fewer"), 1: _("one {sheet} more")}
        others = {
            label.format(sheet=sheet): self._results[change]
            for change, label in labels.items()
            if change in self._results
        }
        progress = dotted(progress_line(result), _("on the map") if self._on_map else "")
        lines = map(Span, forecast_lines(result, others, self._party))
        return [*head, *wrapped([Span(progress, Tone.ACCENT), *lines], width)]

    def _boxes(self, width: int) -> Row:
        """The waiting groups, on one row that slides to keep the cursor in view."""
        boxes = [
            Span(
                f" [{'x' if at in self._ticked else ' '}] {self._named(group)} ",
                Tone.PICKED if at == self._cursor else Tone.PLAIN,
                partial(self._tick, at),
            )
            for at, group in enumerate(self._groups)
        ]
        title, first = Span(" " + labelled(_("Bring in"), ""), Tone.HEADING), 0
        while first < self._cursor and width_of((title, *boxes[first : self._cursor + 1])) >= width:
            first += 1
        return fitted((title, Span("…" if first else ""), *boxes[first:]), width)

    def _named(self, group: tuple[str, ...]) -> str:
        return shortened(people(map(self._state.name, group)), NAME_WIDTH)
