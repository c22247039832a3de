"""What the players notice of steps and of their events."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.base.record import changed
from engine.fold import apply
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.map_noticing import ON_THE_MAP, Ends, map_sightings
from engine.players.noticing import (
    NOTICED,
    SEEN_BEFOREHAND,
    on_being_seen_again,
)
from engine.players.own import own_character
from engine.players.public import stand_in
from engine.players.sight import Sight, followed_scene
from engine.players.sightings import Sighting
from engine.rules.house import HouseRules

_NOWHERE = State()
_stand_in = lru_cache(256)(stand_in)


class Told(NamedTuple):
    sighting: Sighting
    known: State
    """The people whom it names, as the players knew them at that point."""


class _Portrait(NamedTuple):
    """How the players knew a character, under these rules."""

    true: Character
    rules: HouseRules
    public: Character


class Witness:
    """Reads steps as the players would, for one viewer and with one `Concealment`."""

    def __init__(
        self, viewer: str | None, concealment: Concealment, *, every_scene: bool = False
    ) -> None:
        self._viewer = viewer
        self._concealment = concealment
        self._every_scene = every_scene
        self._portraits: dict[str, _Portrait] = {}

    def sight_of(self, state: State, number: int, scene: str | None = None) -> Sight:
        """Of that scene or else the one followed, in a state met during step `number`."""
        scene = followed_scene(state, self._viewer) if scene is None else scene
        return self._sight(state.within(scene), number)

    def of_step(self, moment: Moment) -> Iterator[tuple[int, Told]]:
        number, step, state = moment.number, moment.step, moment.before
        scene, follows = followed_scene(state, self._viewer), not self._every_scene
        if isinstance(tempt := step.command, cmd.Tempt) and not has(step, ev.Tempted):
            # Format 1 recorded it in the command alone.
            for _, each in self.of_events([ev.Tempted(tempt.who, tempt.trait)], state, number):
                yield -1, each
        for at, (event, after) in enumerate(moment.unfolding()):
            before, state = state, after
            if (
                follows
                and state.elsewhere
                and scene != (now := followed_scene(state, self._viewer))
            ):
                scene = now
                yield at, Told(ev.SceneOpened(scene), _NOWHERE)
            if type(event) in NOTICED:
                if told := self._noticed(event, before, after, number):
                    yield at, told
            elif type(event) in ON_THE_MAP:
                for told in self._on_the_map(event, Ends(before, after), moment):
                    yield at, told
            elif isinstance(event, ev.SeenAgain):
                sights = self._sight(before, number), self._sight(after, number)
                for seen, sight in on_being_seen_again(*sights, event.who):
                    yield at, self._told(seen, sight)

    def of_events(
        self, events: Iterable[ev.Event], state: State, number: int
    ) -> Iterator[tuple[int, Told]]:
        """For events that no step holds, such as those still to land."""
        for at, event in enumerate(events):
            before, state = state, apply(state, (event,))
            if type(event) in NOTICED and (told := self._noticed(event, before, state, number)):
                yield at, told

    def scene_seen(self, state: State) -> str:
        """Where the players look from while things happen in the current scene."""
        if not state.elsewhere or (self._every_scene and state.holds_a_player(state.current)):
            return state.current
        return followed_scene(state, self._viewer)

    def _noticed(self, event: ev.Event, before: State, after: State, number: int) -> Told | None:
        if isinstance(event, ev.Died) and before.characters[event.who].dead:
            return None
        sight = self._sight(before if type(event) in SEEN_BEFOREHAND else after, number)
        seen = NOTICED[type(event)](sight, event)
        return None if seen is None else self._told(seen, sight)

    def _on_the_map(self, event: ev.Event, own: Ends, moment: Moment) -> Iterator[Told]:
        sight, scene = self._sight(own.after, moment.number), own.after.current
        if not sight.here:
            return
        ends = (
            self._concealed(end.within(scene), moment.number)
            for end in (moment.before, moment.after)
        )
        for seen in map_sightings(sight, event, own, Ends(*ends)):
            yield self._told(seen, sight)

    def _sight(self, state: State, number: int) -> Sight:
        return Sight(self._concealed(state, number), self._viewer, self.scene_seen(state))

    def _concealed(self, state: State, number: int) -> State:
        people = self._concealment.among(state.lineup, number)
        return apply(state, map(ev.Hid, people)) if people else state

    def _told(self, seen: Sighting, sight: Sight) -> Told:
        people = {each.id: each for each in (self._portrait(sight, w) for w in [*sight.mentioned])}
        state = sight.state
        return Told(seen, changed(_NOWHERE, characters=people, pot=state.pot, rules=state.rules))

    def _portrait(self, sight: Sight, who: str) -> Character:
        """Most events leave those whom they name unchanged, so the last one built often serves."""
        character, rules = sight.apparent.characters[who], sight.state.rules
        last = self._portraits.get(who)
        if last and last.public.name != sight.names[who]:
            last = None
        # States, intentions and groups may name others, who may have changed.
        names_others = character.conditions or character.intends or character.group
        if last and last.true is character and last.rules is rules and not names_others:
            return last.public
        if character.sheet.player:
            sheet = last.public.sheet if last and last.true.sheet is character.sheet else None
            public = own_character(sight, who, sheet)
        else:
            public = _stand_in(sight.npc(who))
        self._portraits[who] = _Portrait(character, rules, public)
        return public
