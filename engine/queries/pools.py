"""What a roller brings to a pool, and a blow to its target."""

from engine.base.text import match_key
from engine.model.rolls import Blow
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.rules import pools
from engine.rules.geometry.squares import Direction
from engine.rules.pools import Pool, Term


def own_terms(state: State, who: str, talent: str, *, reaction: bool) -> Pool:
    """The dice that this person gains or loses on a test, whatever is declared."""
    character = state.characters[who]
    reserve = character.reaction_reserve if reaction else character.action_reserve
    return {
        **sheet_terms(character.sheet, talent, reaction=reaction),
        Term.STATES: sum(condition.mod for condition in character.conditions),
        Term.RESERVE: -reserve if state.is_fighting(who) else 0,
        Term.WOUNDS: -state.track(who).penalty,
    }


def sheet_terms(sheet: Sheet, talent: str, *, reaction: bool) -> Pool:
    """Those of `own_terms` that no fight changes."""
    if reaction:
        defence = 1 if match_key(talent) == match_key(sheet.defence) else 0
        return {Term.DEFENCE: defence, Term.DEFENCE_BONUS: sheet.defence_bonus}
    mastery = 1 if match_key(talent) == match_key(sheet.mastery) else 0
    return {Term.MASTERY: mastery, Term.LOAD: -pools.load_penalty(sheet.total_load, sheet.power)}


def blow_on(
    target: str, attacker: Sheet, weapon: Weapon, victim: Sheet, direction: Direction
) -> Blow:
    shield = victim.shield if victim.shield_side == direction else 0
    return Blow(target, attacker.power, weapon.damage, victim.armour, shield, direction)
