"""Tests, attacks and reactions."""

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import match_key
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.settling import settle
from engine.judge.spends import pay_exploit
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import Blow, QuestionRoll, TestRoll
from engine.model.sheet import Sheet, Weapon
from engine.rules import dice, pools
from engine.rules.pools import Pool, Term


@judges(cmd.Test)
def _test(draft: Draft, command: cmd.Test) -> None:
    settle(draft)
    checks.must_be_able_to_act(draft, command.who)
    _throw(draft, command, _planned(draft, command, command.talent, pools.TEST_DIFFICULTY))


@judges(cmd.Attack)
def _attack(draft: Draft, command: cmd.Attack) -> None:
    provoked = (action := draft.state.open_action) is not None and action.who != command.who
    settle(draft)
    attacker = draft.character(command.who)
    riposte = command.made_as == "reaction"
    if riposte:
        _must_be_able_to_react(draft, command.who, _weapon(attacker.sheet, command).talent)
        own_turn = draft.state.active == command.who and not provoked
        draft.forbid(own_turn, Rule.RIPOSTE_ON_OWN_TURN, who=attacker.name)
    else:
        checks.must_be_able_to_act(draft, command.who)
    checks.must_be_in_any_fight(draft, command.who, *command.targets)
    draft.forbid(command.who in command.targets, Rule.OWN_TARGET, who=attacker.name)

    weapon = _weapon(attacker.sheet, command)
    shot = weapon.ranged or command.range is not None
    draft.forbid(shot and not weapon.ranged, Rule.NOT_RANGED, weapon=weapon.name)
    difficulty = pools.RANGE_DIFFICULTY[command.range or "short"] if shot else pools.BLOW_DIFFICULTY
    size = pools.target_size_dice(draft.character(command.targets[0]).sheet.size) if shot else 0
    roll = _planned(draft, command, weapon.talent, difficulty, reaction=riposte, size=size)
    blows = tuple(_blow(draft, command, weapon, target) for target in command.targets)
    _throw(draft, command, evolve(roll, weapon=weapon.name, blows=blows))


@judges(cmd.React)
def _react(draft: Draft, command: cmd.React) -> None:
    character = draft.character(command.who)
    action = draft.state.open_action
    if action is None:
        settle(draft)
    else:
        draft.forbid(action.who == command.who, Rule.OWN_ACTION, who=character.name)
        defended = any(
            isinstance(roll, QuestionRoll) and roll.who == command.who for roll in draft.state.rolls
        )
        draft.forbid(defended, Rule.ALREADY_ANSWERED, who=character.name)
    talent = command.talent or character.sheet.defence
    _must_be_able_to_react(draft, command.who, talent)
    if not talent:
        sheet = character.sheet
        talents = [known.name for known in sheet.talents]
        raise Refusal(Impossible.NO_DEFENCE, who=sheet.name, known=talents, player=sheet.player)
    _throw(draft, command, _planned(draft, command, talent, pools.TEST_DIFFICULTY, reaction=True))


def _must_be_able_to_react(draft: Draft, who: str, talent: str) -> None:
    checks.must_stand(draft, who)
    if match_key(talent) != match_key(draft.character(who).sheet.defence):
        checks.must_not_be_breathing(draft, who)


def _weapon(sheet: Sheet, command: cmd.Attack) -> Weapon:
    if command.talent is not None and command.weapon is None:
        return Weapon("", command.talent, command.damage or 0, ranged=command.range is not None)
    if not sheet.weapons:
        talents = [talent.name for talent in sheet.talents]
        raise Refusal(Impossible.NO_WEAPON, who=sheet.name, known=talents, player=sheet.player)
    weapon = sheet.weapons[0] if command.weapon is None else sheet.weapon(command.weapon)
    if weapon is None:
        known = [weapon.name for weapon in sheet.weapons]
        raise Refusal(Impossible.NO_SUCH_WEAPON, who=sheet.name, weapon=command.weapon, known=known)
    damage = weapon.damage if command.damage is None else command.damage
    return evolve(weapon, talent=command.talent or weapon.talent, damage=damage)


