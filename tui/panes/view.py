"""One moment of a campaign, as one audience may see it. The panes draw from this alone."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.history.timeline import Timeline
from engine.model.state import State
from engine.players.view import Shape
from engine.queries.queue import queue
from presentation.base.spans import Span
from presentation.log.narrator import Narrator


class View(NamedTuple):
    narrator: Narrator
    step: int
    state: State
    people: tuple[str, ...]
    """Those with a row in the top panes."""
    shapes: Mapping[str, Shape]
    """For those whose figures are not to be shown."""
    due: Mapping[str, int]
    outlook: list[Span]


def gm_view(timeline: Timeline, step: int) -> View:
    return view_of(Narrator(timeline), step, timeline.state_at(step), {})


def view_of(narrator: Narrator, step: int, state: State, shapes: Mapping[str, Shape]) -> View:
    people = queue(state)
    if state.fight is None:
        people += tuple(c.id for c in sorted(state.resting, key=lambda c: not c.sheet.player))
    return View(narrator, step, state, people, shapes, narrator.due(step), narrator.outlook(step))
