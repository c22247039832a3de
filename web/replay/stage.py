"""What the readers of a replay see after each step, before it is drawn."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.fold import apply
from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.clock import Clock
from engine.model.state import State
from engine.players.shape import Shape
from presentation.log.narrator import Narrator
from presentation.players.narrator import PublicNarrator
from presentation.standing import headline
from web.page.drawing import Drawing, drawing
from web.page.people import Participant, people
from web.replay.chart import lost


class Seen(NamedTuple):
    known: State
    shapes: Mapping[str, Shape]


class Stage(NamedTuple):
    """All that lasts from one step to the next, so that two can be compared."""

    headline: str
    people: tuple[tuple[Participant, int], ...]
    """Each with the share of their boxes that is lost."""
    drawing: Drawing | None
    clocks: tuple[Clock, ...]


def stage_of(seen: Seen) -> Stage:
    known, shapes = seen
    company = tuple((each, lost(known, shapes, each.id)) for each in people(known, shapes))
    return Stage(headline(known), company, drawing(known), tuple(known.clocks.values()))


class _Landing(NamedTuple):
    number: int
    """Of the step in which the file has it."""
    results: tuple[ev.Event, ...]


class Viewer:
    """Takes a passage's moments in turn. A result shows from the step that it stands with."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._landings: dict[str, _Landing] = {}
        """By scene."""

    def after(self, moment: Moment) -> Seen:
        """From the scene where the step was played."""
        if landing := self._narrator.landing(moment):
            shown = ev.Wounded | ev.Died | ev.ClockMoved
            results = tuple(event for event in landing.step.events if isinstance(event, shown))
            self._landings[landing.after.current] = _Landing(landing.number, results)
        self._landings = {
            scene: each for scene, each in self._landings.items() if each.number > moment.number
        }
        due = [
            event
            for landing in self._landings.values()
            for event in landing.results
            if _can_land(event, moment.after)
        ]
        if isinstance(self._narrator, PublicNarrator):
            view = self._narrator.log.view_after(moment, due)
            return Seen(view.known, view.shapes)
        state, scene = apply(moment.after, due), moment.step.scene
        return Seen(state if scene is None else state.within(scene), {})


def _can_land(event: ev.Event, state: State) -> bool:
    """A clock may have been made since the roll."""
    return not isinstance(event, ev.ClockMoved) or event.name in state.clocks
