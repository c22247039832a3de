"""What the players notice of steps and of their events."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.base.record import changed
from engine.fold import apply
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.character import Character
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.map_noticing import ON_THE_MAP, Ends, map_sightings
from engine.players.noticing import NOTICED, SEEN_BEFOREHAND
from engine.players.own import own_character
from engine.players.play import SCENERY_EVENTS, is_play, scenes_set_up, settling_ends
from engine.players.public import PublicView, stand_in
from engine.players.scenery import cast_as, known_npc, npc_changes, view_with, with_wounds
from engine.players.setting_up import Runs
from engine.players.sight import Sight, followed_scene
from engine.players.sightings import Renamed, Sighting, Told, is_renaming
from engine.players.view import view_through
from engine.queries.clocks import visible_clocks
from engine.rules.house import HouseRules

_NOWHERE = State()


class _Portrait(NamedTuple):
    """How the players knew a character, under these rules."""

    true: Character
    rules: HouseRules
    public: Character


class Witness:
    """Reads steps as the players would, for one viewer.

    With no `timeline`, it leaves out the result of setting up, which needs the steps around.
    """

    def __init__(
        self,
        viewer: str | None,
        concealment: Concealment,
        timeline: Timeline | None = None,
        *,
        every_scene: bool = False,
    ) -> None:
        self._viewer = viewer
        self._concealment = concealment
        self._every_scene = every_scene
        self._runs = Runs(timeline, viewer, concealment, self._has_news) if timeline else None
        self._portraits: dict[str, _Portrait] = {}

    def sight_of(self, state: State, number: int) -> Sight:
        """Of the scene followed, in a state met during step `number`."""
        return self._sight(state.within(followed_scene(state, self._viewer)), number)

    def view_after(
        self, moment: Moment, scene: str, results: Sequence[ev.Event] = ()
    ) -> PublicView:
        """As the history has it, which shows nothing that setting up has since changed."""
        state = self._concealment.applied(apply(moment.after, results).within(scene), moment.number)
        run = self._runs and self._runs.around(moment, scene)
        if not run or moment.number not in run.unsettled:
            return view_through(Sight(state, self._viewer, scene))
        scenery = run.scenery_at(moment.number)
        sight = Sight(cast_as(scenery, state), self._viewer, scene)
        struck = (event.who for event in results if isinstance(event, ev.Happened))
        return view_with(with_wounds(scenery, sight, struck), sight)

    def of_step(self, moment: Moment) -> Iterator[tuple[int, Told]]:
        """Each with the place of its event, or -1 for the result of setting up."""
        step, after = moment.step, moment.after
        set_up = scenes_set_up(step, after)
        hindsight = has(step, ev.Focused) or not is_play(step, after, after.current)
        yield from self._own_news(moment, set_up, hindsight=hindsight)
        for scene in set_up:
            seen = self.scene_seen(after.within(scene)) == scene
            if seen and self._runs and (run := self._runs.around(moment, scene)):
                for sighting, sight in run.told_at(moment.number, self._viewer):
                    yield -1, self._told(sighting, sight, after)

    def _has_news(self, moment: Moment) -> bool:
        told = self._own_news(moment, scenes_set_up(moment.step, moment.after), hindsight=False)
        return any(not isinstance(each.sighting, ev.SceneOpened) for _at, each in told)

    def _own_news(
        self, moment: Moment, set_up: Sequence[str], *, hindsight: bool
    ) -> Iterator[tuple[int, Told]]:
        number, step, state = moment.number, moment.step, moment.before
        scene, follows = followed_scene(state, self._viewer), not self._every_scene
        settled = settling_ends(step)
        for at, (event, after) in enumerate(moment.unfolding()):
            before, state = state, after
            if follows and state.elsewhere and scene != followed_scene(state, self._viewer):
                scene = followed_scene(state, self._viewer)
                yield at, Told(ev.SceneOpened(scene), _NOWHERE)
            if at >= settled and _is_scenery(event, before, after, set_up):
                continue
            if isinstance(event, ev.SheetWritten) and is_renaming(event, before):
                then, now = self._sight(before, number), self._sight(after, number)
                if then.is_ally(event.who) and now.is_ally(event.who):
                    yield at, self._told(Renamed(now.id(event.who), then.name(event.who)), now)
            if type(event) in NOTICED:
                within = moment if hindsight else None
                if told := self._noticed(event, before, after, number, within):
                    yield at, told
            elif type(event) in ON_THE_MAP:
                for told in self._on_the_map(event, Ends(before, after), moment):
                    yield at, told
            elif isinstance(event, ev.SeenAgain):
                for seen, sight in self._on_being_seen_again(event.who, before, after, number):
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

    def _noticed(
        self, event: ev.Event, before: State, after: State, number: int, step: Moment | None = None
    ) -> Told | None:
        """Given its `step`, it names nobody whom setting up has since hidden or masked."""
        if _is_no_news(event, before):
            return None
        state = before if type(event) in SEEN_BEFOREHAND else after
        told = self._through(self._sight(state, number), event)
        if told is None or step is None or self._runs is None:
            return told
        if all(each.sheet.player for each in told.known.characters.values()):
            return told
        run = self._runs.around(step, state.current) if state.current in step.after.scenes else None
        if run is None or run.is_quiet:
            return told
        scenery = {**run.scenery_at(number - 1), **run.scenery_at(number)}
        return self._through(self._sight(cast_as(scenery, state), number), event)

    def _through(self, sight: Sight, event: ev.Event) -> Told | None:
        seen = NOTICED[type(event)](sight, event)
        return None if seen is None else self._told(seen, sight)

    def _on_being_seen_again(
        self, who: str, before: State, after: State, number: int
    ) -> Iterator[tuple[Sighting, Sight]]:
        """How someone has changed out of sight, each with the sight that names them."""
        then, now = self._sight(before, number), self._sight(after, number)
        if then.sees(who) and who not in after.lineup:
            yield ev.Left(then.id(who)), then
        if then.sees(who) and now.sees(who):
            changes = npc_changes(known_npc(then, who), known_npc(now, who), now)
            yield from ((seen, now) for seen in changes)

    def _on_the_map(self, event: ev.Event, own: Ends, moment: Moment) -> Iterator[Told]:
        sight, scene = self._sight(own.after, moment.number), own.after.current
        if not sight.here:
            return
        ends = (
            self._concealment.applied(end.within(scene), moment.number)
            for end in (moment.before, moment.after)
        )
        for seen in map_sightings(sight, event, own, Ends(*ends)):
            yield self._told(seen, sight)

    def _sight(self, state: State, number: int) -> Sight:
        return Sight(self._concealment.applied(state, number), self._viewer, self.scene_seen(state))

    def _told(self, seen: Sighting, sight: Sight, now: State | None = None) -> Told:
        """`now` is the state at the step that tells it, if the sight is of a later one."""
        people = {}
        for who in tuple(sight.mentioned):  # A portrait may mention others.
            portrait = self._portrait(sight, who)
            people[portrait.id] = portrait
        state = now or sight.state
        clocks = visible_clocks(state)
        known = changed(
            _NOWHERE, characters=people, pot=state.pot, rules=state.rules, clocks=clocks
        )
        return Told(seen, known)

    def _portrait(self, sight: Sight, who: str) -> Character:
        """Most events leave those whom they name unchanged, so the last one built often serves."""
        character, rules = sight.apparent.characters[who], sight.state.rules
        last = self._portraits.get(who)
        if last and last.public.name != sight.name(who):
            last = None
        # States, intentions and groups may name others, who may have changed.
        names_others = character.conditions or character.intends or character.group
        if last and last.true is character and last.rules is rules and not names_others:
            return last.public
        if character.sheet.player:
            sheet = last.public.sheet if last and last.true.sheet is character.sheet else None
            public = own_character(sight, who, sheet)
        else:
            public = stand_in(sight.npc(who))
        self._portraits[who] = _Portrait(character, rules, public)
        return public


def _is_no_news(event: ev.Event, before: State) -> bool:
    """The dead may be killed again, and those in sight revealed."""
    if isinstance(event, ev.Died):
        return before.characters[event.who].dead
    return isinstance(event, ev.Appeared) and not before.characters[event.who].concealed


def _is_scenery(event: ev.Event, before: State, after: State, set_up: Sequence[str]) -> bool:
    """Whether it is told by the result of setting up, being about a map or an NPC there."""
    if not set_up or type(event) not in SCENERY_EVENTS:
        return False
    if type(event) in ON_THE_MAP or not isinstance(event, ev.Happened):
        return after.current in set_up
    person = after.characters.get(event.who) or before.characters.get(event.who)
    if person is None:
        return after.current in set_up
    return not person.sheet.player and (after.current in set_up or person.scene in set_up)