def _blow(draft: Draft, command: cmd.Attack, weapon: Weapon, target: str) -> Blow:
    attacker, victim = draft.character(command.who).sheet, draft.character(target).sheet
    return Blow(
        target,
        power=attacker.power if command.power is None else command.power,
        weapon=weapon.damage,
        armour=victim.armour if command.armour is None else command.armour,
        shield=victim.shield if victim.shield_side == command.direction else 0,
    )


def _planned(
    draft: Draft,
    command: cmd.Rolling,
    talent_name: str,
    usual_difficulty: int,
    *,
    reaction: bool = False,
    size: int = 0,
) -> TestRoll:
    """The roll as it stands before any die is thrown."""
    character = draft.character(command.who)
    sheet = character.sheet
    draft.forbid(not sheet.attitudes, Rule.NO_ATTITUDES, who=sheet.name)
    talent = sheet.talent(talent_name)
    attitude = command.att or (talent.attitude if talent else None)
    if attitude is None:
        known = [talent.name for talent in sheet.talents]
        raise Refusal(Impossible.UNTRAINED, who=sheet.name, talent=talent_name, known=known)
    rank = talent.rank if talent else 0
    if command.exploit is not None:
        rank = pay_exploit(draft, command.who, rank, raises_rank=command.exploit == "rank")
    terms = {
        Term.ATTITUDE: sheet.dice_in(attitude),
        Term.SIZE: size,
        **_own_terms(draft, command.who, talent_name, reaction),
        Term.FREE: command.free,
        Term.MODIFIER: command.mod,
        Term.TERRAIN: -command.terrain,
        Term.EXPLOIT: int(command.exploit == "die"),
    }
    return TestRoll(
        who=command.who,
        reaction=reaction,
        talent=talent.name if talent else talent_name,
        attitude=attitude,
        rank=rank,
        pool={term: terms[term] for term in Term if terms.get(term)},
        bonus=command.bonus + (attitude == character.stance),
        difficulty=_difficulty(command, usual_difficulty),
        exploited=command.exploit is not None,
    )


def _own_terms(draft: Draft, who: str, talent: str, reaction: bool) -> Pool:
    """What the roller brings to a pool, whatever is declared."""
    character = draft.character(who)
    sheet = character.sheet
    reserve = character.reaction_reserve if reaction else character.action_reserve
    terms = {
        Term.STATES: sum(condition.mod for condition in character.conditions),
        Term.RESERVE: -reserve if draft.state.is_fighting(who) else 0,
        Term.WOUNDS: -draft.state.track(who).penalty,
    }
    if reaction:
        terms[Term.DEFENCE] = int(match_key(talent) == match_key(sheet.defence))
        terms[Term.DEFENCE_BONUS] = sheet.defence_bonus
    else:
        terms[Term.MASTERY] = int(match_key(talent) == match_key(sheet.mastery))
        terms[Term.LOAD] = -pools.load_penalty(sheet.load, sheet.power)
    return terms


def _difficulty(command: cmd.Rolling, usual: int) -> int:
    if command.diff is not None:
        return command.diff if isinstance(command.diff, int) else pools.DEF_OR_MAI_DIFFICULTY
    return usual if command.old is None else pools.converted_difficulty(command.old)


def _throw(draft: Draft, command: cmd.Rolling, roll: TestRoll) -> None:
    throw = draft.dice_source.throw(pools.pool_size(roll.pool), roll.rank, roll.bonus, roll=roll)
    successes = dice.successes(throw.faces, roll.rank)
    draft.emit(ev.Tested(evolve(roll, faces=throw.faces, first=throw.first, successes=successes)))
    if not roll.reaction:
        checks.mark_acted(draft, command.who)
    checks.fill_reserve(draft, command.who, "reaction" if roll.reaction else "action")
