"""What the players notice of one step."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import field, frozen

from engine.fold import apply
from engine.history.landmarks import has
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.noticing import NOTICED, ON_THE_MAP, SEEN_BEFOREHAND, map_sighting
from engine.players.own import own_character
from engine.players.public import stand_in
from engine.players.sight import Sight, followed_scene, opaque_id
from engine.players.sightings import Sighting

_NAMING = ("who", "target", "author", "holder", "by", "answers", "until")
"""The fields, in a sighting and in its parts, that hold an id."""
_PARTS = ("roll", "request", "state")


class Told(NamedTuple):
    sighting: Sighting
    known: State
    """The people whom it names, as the players knew them at that point."""


@frozen
class Witness:
    _viewer: str | None
    _concealment: Concealment
    _number: int
    _every_scene: bool = field(default=False, kw_only=True)

    def sight_of(self, state: State) -> Sight:
        """Of the scene that the viewer follows."""
        return self._sight(state.within(followed_scene(state, self._viewer)))

    def of_step(self, step: Step, before: State, after: State) -> Iterator[Told]:
        command, events = step.command, step.events
        if isinstance(command, cmd.Tempt) and not has(step, ev.Tempted):  # Format 1 has no event.
            events = (ev.Tempted(command.who, command.trait), *events)
        return self.of_events(events, before, after)

    def of_events(self, events: Iterable[ev.Event], first: State, last: State) -> Iterator[Told]:
        """`first` and `last` are the states on either side of the step."""
        state = first
        scene = followed_scene(state, self._viewer)
        for event in events:
            before, state = state, apply(state, (event,))
            if state.elsewhere and scene != (now := followed_scene(state, self._viewer)):
                scene = now
                yield Told(ev.SceneOpened(scene), State())
            if rule := NOTICED.get(type(event)):
                sight = self._sight(before if isinstance(event, SEEN_BEFOREHAND) else state)
                if seen := rule(sight, event):
                    yield Told(seen, _known_for(seen, sight))
            elif isinstance(event, ON_THE_MAP) and (sight := self._sight(state)).here:
                # The fog lifts as a step ends, so what is seen of the map is judged from there.
                ends = (self._sight(end.within(state.current)).state for end in (first, last))
                if seen := map_sighting(sight, event, *ends):
                    yield Told(seen, _known_for(seen, sight))

    def scene_seen(self, state: State) -> str:
        """Where the players look from while things happen in the current scene."""
        if not state.elsewhere or (self._every_scene and state.holds_a_player(state.current)):
            return state.current
        return followed_scene(state, self._viewer)

    def _sight(self, state: State) -> Sight:
        state = apply(state, map(ev.Hid, self._concealment.among(state.lineup, self._number)))
        return Sight(state, self._viewer, self.scene_seen(state))


def _known_for(seen: Sighting, sight: Sight) -> State:
    parts = [seen, *(getattr(seen, name) for name in _PARTS if hasattr(seen, name))]
    named = {getattr(part, name, None) for part in parts for name in _NAMING}
    named.update(getattr(seen, "targets", ()), getattr(seen, "members", ()))
    people = (
        own_character(sight, who) if sight.is_ally(who) else stand_in(sight.npc(who))
        for who, name in sight.names.items()
        if opaque_id(name) in named
    )
    state = sight.state
    return State(characters={each.id: each for each in people}, pot=state.pot, rules=state.rules)
