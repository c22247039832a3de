"""The clocks: a row of boxes for each, with those pending marked as wounds are."""

from rich.cells import cell_len
from textual.geometry import Size

from engine.model.clock import Clock
from engine.model.state import State
from engine.queries.clocks import clocks_once_settled
from presentation.base.i18n import pgettext
from presentation.base.spans import Row, Span, Tone, signed
from tui.panes.cells import padded, width_of

_MOST_BOXES, _LEAST_NAME, _MOST_NAME = 20, 6, 24
_PENDING_WIDTH = len(" +10")


def room_wanted(state: State) -> Size | None:
    """It is the same with a move pending, so that a roll does not move the panes."""
    if not state.clocks:
        return None
    widths = (width_of(_cell(c, c.filled, _names(state))) for c in state.clocks.values())
    return Size(max(widths) + _PENDING_WIDTH, len(state.clocks))


def clock_rows(state: State, width: int, height: int) -> list[Row]:
    """Side by side if need be. Short of room, those that move come first, then the newest."""
    wanted, settled = room_wanted(state), clocks_once_settled(state)
    if wanted is None:
        return []
    columns = 1 if wanted.height <= height else max(1, width // wanted.width)
    clocks = list(state.clocks.values())
    kept = sorted(clocks, key=lambda clock: settled[clock.name] != clock)[-columns * height :]
    names = min(_names(state), max(_LEAST_NAME, _names(state) + width - wanted.width))
    cells = [_cell(clock, settled[clock.name].filled, names) for clock in clocks if clock in kept]
    if left_out := len(clocks) - len(kept):
        cells[-1] += (Span(f" ↓{left_out}", Tone.DIM),)
    cells = [(*cell, Span(" " * (wanted.width - width_of(cell)))) for cell in cells]
    return [sum(cells[at : at + columns], ())[:-1] for at in range(0, len(cells), columns)]


def _names(state: State) -> int:
    return min(_MOST_NAME, max(map(cell_len, state.clocks)))


def _cell(clock: Clock, settled: int, names: int) -> Row:
    """A long one is drawn to scale, where only a full clock looks full."""
    count = min(clock.size, _MOST_BOXES)
    sure, at_stake = (boxes * count // clock.size for boxes in sorted((clock.filled, settled)))
    change = settled - clock.filled
    if change:
        at_stake = max(at_stake, sure + 1)
    return (
        Span(f" {padded(clock.name, names)} ", Tone.DIM if clock.hidden else Tone.STRONG),
        Span("■" * sure, Tone.ACCENT),
        Span("▣" * (at_stake - sure), Tone.WARN),
        Span("□" * (count - at_stake), Tone.DIM),
        Span(f" {clock.filled}/{clock.size}", Tone.ACCENT if clock.full else Tone.PLAIN),
        Span(f" {signed(change)}" if change else "", Tone.WARN),
        Span(" " + pgettext("clock", "hidden") if clock.hidden else "", Tone.DIM),
    )
