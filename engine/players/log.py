"""The log as the players may read it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.analysis.recap import Recap, recap
from engine.fold import apply
from engine.history.timeline import Aside, Correction, Moment, Timeline
from engine.judge import pending
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step, Undone
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.own import own_character
from engine.players.public import PublicView, stand_in
from engine.players.recap import public_recap
from engine.players.sight import Sight, opaque_id
from engine.players.sightings import NOTICED, Landed, Sighting, Tempted, sighting
from engine.players.view import view_through


class Told(NamedTuple):
    sighting: Sighting
    known: State
    """The people whom it names, as the players knew them at that point."""


class Revision(Enum):
    """What the GM did to something that the players had seen."""

    UNDONE = auto()
    CORRECTED = auto()


class PublicLog:
    """Good until the timeline next changes. `viewer` is the true id of a seat's character."""

    def __init__(self, timeline: Timeline, viewer: str | None = None) -> None:
        self._viewer = viewer
        self._timeline = timeline
        self._concealment = Concealment(timeline.steps)

    def view_at(self, number: int) -> PublicView:
        return view_through(self._sight(self._timeline.state_at(number), number))

    def told(self, moment: Moment) -> list[Told]:
        return list(self._of_step(moment.step, moment.before, moment.number))

    def latest(self) -> Iterator[list[Told] | Revision]:
        """Each step or revision that the players noticed, newest first."""
        for moment in self._timeline.moments_back(len(self._timeline.steps)):
            yield from reversed(self.revisions(moment.number))
            if told := self.told(moment):
                yield told
        yield from reversed(self.revisions(0))

    def pending(self, number: int | None = None) -> list[Told]:
        """How the open rolls stand. What they would do to an NPC stays unknown until they land."""
        number = len(self._timeline.steps) if number is None else number
        state = self._timeline.state_at(number)
        told = self._of_events(pending(state), state, number)
        return [each for each in told if isinstance(each.sighting, Landed | ev.Wounded | ev.Died)]

    def recap(self, number: int | None = None) -> Recap | None:
        """Of the fight that this step ended, if any."""
        ended = recap(self._timeline, len(self._timeline.steps) if number is None else number)
        return ended and public_recap(ended)

    def revisions(self, number: int) -> list[Revision]:
        """The undos and corrections made just after this step that changed what players saw."""
        return [
            Revision.UNDONE if isinstance(aside.entry, Undone) else Revision.CORRECTED
            for aside in self._timeline.asides.get(number, ())
            if self._was_seen(aside)
        ]

    def _was_seen(self, aside: Aside) -> bool:
        state = aside.state
        for move in aside.moves:
            if isinstance(move, Correction):
                before = aside.state
                if isinstance(aside.entry, Undone):
                    before = self._timeline.state_at(min(move.start - 1, len(self._timeline.steps)))
                if self._shown(move.displaced, before) != self._shown(move.replacements, before):
                    return True
            elif self._shown([move], state) != self._shown([], state):
                return True
            else:
                state = apply(state, move.events)
        return False

    def _shown(self, steps: Iterable[Step], state: State) -> object:
        """What these steps tell the players, and the view that they leave."""
        told: list[Told] = []
        for step in steps:
            told += self._of_step(step, state, None)
            state = apply(state, step.events)
        return told, view_through(self._sight(state, None))

    def _of_step(self, step: Step, before: State, number: int | None) -> Iterator[Told]:
        if isinstance(step.command, cmd.Tempt):
            sight = self._sight(before, number)
            if sight.is_ally(step.command.who):
                yield _told(sight, Tempted(sight.id(step.command.who), step.command.trait))
        yield from self._of_events(step.events, before, number)

    def _of_events(
        self, events: Iterable[ev.Event], state: State, number: int | None
    ) -> Iterator[Told]:
        for event in events:
            before, state = state, apply(state, (event,))
            if type(event) in NOTICED:
                # A leaver can be named only before the event, and anyone else after it.
                sight = self._sight(before if isinstance(event, ev.Left) else state, number)
                if seen := sighting(sight, event):
                    yield _told(sight, seen)

    def _sight(self, state: State, number: int | None) -> Sight:
        """With those hidden already whom the GM hid after step `number`."""
        if number is not None:
            state = apply(state, map(ev.Hid, self._concealment.among(state.lineup, number)))
        return Sight(state, self._viewer)


def _told(sight: Sight, seen: Sighting) -> Told:
    roll = getattr(seen, "roll", None)
    named = {
        *(getattr(part, name, None) for part in (seen, roll) for name in _NAMING),
        *getattr(seen, "targets", ()),
    }
    people = (
        own_character(sight, who) if sight.is_ally(who) else stand_in(sight.npc(who))
        for who, name in sight.names.items()
        if opaque_id(name) in named
    )
    state = sight.state
    return Told(seen, State(characters={c.id: c for c in people}, pot=state.pot, rules=state.rules))


_NAMING = ("who", "target", "author", "holder", "by")
