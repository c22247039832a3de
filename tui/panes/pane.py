"""The one widget that everything is drawn with. It repaints only the rows that changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from engine.base.text import harmless
from presentation.base.spans import Row, Tone
from tui.panes.cells import fitted
from tui.theme import tone_styles

Paint: TypeAlias = Callable[[int, int], Sequence[Row]]
"""From a width and a height to the rows."""

_WHEEL_ROWS = 2


class Pane(Widget):
    ALLOW_SELECT = False

    def __init__(
        self,
        id: str,
        paint: Paint,
        act: Callable[[Callable[[], object]], None],
        wheel: Callable[[int], object] | None = None,
    ) -> None:
        """What a click or the wheel calls for is handed to `act`."""
        super().__init__(id=id)
        self._paint, self._act, self._wheel = paint, act, wheel
        self._rows: list[Row] = []
        self._painted_at: Size | None = None
        self._labels = ("", "")

    def repaint(self) -> None:
        if not self.display:
            self._painted_at = None
        elif self._painted_at == self.size:
            old, (width, height) = self._rows, self.size
            self._paint_rows()
            changed = [y for y in range(height) if _looks(old, y) != _looks(self._rows, y)]
            if changed:
                self.refresh(*(Region(0, y, width, 1) for y in changed))

    def _paint_rows(self) -> None:
        width, height = self._painted_at = self.size
        self._rows = (
            [fitted(row, width) for row in self._paint(width, height)] if width and height else []
        )

    def label(self, title: str, subtitle: str = "") -> None:
        """Setting either redraws the whole pane, so only a change is passed on."""
        if (title, subtitle) != self._labels:
            self._labels = (title, subtitle)
            self.border_title = Content(harmless(title))
            self.border_subtitle = Content(subtitle)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A pane that has just appeared or changed size is painted now, not one frame later."""
        if self._painted_at != self.size:
            self._paint_rows()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        styles, base = tone_styles(self.app.current_theme), self.rich_style
        segments = [Segment(text, base + styles[tone]) for text, tone in _looks(self._rows, y)]
        return Strip(segments).adjust_cell_length(self.size.width, base).simplify()

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.y >= len(self._rows):
            return
        x = at.x
        for span in self._rows[at.y]:
            x -= cell_len(span.text)
            if x < 0:
                if span.click:
                    self._act(span.click)
                return

    def on_mouse_scroll_down(self) -> None:
        if self._wheel:
            self._act(partial(self._wheel, _WHEEL_ROWS))

    def on_mouse_scroll_up(self) -> None:
        if self._wheel:
            self._act(partial(self._wheel, -_WHEEL_ROWS))


def _looks(rows: Sequence[Row], y: int) -> list[tuple[str, Tone]]:
    return [(span.text, span.tone) for span in rows[y]] if y < len(rows) else []
