"""A forecast filling in, between keys."""

from time import monotonic

from engine.forecast.series import forecast
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.forecast import forecast_lines, progress_line, time_warning
from tui.dialogs.page import Page
from tui.panes.cells import wrapped

_SLICE_SECONDS = 0.02
_REDRAW_SECONDS = 0.3


class ForecastPage(Page):
    """Closing it is all that cancelling takes."""

    busy = True

    def __init__(self, state: State) -> None:
        super().__init__(_("Forecast"), {"": self._text})
        self._results = forecast(state)
        self._result = next(self._results)
        self._began = self._drawn = monotonic()

    def work(self) -> bool:
        until = monotonic() + _SLICE_SECONDS
        while not self._result.finished and monotonic() < until:
            self._result = next(self._results)
        self.busy = not self._result.finished
        if self.busy and until < self._drawn + _REDRAW_SECONDS:
            return False
        self._drawn = until
        return True

    def _text(self, width: int) -> list[Row]:
        warning = time_warning(self._result, monotonic() - self._began)
        lines = [progress_line(self._result), warning, *forecast_lines(self._result)]
        tones = [Tone.ACCENT] + [Tone.PLAIN] * len(lines)
        return wrapped(map(Span, lines, tones), width)
