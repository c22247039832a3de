"""One moment of a campaign, as one audience may see it. The panes draw from this alone."""

from collections.abc import Callable, Mapping
from itertools import chain, cycle
from typing import NamedTuple

from rich.cells import cell_len

from engine.history.timeline import Timeline
from engine.model.state import State
from engine.players.public import Shape
from engine.queries.queue import queue
from presentation.base.spans import Span, Tone
from presentation.log.narrator import Narrator
from presentation.phrases import side_name


class View(NamedTuple):
    narrator: Narrator
    step: int
    state: State
    people: tuple[str, ...]
    """Those listed in the top panes, in the order of play."""
    due: Mapping[str, int]
    """The boxes that each will lose when what is open is settled."""
    outlook: list[Span]
    sides: Mapping[str, Span]
    """The mark of each side."""
    shapes: Mapping[str, Shape] = {}
    """For those whose figures are not to be shown."""
    revisions: Callable[[int], list[Span]] | None = None
    """What the players are told of the undos and corrections that followed a step."""

    @property
    def recap(self) -> list[Span]:
        """The outlook, if it is the recap of a fight that has just ended."""
        return [] if self.state.fight or self.state.rolls else self.outlook

    def is_out(self, who: str) -> bool:
        return self.shapes[who].out if who in self.shapes else self.state.track(who).out


def gm_view(timeline: Timeline, step: int, scene: str | None = None) -> View:
    """Of that scene if it exists by then, or else of the one that the GM was on."""
    state = timeline.state_at(step)
    if scene is None or scene not in state.elsewhere:
        return view_of(Narrator(timeline), step, state)
    return view_of(Narrator(timeline, scene), step, state.within(scene))


def view_of(narrator: Narrator, step: int, state: State) -> View:
    people = queue(state)
    if state.fight is None:
        people += tuple(c.id for c in sorted(state.resting, key=lambda c: not c.sheet.player))
    due, outlook = narrator.due(step), narrator.outlook(step)
    return View(narrator, step, state, people, due, outlook, side_signs(state))


_PARTY = Span("○", Tone.GOOD)
_OTHERS = (
    Span("▲", Tone.HARM),
    Span("◇", Tone.NOTE),
    Span("▼", Tone.WARN),
    Span("=", Tone.HEADING),
)


def side_signs(state: State) -> dict[str, Span]:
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
