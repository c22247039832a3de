"""Making, laying out and closing scenes, and sending people from one to another."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key, spelt_as_known
from engine.judge import lineup
from engine.judge.draft import Draft, judges
from engine.judge.map.figures import place_near
from engine.judge.map.fog import update_fog
from engine.judge.map.layout import lay
from engine.judge.map.marks import pin
from engine.judge.settling import drop_calls
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.lineup import PreparedScene
from engine.model.state import State
from engine.queries.party import side_on_joining
from engine.queries.scenes import as_prepared, standing_npcs


@judges(cmd.GoToScene)
def _scene(draft: Draft, command: cmd.GoToScene) -> None:
    if command.like is not None:
        _copy(draft, _named(draft.state, command.like), command.name)
    known = spelt_as_known(command.name, draft.state.scenes)
    if known is None:
        _must_have_room(draft.state)
    draft.emit(ev.SceneOpened(command.name if known is None else known))


def _copy(draft: Draft, model: str, name: str) -> None:
    """Someone who is there in person cannot be in both, so the new scene has a copy of them."""
    _name_must_be_free(draft.state, name)
    scene = as_prepared(draft.state, model)
    members = tuple(evolve(member, copies=1) for member in scene.members)
    lay_out(draft, evolve(scene, name=name, members=members))
    originals = standing_npcs(draft.state.within(model))
    copies = dict(zip(originals, draft.state.scenes[name].lineup, strict=True))
    with draft.within(name):
        for original, copy in copies.items():
            for held in draft.character(original).conditions:
                until = held.until and copies.get(held.until, held.until)
                draft.emit(ev.ConditionBegan(copy, evolve(held, until=until)))


@judges(cmd.Describe)
def _describe(draft: Draft, command: cmd.Describe) -> None:
    draft.emit(ev.Described(command.text))


def lay_out(draft: Draft, scene: PreparedScene, *, imported: bool = False) -> None:
    """Make that scene, or replace the one of its name. The GM stays where they are."""
    state = draft.state
    name = spelt_as_known(scene.name, state.scenes)
    if name is None:
        _must_have_room(state)
        name = scene.name
    busy = {who for other in state.scenes.values() if other.name != name for who in other.lineup}
    absent = tuple(m.sheet for m in scene.members if m.copies is None and m.sheet in busy)
    draft.emit(ev.SceneLaid(name, absent, imported))
    with draft.within(name):
        if scene.text:
            draft.emit(ev.Described(scene.text))
        if scene.grid is not None:
            lay(draft, scene.grid)
            if scene.fog:
                draft.emit(ev.FogSet(on=True))
        if scene.entrance is not None:
            draft.judge(cmd.Entrance(square=scene.entrance, face=scene.facing))
        for mark in scene.marks:
            pin(draft, mark)
        for member in scene.members:
            if member.copies is not None or member.sheet not in busy:
                lineup.line_up(draft, member)
        update_fog(draft)


@judges(cmd.RenameScene)
def _rename(draft: Draft, command: cmd.RenameScene) -> None:
    was = _not_the_first(draft.state, command.scene)
    if draft.state.scenes[was].fight is not None:
        raise Refusal(Impossible.FIGHT_RUNNING, contest=draft.state.within(was).in_contest)
    if match_key(command.name) != match_key(was):
        _name_must_be_free(draft.state, command.name)
    draft.emit(ev.SceneRenamed(was, command.name))


@judges(cmd.Close)
def _close(draft: Draft, command: cmd.Close) -> None:
    state, name = draft.state, _not_the_first(draft.state, command.scene)
    party = [character.name for character in state.party if character.scene == name]
    if party or state.scenes[name].fight is not None:
        raise Refusal(Impossible.SCENE_IN_USE, scene=name, people=party)
    if name == state.current:
        draft.emit(ev.SceneOpened(next(each for each in state.visited[::-1] if each != name)))
    draft.emit(ev.SceneClosed(name))


def _named(state: State, typed: str) -> str:
    name = spelt_as_known(typed, state.scenes)
    if name is None:
        known = list(filter(None, state.scenes))
        raise Refusal(Impossible.NO_SUCH_SCENE, scene=typed, known=known)
    return name


def _not_the_first(state: State, typed: str) -> str:
    if name := _named(state, typed):
        return name
    raise Refusal(Impossible.FIRST_SCENE)


def _name_must_be_free(state: State, name: str) -> None:
    if (taken := spelt_as_known(name, state.scenes)) is not None:
        raise Refusal(Impossible.SCENE_TAKEN, scene=taken)


def _must_have_room(state: State) -> None:
    if len(state.scenes) >= limits.SCENES:
        raise Refusal(Impossible.TOO_MANY_SCENES, most=limits.SCENES)


@judges(cmd.Send)
def _send(draft: Draft, command: cmd.Send) -> None:
    scenes = draft.state.scenes
    to = draft.state.current if command.to is None else _named(draft.state, command.to)
    people = [who for who in command.people if draft.character(who).id not in scenes[to].lineup]
    if not people:
        names = [draft.state.name(who) for who in command.people]
        raise Refusal(Impossible.ALREADY_THERE, people=names, scene=to)

    leaving: dict[str, list[str]] = defaultdict(list)
    for who in people:
        if who in scenes[scene := draft.character(who).scene].lineup:
            leaving[scene].append(who)
    calls: list[cmd.CallFor] = []
    deserted = [scene for scene, gone in leaving.items() if _leave(draft, scene, gone, to, calls)]
    with draft.within(to):
        lineup.must_have_room(draft, len(people))
        sent = {who for gone in leaving.values() for who in gone}
        map = draft.state.scene.map
        if map is not None and map.fog:
            # Ahead of their arrival, so that what the players read of their last stay stands.
            npcs = (draft.character(who) for who in people if who in sent)
            draft.emit(*[ev.Fogged(c.id) for c in npcs if not (c.sheet.player or c.unnoticed)])
        draft.emit(*[ev.Arrived(who) if who in sent else _joining(draft, who) for who in people])
        if command.at:
            place_near(draft, people, command.at)
        elif map and map.entrance and (entrance := map.grid.ground.nearest_floor(map.entrance)):
            place_near(draft, people, entrance, map.entrance_facing)
        draft.emit(*(ev.Called(call) for call in calls if sent.issuperset(call.named)))
        lineup.enter_fight(draft, people)
        update_fog(draft)
    for scene in deserted:
        with draft.within(scene):
            lineup.pass_deserted_turn(draft)


def _joining(draft: Draft, who: str) -> ev.Joined:
    return ev.Joined(who, side=side_on_joining(draft.state, who))


def _leave(
    draft: Draft, scene: str, people: Sequence[str], to: str, calls: list[cmd.CallFor]
) -> bool:
    """Says whether one of them was playing. The calls that name them are moved to `calls`."""
    with draft.within(scene):
        was_playing = lineup.prepare_to_leave(draft, people)
        calls += drop_calls(draft, set(people))
        draft.emit(*(ev.Sent(who, to) for who in people))
        update_fog(draft)
    return was_playing
