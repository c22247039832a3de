"""Blows, shots and ripostes."""

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.map.attacks import Approach, aim
from engine.judge.rolls import must_be_able_to_react, planned, roll_and_tire
from engine.judge.settling import settle
from engine.judge.supplies import fire
from engine.model import commands as cmd
from engine.model.rolls import Blow
from engine.model.sheet import Sheet, Weapon
from engine.queries.pools import blow_on
from engine.rules import pools


@judges(cmd.Attack)
def _attack(draft: Draft, command: cmd.Attack) -> None:
    who = command.who
    provoked = any(each.action and each.roll.who != who for each in draft.state.scene.exchanges)
    settle(draft)
    attacker = draft.present(who)
    riposte = command.made_as == "reaction"
    if riposte:
        must_be_able_to_react(draft, who, weapon_of(attacker.sheet, command).talent)
        own_turn = who in draft.state.playing and not provoked
        draft.forbid(own_turn, Rule.RIPOSTE_ON_OWN_TURN, who=attacker.name)
    else:
        checks.must_be_able_to_act(draft, who)
    checks.must_be_in_any_fight(draft, who, *command.targets)
    draft.forbid(who in command.targets, Rule.OWN_TARGET, who=attacker.name)

    weapon = weapon_of(attacker.sheet, command)
    shot = weapon.ranged or command.is_shot
    draft.forbid(shot and not weapon.ranged, Rule.NOT_RANGED, weapon=weapon.name)
    fire(draft, who, weapon)
    range, approaches = aim(draft, command, weapon, shot=shot)
    difficulty = pools.RANGE_DIFFICULTY[range] if range else pools.BLOW_DIFFICULTY
    size = pools.target_size_dice(draft.character(command.targets[0]).sheet.size) if shot else 0
    roll = planned(draft, command, weapon.talent, difficulty, reaction=riposte, size=size)
    blows = (
        _blow(draft, command, weapon, target, approaches[target]) for target in command.targets
    )
    roll_and_tire(draft, evolve(roll, weapon=weapon.name, blows=tuple(blows), range=range))


def weapon_of(sheet: Sheet, command: cmd.Attack) -> Weapon:
    """What the attack is made with, once its options are taken in. Raises Refusal."""
    if command.talent is not None and command.weapon is None:
        return Weapon("", command.talent, command.damage or 0, ranged=command.is_shot)
    if not sheet.weapons:
        talents = [talent.name for talent in sheet.talents]
        raise Refusal(Impossible.NO_WEAPON, who=sheet.name, known=talents, player=sheet.player)
    weapon = sheet.weapons[0] if command.weapon is None else sheet.weapon(command.weapon)
    if weapon is None:
        known = [weapon.name for weapon in sheet.weapons]
        raise Refusal(Impossible.NO_SUCH_WEAPON, who=sheet.name, weapon=command.weapon, known=known)
    damage = weapon.damage if command.damage is None else command.damage
    return evolve(weapon, talent=command.talent or weapon.talent, damage=damage)


def _blow(
    draft: Draft, command: cmd.Attack, weapon: Weapon, target: str, approach: Approach
) -> Blow:
    attacker, victim = draft.character(command.who).sheet, draft.character(target).sheet
    blow = blow_on(target, attacker, weapon, victim, approach.direction)
    return evolve(
        blow,
        power=blow.power if command.power is None else command.power,
        armour=blow.armour if command.armour is None else command.armour,
        distance=approach.distance,
    )
