"""The clocks that the players see, as rows of boxes."""

from typing import NamedTuple

from engine.model.clock import Clock
from engine.players.public import PublicView


class ClockRow(NamedTuple):
    name: str
    score: str
    boxes: list[str]
    """Each is "ticked", "due" if the open rolls would fill or empty it, or empty."""


def clock_rows(view: PublicView) -> list[ClockRow]:
    due = view.clocks_due
    return [
        clock_row(clock, due.get(name, clock).filled) for name, clock in view.known.clocks.items()
    ]


def clock_row(clock: Clock, settled: int) -> ClockRow:
    """`settled` is how many boxes would be filled once the open rolls are."""
    least, most = sorted((clock.filled, settled))
    boxes = ["ticked"] * least + ["due"] * (most - least) + [""] * (clock.size - most)
    filled = f"{clock.filled} → {settled}" if settled != clock.filled else str(settled)
    return ClockRow(clock.name, f"{filled}/{clock.size}", boxes)
