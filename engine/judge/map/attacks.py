"""What the map decides for a roll: reach, range, sight, direction and terrain."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve

from engine.base.refusal import Impossible, MapImpossible, Refusal, Rule
from engine.judge.draft import Draft
from engine.judge.map import checks
from engine.model import commands as cmd
from engine.model.events import Turned
from engine.model.rolls import Blast
from engine.model.sheet import Weapon
from engine.queries.blasts import aim_point, caught, radius_of
from engine.queries.map import Bearing, bearing, bearing_of_square, footprint, ranges_of
from engine.rules.geometry.directions import direction, turned
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import LOW, WALKABLE
from engine.rules.geometry.squares import Direction
from engine.rules.pools import Range


class Approach(NamedTuple):
    """How a blow comes to one target."""

    direction: Direction
    distance: int | None = None


class Aim(NamedTuple):
    range: Range | None
    """None in close combat."""
    bearings: Mapping[str, Approach]
    """By target."""
    blast: Blast | None = None


def aim(draft: Draft, command: cmd.Attack, weapon: Weapon, *, shot: bool) -> Aim:
    """Check reach, range and sight, and turn the attacker. Called before the roll."""
    if blast := _blast(draft, command, weapon):
        return _aim_at_square(draft, command, weapon, blast)
    approaches = dict.fromkeys(command.targets, Approach(command.direction or "front"))
    range = command.range
    if mapped := _bearings(draft, command, weapon):
        _must_leave_to_the_map(draft, {"range": command.range, "from": command.direction})
        for target, where in mapped.items():
            _must_be_able_to_hit(draft, command, weapon, draft.state.name(target), where, shot=shot)
            approaches[target] = Approach(command.direction or where.direction, where.distance)
        range = range or max(mapped.values(), key=lambda where: where.distance).range or "long"
        _turn(draft, command.who, footprint(draft.state, command.targets[0]))
    return Aim((range or "short") if shot else None, approaches)


def _blast(draft: Draft, command: cmd.Attack, weapon: Weapon) -> Blast | None:
    """Where an area attack falls. With no square to aim at, it strikes those named."""
    square, radius = command.at, radius_of(command, weapon)
    if square is None and not command.targets:
        raise Refusal(Impossible.NO_TARGET, who=draft.state.name(command.who))
    if square is not None and command.targets:
        raise Refusal(MapImpossible.SQUARE_AND_TARGETS)
    if radius is None:
        if square is not None:
            raise Refusal(MapImpossible.NO_RADIUS, weapon=weapon.name or weapon.talent)
        return None
    if square is None:
        _must_see(draft, command)
        square = aim_point(draft.state, command.who, command.targets[0])
    return None if square is None else Blast(square, radius)


def _aim_at_square(draft: Draft, command: cmd.Attack, weapon: Weapon, blast: Blast) -> Aim:
    state, centre, range = draft.state, Footprint(blast.at), command.range
    checks.must_be_walkable(checks.as_known(draft, command.who), blast.at, WALKABLE + LOW)
    if where := bearing_of_square(state, command.who, blast.at, weapon):
        _must_leave_to_the_map(draft, {"range": command.range, "from": command.direction})
        _must_be_able_to_hit(draft, command, weapon, str(blast.at), where, shot=True)
        range, blast = range or where.range or "long", evolve(blast, distance=where.distance)
        _turn(draft, command.who, centre)
    approaches = {}
    for who in caught(state, command.who, blast.at, blast.radius):
        figure, facing = checks.figure_of(state, who), checks.map_of(state).figures[who].facing
        side = "front" if figure.overlaps(centre) else direction(figure, facing, centre)
        approaches[who] = Approach(command.direction or side, blast.distance)
    return Aim(range or "short", approaches, blast)


def terrain(draft: Draft, command: cmd.Rolling) -> int:
    """The dice that the roller loses."""
    map, figure = draft.state.scene.map, footprint(draft.state, command.who)
    if map is None or figure is None:
        return command.terrain or 0
    _must_leave_to_the_map(draft, {"terrain": command.terrain})
    return map.grid.ground.terrain(figure) if command.terrain is None else command.terrain


def _bearings(draft: Draft, command: cmd.Attack, weapon: Weapon) -> dict[str, Bearing]:
    """Of the targets that share the map with the attacker."""
    if footprint(draft.state, command.who) is None:
        return {}
    _must_see(draft, command)
    every = {who: bearing(draft.state, command.who, who, weapon) for who in command.targets}
    return {who: where for who, where in every.items() if where}


def _must_see(draft: Draft, command: cmd.Attack) -> None:
    known = checks.as_known(draft, command.who)
    unseen = known.scene.map.unseen if known.scene.map else frozenset()
    if target := next((who for who in command.targets if who in unseen), None):
        raise Refusal(MapImpossible.NOBODY_SEES, who=known.name(target))


def _must_leave_to_the_map(draft: Draft, given: Mapping[str, object]) -> None:
    for option, value in given.items():
        if draft.seated and value is not None:
            raise Refusal(MapImpossible.MAP_DECIDES, option=option)


def _must_be_able_to_hit(
    draft: Draft, command: cmd.Attack, weapon: Weapon, target: str, where: Bearing, *, shot: bool
) -> None:
    """`target` is a name, of a person or a square."""
    facts = {"who": draft.state.name(command.who), "target": target, "distance": where.distance}
    if not shot:
        draft.forbid(not where.in_reach, Rule.OUT_OF_REACH, most=weapon.reach, **facts)
    draft.forbid(not where.in_sight, Rule.OUT_OF_SIGHT, **facts)
    if shot and command.range is None:
        most = ranges_of(draft.state, weapon)[-1]
        draft.forbid(where.range is None, Rule.OUT_OF_RANGE, most=most, **facts)


def _turn(draft: Draft, who: str, other: Footprint | None) -> None:
    attacker = checks.figure_of(draft.state, who)
    facing = checks.map_of(draft.state).figures[who].facing
    if other and (towards := turned(attacker, facing, other)) != facing:
        draft.emit(Turned(who, towards, attacking=True))
