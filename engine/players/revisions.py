"""Which undos and corrections the players are told of: those that changed what they had seen."""

from collections.abc import Sequence
from enum import Enum, auto

from engine.fold import apply
from engine.history.timeline import Aside, Correction, Moment, Timeline
from engine.model.entries import Step, Undone
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.sightings import Told
from engine.players.view import players_view
from engine.players.witness import Witness


class Revision(Enum):
    UNDONE = auto()
    CORRECTED = auto()


class Revisions:
    """For one viewer and one timeline. It judges each once, since a correction may be long."""

    def __init__(self, timeline: Timeline, viewer: str | None) -> None:
        self.timeline = timeline
        self._viewer = viewer
        self._seen: dict[int, bool] = {}
        """By the entry's serial."""

    def after(self, number: int) -> list[Revision]:
        """Those made just after this step."""
        return [
            Revision.UNDONE if isinstance(aside.entry, Undone) else Revision.CORRECTED
            for aside in self.timeline.asides.get(number, ())
            if self._was_seen(aside)
        ]

    def _was_seen(self, aside: Aside) -> bool:
        serial = aside.entry.serial
        if serial not in self._seen:
            try:
                self._seen[serial] = self._changed_the_sight(aside)
            except LookupError:  # Its steps no longer fit the past, so a good deal has changed.
                self._seen[serial] = True
        return self._seen[serial]

    def _changed_the_sight(self, aside: Aside) -> bool:
        steps = [move for move in aside.moves if isinstance(move, Step)]
        if steps and self.differ(steps, [], aside.state):
            return True
        return any(
            self.differ(move.displaced, move.replacements, self._before(move, aside))
            for move in aside.moves
            if isinstance(move, Correction)
        )

    def _before(self, correction: Correction, aside: Aside) -> State:
        if isinstance(aside.entry, Undone):
            return self.timeline.state_at(min(correction.start - 1, len(self.timeline.steps)))
        return aside.state

    def differ(self, old: Sequence[Step], new: Sequence[Step], state: State) -> bool:
        """Whether the players would see a difference between these two ways on from `state`."""
        return self._shown(old, state) != self._shown(new, state)

    def _shown(self, steps: Sequence[Step], state: State) -> object:
        """What these steps told the players as they were played, and the view that they left."""
        told: list[Told] = []
        for step in steps:
            before, state = state, apply(state, step.events)
            witness = Witness(self._viewer, Concealment([step], (before, state).__getitem__))
            told += (each for _at, each in witness.of_step(Moment(1, step, before, state)))
        return told, players_view(state, self._viewer)
