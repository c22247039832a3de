"""Going through a timeline once, for a document."""

from collections.abc import Container, Iterator

from attrs import evolve

from engine.analysis.recap import Recap
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from presentation.export.parts import Preformatted
from presentation.log.narrator import Narrator
from presentation.map.text import map_lines


class Reading:
    """A session's steps, or all of them, as one audience may know them."""

    def __init__(self, narrator: Narrator, session: int | None, *, maps: bool = False) -> None:
        self.narrator = narrator
        self._session, self._maps = session, maps
        self._fights: dict[str, list[Moment]] = {}
        """By scene, the moments since its fight began."""

    def __iter__(self) -> Iterator[Moment]:
        """From the step that opens the session to the one that opens the next."""
        for moment in _moments(self.narrator.timeline, self._session):
            scene = moment.before.current
            if moment.before.fight is None and has(moment.step, ev.FightBegan):
                self._fights[scene] = []
            for moments in self._fights.values():
                moments.append(moment)
            yield moment
            if moment.before.fight and has(moment.step, ev.FightEnded):
                self._fights.pop(scene, None)

    def covers(self, session: int) -> bool:
        return self._session in (None, session)

    def recap(self, ending: Moment) -> Recap | None:
        return self.narrator.recap(ending.number, self._fights.get(ending.before.current, ()))

    def drawing(self, number: int) -> list[Preformatted]:
        """The map after that step, if there was one and maps are wanted."""
        lines = map_lines(self.narrator.known_at(number)) if self._maps else []
        return [Preformatted(lines)] if lines else []

    def place_of(self, piece: Moment) -> State:
        """The state before it, from the scene that it is told in.

        Players must not learn of a scene without them: a note made there is told where they are.
        """
        state = piece.before
        if not self.narrator.public or not state.elsewhere:
            return state
        seen = any(end.holds_a_player(state.current) for end in (state, piece.after))
        return state if seen else state.within(state.watched)


def _moments(timeline: Timeline, session: int | None) -> Iterator[Moment]:
    if session is None:
        return timeline.moments()
    openings = {
        event.number: number
        for number, step in enumerate(timeline.steps, 1)
        for event in step.events
        if type(event) is ev.SessionOpened
    }
    return timeline.moments(openings.get(session, 1), openings.get(session + 1))


def pieces(moment: Moment, cuts: Container[type[ev.Event]]) -> Iterator[Moment]:
    """A step, cut after each event of these kinds. A piece that only changes scene is left out.

    Each keeps the whole step's `after`, by which the players' sight is judged.
    """
    events, before, start = moment.step.events, moment.before, 0
    if not any(type(event) in cuts for event in events[:-1]):
        yield moment
        return
    for end, (event, state) in enumerate(moment.unfolding(), 1):
        if type(event) in cuts or end == len(events):
            if end - start > 1 or type(event) is not ev.Focused:
                step = evolve(moment.step, events=events[start:end])
                yield Moment(moment.number, step, before, moment.after, moment.trail[start:end])
            before, start = state, end
