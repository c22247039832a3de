"""Blows, shots and ripostes."""

from attrs import evolve

from engine.base.refusal import Rule
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.map.attacks import Approach, aim
from engine.judge.rolls import must_be_able_to_react, planned, roll_and_tire
from engine.judge.settling import settle
from engine.judge.supplies import fire
from engine.judge.waiting import wake_with_groups
from engine.model import commands as cmd
from engine.model.rolls import Blow
from engine.model.sheet import Weapon
from engine.queries.blasts import radius_of
from engine.queries.pools import blow_on
from engine.queries.striking import weapon_of
from engine.rules import pools


@judges(cmd.Attack)
def _attack(draft: Draft, command: cmd.Attack) -> cmd.Attack:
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
    area = radius_of(command, weapon) is not None
    shot = weapon.ranged or area
    draft.forbid(command.is_shot and not shot, Rule.NOT_RANGED, weapon=weapon.name)
    checks.come_to_blows(draft)
    fire(draft, who, weapon)
    range, approaches, blast = aim(draft, command, weapon, shot=shot or command.is_shot)
    wake_with_groups(draft, who, *approaches)
    difficulty = pools.RANGE_DIFFICULTY[range] if range else pools.BLOW_DIFFICULTY
    sized = range is not None and not area
    size = pools.target_size_dice(draft.character(command.targets[0]).sheet.size) if sized else 0
    roll = planned(draft, command, weapon.talent, difficulty, reaction=riposte, size=size)
    blows = tuple(_blow(draft, command, weapon, *aimed) for aimed in approaches.items())
    roll_and_tire(draft, evolve(roll, weapon=weapon.name, blows=blows, range=range, blast=blast))
    return evolve(command, targets=(), at=blast.at) if blast else command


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
