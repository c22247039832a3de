"""What the map decides for a roll: reach, range, sight, direction and terrain."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.base.refusal import Refusal, Rule
from engine.judge.draft import Draft
from engine.judge.map import checks
from engine.judge.map.faults import MapImpossible
from engine.model import commands as cmd
from engine.model.events import Turned
from engine.model.sheet import Weapon
from engine.queries.map import Bearing, bearing, footprint, ranges_of
from engine.rules.geometry.directions import turned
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


def aim(draft: Draft, command: cmd.Attack, weapon: Weapon, *, shot: bool) -> Aim:
    """Check reach, range and sight, and turn the attacker. Called before the roll."""
    approaches = dict.fromkeys(command.targets, Approach(command.direction or "front"))
    range = command.range
    if mapped := _bearings(draft, command, weapon):
        _must_leave_to_the_map(draft, {"range": command.range, "from": command.direction})
        for target, where in mapped.items():
            _must_be_able_to_hit(draft, command, weapon, target, where, shot=shot)
            approaches[target] = Approach(command.direction or where.direction, where.distance)
        range = range or max(mapped.values(), key=lambda where: where.distance).range or "long"
        _turn(draft, command.who, command.targets[0])
    return Aim((range or "short") if shot else None, approaches)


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
    known = checks.as_known(draft, command.who)
    for target in checks.map_of(known).unseen.intersection(command.targets):
        raise Refusal(MapImpossible.NOBODY_SEES, who=known.name(target))
    every = {who: bearing(draft.state, command.who, who, weapon) for who in command.targets}
    return {who: where for who, where in every.items() if where}


def _must_leave_to_the_map(draft: Draft, given: Mapping[str, object]) -> None:
    for option, value in given.items():
        if draft.seated and value is not None:
            raise Refusal(MapImpossible.MAP_DECIDES, option=option)


def _must_be_able_to_hit(
    draft: Draft, command: cmd.Attack, weapon: Weapon, target: str, where: Bearing, *, shot: bool
) -> None:
    name = draft.state.name
    facts = {"who": name(command.who), "target": name(target), "distance": where.distance}
    if not shot:
        draft.forbid(not where.in_reach, Rule.OUT_OF_REACH, most=weapon.reach, **facts)
    draft.forbid(not where.in_sight, Rule.OUT_OF_SIGHT, **facts)
    if shot and command.range is None:
        most = ranges_of(draft.state, weapon)[-1]
        draft.forbid(where.range is None, Rule.OUT_OF_RANGE, most=most, **facts)


def _turn(draft: Draft, who: str, target: str) -> None:
    attacker, other = checks.figure_of(draft.state, who), footprint(draft.state, target)
    facing = checks.map_of(draft.state).figures[who].facing
    if other and (towards := turned(attacker, facing, other)) != facing:
        draft.emit(Turned(who, towards, attacking=True))
