"""An attack or a walk as an option: with which weapon, over which squares."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from engine.base.record import changed
from engine.base.refusal import Refusal, Rule
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.options.asking import Asker, Asking
from engine.options.option import Option
from engine.queries.blasts import aim_point, covered
from engine.queries.map import bearing, footprint, with_figure_on
from engine.queries.map_walks import way_to, way_towards
from engine.queries.marches import plan_march
from engine.queries.striking import can_land, can_strike, is_foe, is_ready
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Way

TOO_FAR_TO_STRIKE = (Rule.OUT_OF_REACH, Rule.OUT_OF_RANGE, Rule.OUT_OF_SIGHT)
_OVER_BY_THEIR_TURN = (Rule.NOT_YOUR_TURN, Rule.BREATHING, Rule.BUSY_WITH_FEAT)


def past_attacks(asker: Asker, who: str) -> Iterator[cmd.Attack]:
    """Read from the log, so undo and restarts keep them true. A riposte says little of the next."""
    attacks = (command for command in asker.past(who) if isinstance(command, cmd.Attack))
    return (attack for attack in attacks if attack.made_as == "action")


def area_weapons(asking: Asking) -> list[Weapon]:
    """Those that are ready, and that they can aim on the map."""
    if footprint(asking.state, asking.who) is None:
        return []
    weapons = asking.sheet.weapons
    return [w for w in weapons if w.radius is not None and is_ready(asking.character, w)]


def weapon_against(asking: Asking, foe: str) -> Weapon | None:
    """The first that is ready, spares bystanders and reaches. None is bare hands."""
    areas = area_weapons(asking)

    def drawbacks(weapon: Weapon) -> tuple[bool, ...]:
        too_far = not can_strike(asking.state, asking.who, foe, weapon)
        return not is_ready(asking.character, weapon), weapon in areas, too_far

    return min(asking.sheet.weapons, key=drawbacks, default=None)


def attack_on(asking: Asking, foe: str, weapon: Weapon | None) -> cmd.Attack:
    """Where no map gives a shot its range, it is the last one with that weapon."""
    who, sheet = asking.who, asking.sheet
    if weapon is None:
        talent = sheet.mastery or next((talent.name for talent in sheet.talents), None)
        return cmd.Attack(who=who, targets=(foe,), talent=talent)
    attack = cmd.Attack(who=who, targets=(foe,), weapon=weapon.name)
    if not weapon.ranged or bearing(asking.state, who, foe):
        return attack
    first = sheet.weapons[0].name
    shots = (a for a in past_attacks(asking.asker, who) if (a.weapon or first) == weapon.name)
    return evolve(attack, range=next((shot.range for shot in shots if not shot.talent), None))


def strike(asking: Asking, foe: str, weapon: Weapon | None, **details: Any) -> Option:
    option = asking.tried_for_later(attack_on(asking, foe, weapon), about=foe, **details)
    if weapon is None or weapon.radius is None:
        return option
    centre = aim_point(asking.state, asking.who, foe)
    return changed(option, area=covered(asking.state, centre, weapon.radius)) if centre else option


def throw(asking: Asking, square: Square, weapon: Weapon | None, radius: int) -> Option:
    """An area attack. The GM may give a radius to any weapon, or to none."""
    attack = cmd.Attack(
        who=asking.who,
        weapon=weapon.name if weapon else None,
        at=square,
        radius=None if weapon and weapon.radius == radius else radius,
    )
    return asking.tried_for_later(attack, area=covered(asking.state, square, radius))


def last_attack_again(asking: Asking) -> cmd.Attack | None:
    """With the same weapon, target and range. None if they have to choose anew."""
    state, who = asking.state, asking.who
    last = next(past_attacks(asking.asker, who), None)
    targets = tuple(t for t in last.targets if is_foe(state, who, t)) if last else ()
    if last is None or not targets:
        return None
    the_map_decides = bearing(state, who, targets[0]) is not None and not last.talent
    first = next((weapon.name for weapon in asking.sheet.weapons), None)
    attack = cmd.Attack(
        who=who,
        targets=targets,
        weapon=last.weapon or (None if last.talent else first),
        talent=last.talent,
        att=last.att,
        damage=last.damage,
        power=last.power,
        range=None if the_map_decides else last.range,
    )
    return attack if can_land(state, attack) else None


def once_walked(state: State, who: str) -> State:
    """Out of turn, with their figure where the walks that they intend would leave it."""
    if state.fight is None or who in state.playing or footprint(state, who) is None:
        return state
    walks = (each for each in state.characters[who].intends if isinstance(each, cmd.Walk))
    ends = [walk.square for walk in walks if walk.square]
    return with_figure_on(state, who, ends[-1]) if ends else state


def go_to(asking: Asking, square: Square, **details: Any) -> Option:
    """A walk in a fight, and a march outside one."""
    state, who = asking.state, asking.who
    if state.fight is None:
        option = asking.tried(cmd.March(who=who, square=square), **details)
        plan = None if option.refusal else plan_march(state, [who], square)
        return changed(option, march=plan, way=squares_of(plan.way)) if plan else option
    option = asking.tried_for_later(cmd.Walk(who=who, square=square), **details)
    if option.later:
        state = once_walked(state, who)
        try:
            decide(state, option.command, DiceSource.seeded(), _OVER_BY_THEIR_TURN)
        except Refusal as refusal:
            return changed(option, refusal=refusal.with_traceback(None))
    way = None if option.refusal else way_to(state, who, square)
    return changed(option, way=squares_of(way)) if way else option


def close_in(asking: Asking, other: str) -> Option | None:
    """The walk that ends nearest to someone. None if no walk brings them nearer."""
    way = way_towards(once_walked(asking.state, asking.who), asking.who, other)
    return go_to(asking, way.square, about=other) if way and way.before else None


def squares_of(way: Way) -> tuple[Square, ...]:
    return tuple(step.square for step in way.steps())
