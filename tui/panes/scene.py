"""One moment of a campaign, as one audience may see it. The panes draw from this alone."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.model.state import State
from engine.players.view import Shape, players_view
from engine.queue import queue
from engine.timeline import Timeline
from tui.words.narrators import Narrator, PublicNarrator
from tui.words.spans import Span


class Scene(NamedTuple):
    narrator: Narrator
    step: int
    state: State
    people: tuple[str, ...]
    """Those with a row in the top panes."""
    shapes: Mapping[str, Shape]
    """For those whose figures are not to be shown."""
    due: Mapping[str, int]
    outlook: list[Span]


def gm_scene(timeline: Timeline, step: int) -> Scene:
    return _scene(Narrator(timeline), step, timeline.state_at(step), {})


def players_scene(timeline: Timeline, viewer: str | None) -> Scene:
    view = players_view(timeline.state, viewer)
    return _scene(PublicNarrator(timeline, viewer), len(timeline.steps), view.known, view.shapes)


def _scene(narrator: Narrator, step: int, state: State, shapes: Mapping[str, Shape]) -> Scene:
    people = queue(state)
    if state.fight is None:
        people += tuple(c.id for c in sorted(state.resting, key=lambda c: not c.sheet.player))
    return Scene(narrator, step, state, people, shapes, narrator.due(step), narrator.outlook(step))
