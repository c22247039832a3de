"""The stretch of a timeline that a document tells."""

from collections.abc import Iterable, Iterator

from engine.analysis.recap import Recap
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from engine.players.account import Piece
from engine.players.sightings import Sighting
from presentation.base.spans import Span
from presentation.export.parts import Preformatted
from presentation.log.narrator import Narrator
from presentation.map.text import map_lines


class Passage:
    """A session's steps, those after step `since`, or all, as one audience may know them."""

    def __init__(
        self, narrator: Narrator, session: int | None = None, *, since: int = 0, maps: bool = False
    ) -> None:
        self.narrator, self.since = narrator, since
        self._session, self._maps = session, maps
        self._fights: dict[int, list[Moment]] = {}
        """By the scene's number, the moments since its fight began."""

    def __iter__(self) -> Iterator[Moment]:
        for moment in self._moments():
            scene = moment.before.scene.number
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
        """What the readers learn of a step, its results apart, each with a state to name people."""
        return (told for piece in self.narrator.read(moment).pieces for _at, told in piece.told)

    def lines(self, moment: Moment) -> list[Span]:
        return self.narrator.lines(moment)

    def recap(self, ending: Piece) -> Recap | None:
        return self.narrator.recap(ending.number, self._fights.get(ending.scene, ()))

    def drawing(self, number: int) -> list[Preformatted]:
        """The map after that step, if there was one and maps are wanted."""
        lines = map_lines(self.narrator.known_at(number)) if self._maps else []
        return [Preformatted(lines)] if lines else []

    def place_of(self, piece: Piece) -> State:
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


def _has_rolls(state: State) -> bool:
    return any(scene.rolls for scene in state.scenes.values())
