"""The sign and the colour of each side. The sign alone is enough to tell them apart."""

from collections.abc import Mapping
from itertools import chain, cycle

from rich.cells import cell_len

from engine.model.state import State
from presentation.base.spans import Span, Tone
from presentation.phrases import side_name

_PARTY = Span("○", Tone.GOOD)
_OTHERS = (
    Span("▲", Tone.HARM),
    Span("◇", Tone.NOTE),
    Span("▼", Tone.WARN),
    Span("=", Tone.HEADING),
)


def side_marks(state: State) -> dict[str, Span]:
    """By side, for those lined up: the players' first, then the others in order of arrival."""
    there = [state.characters[who] for who in state.lineup]
    party = [c.side for c in there if c.sheet.player][:1]
    sides = dict.fromkeys([*party, *(c.side for c in there)])
    return dict(zip(sides, chain([_PARTY] * len(party), cycle(_OTHERS)), strict=False))


def legend(marks: Mapping[str, Span], width: int) -> str:
    """Which sign is which side, for as many as fit. One side alone has no sign."""
    parts = [f"{mark.text} {side_name(side)}" for side, mark in marks.items()]
    while cell_len(" ".join(parts)) > width and parts:
        parts.pop()
    return " ".join(parts) if len(marks) > 1 else ""
