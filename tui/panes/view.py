"""One moment of a campaign, as one audience may see it. The panes draw from this alone."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.history.timeline import Timeline
from engine.model.state import State
from engine.players.public import Shape
from engine.queries.queue import queue
from engine.session.spectator import Spectator
from presentation.base.spans import Span
from presentation.log.narrator import Narrator
from presentation.log.public import PublicNarrator
from tui.panes.sides import side_marks


class View(NamedTuple):
    narrator: Narrator
    step: int
    state: State
    people: tuple[str, ...]
    """Those listed in the top panes, in the order of play."""
    shapes: Mapping[str, Shape]
    """For those whose figures are not to be shown."""
    due: Mapping[str, int]
    """The boxes that each will lose when what is open is settled."""
    outlook: list[Span]
    sides: Mapping[str, Span]
    """The mark of each side."""

    def is_out(self, who: str) -> bool:
        return self.shapes[who].out if who in self.shapes else self.state.track(who).out


def gm_view(timeline: Timeline, step: int, scene: str | None = None) -> View:
    """Of that scene if it exists by then, or else of the one that the GM was on."""
    state = timeline.state_at(step)
    if scene is None or scene not in state.elsewhere:
        return _view(Narrator(timeline), step, state, {})
    return _view(Narrator(timeline, scene), step, state.within(scene), {})


def public_view(spectator: Spectator) -> View:
    narrator, seen = PublicNarrator.of(spectator), spectator.view
    return _view(narrator, len(narrator.timeline.steps), seen.known, seen.shapes)


def _view(narrator: Narrator, step: int, state: State, shapes: Mapping[str, Shape]) -> View:
    people = queue(state)
    if state.fight is None:
        people += tuple(c.id for c in sorted(state.resting, key=lambda c: not c.sheet.player))
    due, outlook = narrator.due(step), narrator.outlook(step)
    return View(narrator, step, state, people, shapes, due, outlook, side_marks(state))
