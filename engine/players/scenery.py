"""What the players see of a scene's map, marks and NPCs, in features that can be compared."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from typing import Any, NamedTuple, TypeAlias

from attrs import evolve

from engine.base.record import changed
from engine.model import events as ev
from engine.model.character import Condition
from engine.model.map import Figure, Grid, Map
from engine.model.public_names import PublicName
from engine.model.state import State
from engine.players.concealment import in_disguise
from engine.players.public import Npc, PublicView
from engine.players.shape import Shape
from engine.players.sight import Sight
from engine.players.sightings import Looks, Renamed, Sighting
from engine.players.view import view_through
from engine.queries.map import side_of
from engine.queries.map_fog import players_map
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import DOOR, OPEN_DOOR, UNKNOWN, WALL
from engine.rules.geometry.squares import Square


class Kind(IntEnum):
    """Of a feature, in the order that they are told."""

    GROUND = auto()
    MARK = auto()
    NPC = auto()
    FIGURE = auto()


class Feature(NamedTuple):
    kind: Kind
    subject: str = ""
    """A mark's name, or a person's true id."""


GROUND = Feature(Kind.GROUND)

Scenery: TypeAlias = Mapping[Feature, Any]
"""A `KnownGround`, `Mark`s, `KnownNpc`s, and for each figure a `Figure` or `OUT_OF_SIGHT`."""

OUT_OF_SIGHT = "out of sight"


class KnownGround(NamedTuple):
    laid: Grid | None
    """The true one, which only tells one map from the next."""
    grid: Grid
    rumoured: Area


class KnownNpc(NamedTuple):
    npc: Npc
    name: PublicName | None
    waiting: bool

    def looking(self, shape: Shape) -> "KnownNpc":
        return self._replace(npc=evolve(self.npc, shape=shape))


def scenery_of(sight: Sight) -> dict[Feature, Any]:
    scenery: dict[Feature, Any] = {
        Feature(Kind.NPC, each.id): known_npc(sight, each.id)
        for each in sight.people
        if not each.sheet.player
    }
    true, map = sight.state.scene.map, players_map(sight.state, sight.viewer)
    if true and map:
        scenery[GROUND] = KnownGround(true.laid, map.grid, true.rumoured)
        scenery |= {Feature(Kind.MARK, mark.name): mark for mark in map.marks}
        scenery |= {
            Feature(Kind.FIGURE, who): OUT_OF_SIGHT for who in map.unseen if sight.sees(who)
        }
        scenery |= {Feature(Kind.FIGURE, who): figure for who, figure in map.figures.items()}
    return scenery


def known_npc(sight: Sight, who: str) -> KnownNpc:
    name = sight.state.public_names.borne.get(who)
    waiting = sight.apparent.characters[who].waiting
    return KnownNpc(sight.npc(who), name and changed(name, witnessed=False), waiting)


def cast_as(scenery: Scenery, state: State) -> State:
    """With only the NPCs of this scenery in sight, under the names and on the sides that it has."""
    known = {feature.subject: each for feature, each in scenery.items() if feature.kind is Kind.NPC}
    npcs = (who for who in state.lineup if not state.characters[who].sheet.player)
    names = {who: each.name for who, each in known.items() if each.name}
    strangers = [who for who in npcs if who not in known]
    turned = {
        who: changed(state.characters[who], chosen_side=known[who].npc.side)
        for who in state.lineup
        if who in known and state.characters[who].side != known[who].npc.side
    }
    if turned:
        state = changed(state, characters={**state.characters, **turned})
    return in_disguise(state, strangers, {**state.public_names.borne, **names})


def with_wounds(scenery: Scenery, sight: Sight, people: Iterable[str]) -> Scenery:
    """With those of these NPCs that it has looking as they do in this sight."""
    features = (Feature(Kind.NPC, who) for who in people if sight.sees(who))
    known = {feature: scenery[feature] for feature in features if feature in scenery}
    looks = {feature: each.looking(sight.shape(feature.subject)) for feature, each in known.items()}
    return {**scenery, **looks}


def view_with(scenery: Scenery, sight: Sight) -> PublicView:
    """The view, with this scenery in place of its own. `sight` is of a state `cast_as` it."""
    view, state = view_through(sight), sight.apparent
    places = {
        who: scenery[feature]
        for who in state.lineup
        if (feature := Feature(Kind.FIGURE, who)) in scenery
        and sight.sees(who)
        and GROUND in scenery
    }
    figures = {who: place for who, place in places.items() if place != OUT_OF_SIGHT}
    npcs = tuple(
        evolve(known.npc, footprint=side_of(each.sheet) if each.id in figures else None)
        for each in sight.people
        if (known := scenery.get(Feature(Kind.NPC, each.id))) and not each.sheet.player
    )
    fight = view.fight
    if fight is not None:
        # A group may be named after someone who was given an alias later.
        groups = {npc.id: npc.group for npc in npcs if npc.id in fight.groups and npc.group}
        fight = evolve(fight, groups={**fight.groups, **groups})
    if GROUND not in scenery:
        return evolve(view, npcs=npcs, fight=fight, map=None)
    map = Map(
        grid=scenery[GROUND].grid,
        marks=tuple(mark for feature, mark in scenery.items() if feature.kind is Kind.MARK),
        figures={sight.id(who): figure for who, figure in figures.items()},
        unseen=frozenset(sorted(sight.ids(places.keys() - figures.keys()))),
    )
    return evolve(view, npcs=npcs, fight=fight, map=map)


def is_another_map(old: KnownGround | None, new: KnownGround | None) -> bool:
    return old is None or new is None or old.laid != new.laid


def is_still_known(then: KnownGround, now: KnownGround | None) -> bool:
    """Whether the fog has since covered none of it."""
    if now is None or is_another_map(then, now):
        return False
    return all(new != UNKNOWN for _square, _old, new in _differences(then.grid, now.grid))


def told_of(feature: Feature, old: Any, new: Any, sight: Sight) -> Iterator[Sighting]:
    """How a feature has changed. None stands for one that is not there."""
    if old == new:
        return
    match feature:
        case Feature(Kind.GROUND):
            yield from _of_the_ground(old, new)
        case Feature(Kind.MARK, name):
            yield ev.Marked(new) if new else ev.Unmarked(name)
        case Feature(Kind.NPC) if new:
            yield from npc_changes(old, new, sight) if old else _of_a_newcomer(new, sight)
        case Feature(Kind.FIGURE, who) if sight.watches(who) and who in sight.state.lineup:
            yield from _of_a_figure(sight.id(who), old, new)


def npc_changes(old: KnownNpc, new: KnownNpc, sight: Sight) -> Iterator[Sighting]:
    then, now = old.npc, new.npc
    if now.name != then.name:
        yield Renamed(now.id, then.name)
    if now.shape != then.shape:
        yield Looks(now.id, now.shape)
    yield from (ev.ConditionEnded(now.id, name) for name in then.states if name not in now.states)
    begun = (name for name in now.states if name not in then.states)
    yield from (ev.ConditionBegan(now.id, Condition(name)) for name in begun)
    if sight.state.fight and new.waiting != old.waiting:
        yield ev.Waited(now.id) if new.waiting else ev.Woke(now.id)


def _of_a_newcomer(new: KnownNpc, sight: Sight) -> Iterator[Sighting]:
    fight, map = sight.state.fight, sight.state.scene.map
    if fight and not new.waiting:
        yield ev.Joined(new.npc.id)
    elif fight or (map and map.fog):
        yield ev.Noticed(new.npc.id)
    fresh = new._replace(npc=evolve(new.npc, shape=Shape.UNHURT, states=()))
    yield from npc_changes(fresh, new, sight)


def _of_a_figure(who: str, old: object, new: object) -> Iterator[Sighting]:
    if not isinstance(new, Figure):
        if isinstance(old, Figure):
            yield ev.FigurePut(who, None)
    elif isinstance(old, Figure) and old.at == new.at:
        yield ev.Turned(who, new.facing)
    else:
        yield ev.FigurePut(who, new.at, new.facing)


def _of_the_ground(old: KnownGround | None, new: KnownGround | None) -> Iterator[Sighting]:
    if old is None or new is None or is_another_map(old, new):
        yield ev.MapLaid(new.grid if new else None)
        return
    if new.rumoured != old.rumoured:
        yield ev.Explored("", rumoured=True)
    for square, was, now in _differences(old.grid, new.grid):
        if (was, now) in ((DOOR, OPEN_DOOR), (OPEN_DOOR, DOOR), (WALL, OPEN_DOOR)):
            yield ev.DoorMoved(square, now == OPEN_DOOR, secret=was == WALL)


def _differences(old: Grid, new: Grid) -> Iterator[tuple[Square, str, str]]:
    for row, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
        if before != after:
            letters = enumerate(zip(before, after, strict=True))
            yield from ((Square(at, row), was, now) for at, (was, now) in letters if was != now)
