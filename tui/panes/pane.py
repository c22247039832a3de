"""The one widget that everything is drawn with. It repaints only what changed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from typing import TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from engine.base.text import harmless
from presentation.base.spans import Row, Tone
from tui.panes.cells import fitted, width_of
from tui.theme import tone_styles

Paint: TypeAlias = Callable[[int, int], Sequence[Row]]
"""From a width and a height to the rows."""

_WHEEL_ROWS = 2
_STRIPS_KEPT = 256


class Pane(Widget, inherit_css=False):
    ALLOW_SELECT = False

    def __init__(
        self,
        id: str,
        paint: Paint,
        act: Callable[[Callable[[], object]], None],
        wheel: Callable[[int], object] | None = None,
        inputs: Callable[[], object] = object,
    ) -> None:
        """What a click or the wheel calls for is handed to `act`.

        `inputs` gives all that the rows depend on: while it is the same, they are left alone.
        """
        super().__init__(id=id)
        self._paint, self._act, self._wheel = paint, act, wheel
        self._inputs, self._painted_from = inputs, object()
        self._rows: list[Row] = []
        self._as_painted: Sequence[Row] = []
        """The same rows, before they were cut to the width."""
        self._strips: tuple[Region, list[Strip]] | None = None
        self._painted_at: Size | None = None
        self._region: Region | None = None
        self._labels = ("", "")

    def repaint(self, region: Region | None) -> None:
        """Paints for `region`, which is where the pane is about to be, if anywhere."""
        former, self._region = self._region, region
        if region != former:
            # Painting sets the labels. Done before the layout, that takes no second drawing.
            self._paint_rows(region.shrink(self.gutter).size if region else Size())
            self.refresh(layout=True)
        elif region and self._inputs() != self._painted_from:
            old = self._rows
            self._paint_rows(region.shrink(self.gutter).size)
            pairs = enumerate(zip_longest(old, self._rows, fillvalue=()))
            changed = [Region(0, y, end, 1) for y, rows in pairs if (end := _changed_to(*rows))]
            if changed:
                self.refresh(*changed)

    def moved_to(self, region: Region | None) -> None:
        """Takes note of a move that Textual is drawing by itself."""
        self._region, self._painted_at, self._strips = region, None, None
        self._styles_cache.clear()

    def label(self, title: str, subtitle: str = "") -> None:
        """Setting either redraws the whole pane, so only a change is passed on."""
        if (title, subtitle) != self._labels:
            self._labels = (title, subtitle)
            self.border_title = Content(harmless(title))
            self.border_subtitle = Content(harmless(subtitle))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks every pane at each frame. One that has not changed gives the same lines."""
        if self._strips is None or self._strips[0] != crop:
            if self._painted_at != self.size:  # Textual has moved it: one frame later is too late.
                self._paint_rows(self.size)
            bordered = self.gutter.height > 0
            self._strips = crop, super().render_lines(crop) if bordered else self._bare_lines(crop)
        return self._strips[1]

    def _bare_lines(self, crop: Region) -> list[Strip]:
        """With no border to add, Textual would only copy each row."""
        strips, background = list(map(self.render_line, crop.line_range)), self.background_colors[1]
        for each in self.get_line_filters():
            strips = [strip.apply_filter(each, background) for strip in strips]
        return [strip.crop(*crop.column_span) for strip in strips]

    def _set_dirty(self, *regions: Region) -> None:
        self._strips = None
        super()._set_dirty(*regions)

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else ()
        width = self._painted_at.width if self._painted_at else 0
        return self._strip(tuple([span[:2] for span in row]), width)

    @cached_property
    def _strip(self) -> Callable[[tuple[tuple[str, Tone], ...], int], Strip]:
        """Rows come back, as the log scrolls and the turn goes round. The theme never changes."""
        styles, base = tone_styles(self.app.current_theme), self.rich_style

        @lru_cache(maxsize=_STRIPS_KEPT)
        def strip(spans: tuple[tuple[str, Tone], ...], width: int) -> Strip:
            blank = " " * (width - sum(cell_len(text) for text, _tone in spans))
            return Strip(_segments((*spans, (blank, Tone.PLAIN)), styles, base))

        return strip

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

    def _size_updated(
        self, size: Size, virtual_size: Size, container_size: Size, layout: bool = True
    ) -> bool:
        """Textual would lay out and draw a second time, as if the content had changed size."""
        return super()._size_updated(size, virtual_size, container_size, layout=False)

    def _paint_rows(self, size: Size) -> None:
        same_size = size == self._painted_at
        before = list(zip(self._as_painted, self._rows, strict=True)) if same_size else []
        width, height = self._painted_at = size
        self._as_painted = self._paint(width, height)[:height] if width and height else []
        self._rows = [
            before[y][1] if y < len(before) and before[y][0] == row else fitted(row, width)
            for y, row in enumerate(self._as_painted)
        ]
        self._painted_from = self._inputs() if width and height else object()


def _changed_to(old: Row, new: Row) -> int:
    """The column where two rows stop differing, or 0. Textual resends a row from its start."""
    if old is new:
        return 0
    before, after = ([(span.text, span.tone) for span in row] for row in (old, new))
    if before == after:
        return 0
    end, other = width_of(old), width_of(new)
    if end != other:
        return max(end, other)
    while before and after and before[-1] == after.pop():
        end -= cell_len(before.pop()[0])
    return end


def _segments(
    row: Iterable[tuple[str, Tone]], styles: Mapping[Tone, Style], base: Style
) -> list[Segment]:
    """As few as possible, since each costs about 40 bytes: a blank takes its neighbour's colour."""
    runs: list[tuple[str, Style]] = []
    for text, tone in row:
        style = styles[tone]
        if not text:
            continue
        if runs and (shared := _shared(*runs[-1], text, style)) is not None:
            runs[-1] = (runs[-1][0] + text, shared)
        else:
            runs.append((text, style))
    return [Segment(text, base + style) for text, style in runs]


def _shared(text: str, style: Style, next_text: str, next_style: Style) -> Style | None:
    """The style in which both texts look as they should, if there is one."""
    if style is next_style:
        return style
    if any(each.reverse or each.bgcolor or each.underline for each in (style, next_style)):
        return None
    return style if next_text.isspace() else next_style if text.isspace() else None
