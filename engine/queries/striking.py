"""Which weapon an attack is made with, and who can be struck with it."""

from typing import Literal, NamedTuple

from attrs import evolve

from engine.base.refusal import Impossible, Refusal
from engine.model import commands as cmd
from engine.model.character import Character
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.queries.eligibility import are_allies
from engine.queries.exchange import exchange_to_answer
from engine.queries.map import bearing
from engine.queries.pools import own_terms
from engine.rules.pools import Term, pool_size


class Skill(NamedTuple):
    """What a talent rolls."""

    dice: int
    rank: int
    bonus: int


def skill_of(character: Character, name: str) -> Skill | None:
    """Before anything is added to its pool or taken from it. None if it cannot be rolled."""
    sheet, talent = character.sheet, character.sheet.talent(name)
    if talent is None or not sheet.attitudes:
        return None
    bonus = 1 if talent.attitude == character.stance else 0
    return Skill(sheet.dice_in(talent.attitude), talent.rank, bonus)


def weapon_of(sheet: Sheet, attack: cmd.Attack) -> Weapon:
    """What the attack is made with, once its options are taken in. Raises Refusal."""
    if attack.talent is not None and attack.weapon is None:
        return Weapon("", attack.talent, attack.damage or 0, ranged=attack.is_shot)
    if not sheet.weapons:
        talents = [talent.name for talent in sheet.talents]
        raise Refusal(Impossible.NO_WEAPON, who=sheet.name, known=talents, player=sheet.player)
    weapon = sheet.weapons[0] if attack.weapon is None else sheet.weapon(attack.weapon)
    if weapon is None:
        known = [weapon.name for weapon in sheet.weapons]
        raise Refusal(Impossible.NO_SUCH_WEAPON, who=sheet.name, weapon=attack.weapon, known=known)
    damage = weapon.damage if attack.damage is None else attack.damage
    return evolve(weapon, talent=attack.talent or weapon.talent, damage=damage)


def is_shot(weapon: Weapon) -> bool:
    """An area is always shot at."""
    return weapon.ranged or weapon.radius is not None


def plays_by_questions(
    state: State, who: str, purpose: Literal["test", "attack", "defence"] = "test"
) -> bool:
    """Whether this is a player who asks a question where others would roll a pool.

    One who makes no test always does. One with traits also does when they have nothing to roll.
    """
    character = state.characters[who]
    sheet = character.sheet
    if not sheet.player:
        return False
    if state.rules.game == "wastburg" or not sheet.attitudes:
        return True
    if purpose == "test" or not sheet.traits:
        return False
    if purpose == "defence":
        return sheet.talent(sheet.defence) is None
    return not any(has_shots(character, weapon) for weapon in arms_of(sheet))


def usual_answer(state: State, who: str) -> cmd.React | cmd.Defend | None:
    """What this person answers a blow or an opposed test with. None if they have nothing."""
    sheet = state.characters[who].sheet
    exchange = exchange_to_answer(state, who)
    if exchange and exchange.action and exchange.action.opponent:
        talent = exchange.action.talent  # A seat is told it only if the party is the target.
        may_have_it = not talent or sheet.talent(talent)
        if sheet.attitudes and may_have_it and not plays_by_questions(state, who):
            return cmd.React(who=who)
        return cmd.Defend(who=who) if sheet.player else None
    if plays_by_questions(state, who, "defence"):
        return cmd.Defend(who=who)
    if not (sheet.attitudes and (talent := reaction_talent(sheet))):
        return None
    return cmd.React(who=who, talent=None if sheet.defence else talent)


def reaction_talent(sheet: Sheet) -> str:
    """The defence talent, or else one that is not for striking."""
    striking = {weapon.talent for weapon in sheet.weapons}
    talents = sorted((talent.name for talent in sheet.talents), key=striking.__contains__)
    return sheet.defence or next(iter(talents), "")


def arms_of(sheet: Sheet) -> list[Weapon]:
    """The weapons that it is trained in, then a nameless one: bare hands, with its mastery."""
    if not sheet.attitudes:
        return []
    trained = [weapon for weapon in sheet.weapons if sheet.talent(weapon.talent)]
    would_rather_ask = sheet.player and sheet.traits
    punches = sheet.talent(sheet.mastery) and not would_rather_ask
    return [*trained, Weapon("", sheet.mastery)] if punches else trained


def weapon_for(
    state: State, who: str, target: str | None = None, wished: str = ""
) -> Weapon | None:
    """The one to offer: ready, then able to strike `target`, then `wished`, then the first."""
    character = state.characters[who]

    def drawbacks(weapon: Weapon) -> tuple[bool, ...]:
        too_far = target is not None and not can_strike(state, who, target, weapon)
        return not is_ready(character, weapon), too_far, weapon.name != wished

    return min(character.sheet.weapons, key=drawbacks, default=None)


def has_shots(character: Character, weapon: Weapon) -> bool:
    """Whether any is left of the supply or the gear that it uses, if it uses any."""
    return not weapon.uses or character.count_of(weapon.uses) > 0


def is_ready(character: Character, weapon: Weapon) -> bool:
    return weapon.name not in character.unloaded and has_shots(character, weapon)


def is_foe(state: State, who: str, other: str) -> bool:
    """Whether `other` is lined up, standing and of another side."""
    return other in state.lineup and not are_allies(state, who, other) and not state.is_out(other)


def foes_of(state: State, who: str) -> list[str]:
    """The foes who are in the fight, and neither hidden nor lost from a seat's sight."""
    unseen, people = state.scene.map.unseen if state.scene.map else (), state.characters
    own, fighters = people[who].side_key, state.fight.order if state.fight else state.fighters
    others = (people[other] for other in fighters if people[other].side_key != own)
    return [c.id for c in others if not (c.hidden or c.id in unseen or state.is_out(c.id))]


def standing_sides(state: State) -> set[str]:
    """The keys of the sides that have anyone left in the fight."""
    return {state.characters[who].side_key for who in state.fighters if not state.is_out(who)}


def can_strike(state: State, who: str, target: str, weapon: Weapon | None) -> bool:
    """Whether reach, range and sight allow it. They always do for someone off the map."""
    where = bearing(state, who, target, weapon)
    return where is None or where.allows(shot=weapon is not None and is_shot(weapon))


def can_land(state: State, attack: cmd.Attack) -> bool:
    """Whether it can strike all its targets."""
    try:
        weapon = weapon_of(state.characters[attack.who].sheet, attack)
    except Refusal:
        weapon = None
    return all(can_strike(state, attack.who, target, weapon) for target in attack.targets)


def target_order(
    state: State, attacker: str, target: str, weapon: Weapon | None = None
) -> tuple[int, int]:
    """Sorts targets: those who can be hit, then those in sight, then the rest; nearest first."""
    where = bearing(state, attacker, target, weapon)
    if where is None:
        unseen = state.scene.map is not None and target in state.scene.map.unseen
        return (3 if unseen else 0), 0
    if where.allows(shot=bool(weapon and weapon.ranged)):
        return 0, where.distance
    return (1 if where.in_sight else 2), where.distance


def is_winded(state: State, who: str) -> bool:
    """Whether the action reserve leaves this person no dice with any of their weapons."""
    character = state.characters[who]
    sheet = character.sheet
    if not character.action_reserve:
        return False
    talents = [sheet.talent(weapon.talent) for weapon in sheet.weapons] or list(sheet.talents)
    pools = [
        {Term.ATTITUDE: sheet.dice_in(t.attitude), **own_terms(state, who, t.name, reaction=False)}
        for t in talents
        if t
    ]
    return bool(pools) and not any(map(pool_size, pools))
