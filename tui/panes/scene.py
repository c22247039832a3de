"""One moment of a campaign, as one audience may see it. The panes draw from this alone."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.model.state import State
from engine.players.view import Shape
from engine.queue import queue
from engine.timeline import Timeline
from tui.words.narrator import Narrator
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
    return scene_of(Narrator(timeline), step, timeline.state_at(step), {})


def scene_of(narrator: Narrator, step: int, state: State, shapes: Mapping[str, Shape]) -> Scene:
    people = queue(state)
    if state.fight is None:
        people += tuple(c.id for c in sorted(state.resting, key=lambda c: not c.sheet.player))
    return Scene(narrator, step, state, people, shapes, narrator.due(step), narrator.outlook(step))
