"""The replay's timeline bar."""

from collections.abc import Callable, Mapping
from functools import partial

from presentation.base.spans import Row, Span, Tone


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
