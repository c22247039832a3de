"""The stretch of a timeline that a document tells."""

from collections.abc import Container, Iterable, Iterator

from attrs import evolve

from engine.analysis.recap import Recap
from engine.base.memo import by_identity
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from engine.players.log import PublicLog
from engine.players.sightings import Sighting, in_full
from engine.players.witness import Told
from presentation.base.spans import Span
from presentation.export.parts import Preformatted
from presentation.log.narrator import Narrator
from presentation.log.steps import happenings
from presentation.map.text import map_lines
from presentation.players.narrator import PublicNarrator
from presentation.players.sentences import lines_of


class Passage:
    """A session's steps, those after step `since`, or all, as one audience may know them."""

    def __init__(
        self, narrator: Narrator, session: int | None = None, *, since: int = 0, maps: bool = False
    ) -> None:
        self.narrator, self.since = narrator, since
        self._session, self._maps = session, maps
        self._fights: dict[str, list[Moment]] = {}
        """By scene, the moments since its fight began."""

    def __iter__(self) -> Iterator[Moment]:
        for moment in self._moments():
            scene = moment.before.current
            if moment.before.fight is None and has(moment.step, ev.FightBegan):
                self._fights[scene] = []
            for moments in self._fights.values():
                moments.append(moment)
            yield moment
            if moment.before.fight and has(moment.step, ev.FightEnded):
                self._fights.pop(scene, None)

    def _moments(self) -> Iterator[Moment]:
        """A session's end with the step that opens the next, which may settle its last roll.

        Those after `since` begin earlier, with any roll that was still open then.
        """
        timeline = self.narrator.timeline
        if self._session is not None:
            opened = openings(timeline)
            return timeline.moments(opened.get(self._session, 1), opened.get(self._session + 1))
        calm = (m.number for m in timeline.moments_back(self.since) if not _has_rolls(m.after))
        return timeline.moments(next(calm, 0) + 1)

    def covers(self, session: int) -> bool:
        return self._session in (None, session)

    def sightings(self, moment: Moment) -> Iterable[tuple[Sighting, State]]:
        """What the readers learn of a step, each with a state to name its people by."""
        if isinstance(self.narrator, PublicNarrator):
            return _told(moment, self.narrator.log)
        before = moment.before
        return (
            (in_full(event, before, state), state)
            for event, state in happenings(moment)
            if not _dies_again(event, before)
        )

    def lines(self, moment: Moment) -> list[Span]:
        """A step as the log tells it, from the sightings that the story has just had."""
        if isinstance(self.narrator, PublicNarrator):
            return lines_of(_told(moment, self.narrator.log))
        return self.narrator.tell(moment)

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


def openings(timeline: Timeline) -> dict[int, int]:
    """By session, the step that opens it."""
    return {
        event.number: number
        for number, step in enumerate(timeline.steps, 1)
        for event in step.events
        if type(event) is ev.SessionOpened
    }


@by_identity
def _told(moment: Moment, log: PublicLog) -> list[Told]:
    """A replay asks twice: for its story, and for its log."""
    return log.told(moment)


def _dies_again(event: ev.Event, before: State) -> bool:
    victim = before.characters.get(event.who) if type(event) is ev.Died else None
    return victim is not None and victim.dead


def _has_rolls(state: State) -> bool:
    return any(scene.rolls for scene in state.scenes.values())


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
