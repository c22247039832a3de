"""A combatant as a forecast needs one: figures worked out once, and a few counters that change."""

from functools import cache
from typing import NamedTuple

from attrs import evolve

from engine.base.text import match_key
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.queries.pools import blow_on, sheet_terms
from engine.rules import odds, pools

_MOST_DICE_WEIGHED = 12
"""Weapons are compared on at most this many dice, whose odds are quick to work out."""


class Skill(NamedTuple):
    """A pool, before reserves, wounds and states."""

    dice: int
    rank: int
    bonus: int


class Strike(NamedTuple):
    """One weapon, against one kind of target."""

    weapon: Weapon
    skill: Skill
    strength: int


def plays_questions(sheet: Sheet) -> bool:
    return sheet.player and (bool(sheet.traits) or not sheet.attitudes)


def trained_weapons(sheet: Sheet) -> list[Weapon]:
    return [weapon for weapon in sheet.weapons if sheet.talent(weapon.talent)]


def bare_hands(sheet: Sheet) -> Weapon | None:
    usable = sheet.talent(sheet.mastery) and not plays_questions(sheet)
    return Weapon("", sheet.mastery) if usable else None


def can_attack(sheet: Sheet) -> bool:
    return plays_questions(sheet) or bool(trained_weapons(sheet) or bare_hands(sheet))


class Fighter:
    def __init__(self, state: State, who: str) -> None:
        self.start = character = state.characters[who]
        self.sheet = sheet = character.sheet
        self.side = match_key(character.side)
        self.asks = plays_questions(sheet)
        self.defence = self._skill(sheet.defence, reaction=True)
        self._track = track = state.track(who)
        self._penalties = [evolve(track, ticked=n).penalty for n in range(track.total + 1)]
        self._quality_base = state.rules.quality_base
        self._as_target = (sheet.size, sheet.armour, sheet.shield, sheet.shield_side)
        self._strikes: dict[object, list[Strike]] = {}
        self._breathing = state.fight is not None and who in state.fight.breathing
        self.reset()

    def reset(self) -> None:
        """Back to the start of the fight."""
        start = self.start
        self.action_reserve, self.reaction_reserve = start.action_reserve, start.reaction_reserve
        self.conditions, self.feat = start.conditions, start.feat
        self.supplies, self.unloaded = start.supplies, set(start.unloaded)
        self.breathing = self._breathing
        self.wounds = self._track.ticked
        self.hurt(0)

    def hurt(self, boxes: int) -> None:
        """Fewer than none heals. It also takes in any change to `conditions`."""
        total = len(self._penalties) - 1
        self.wounds = max(0, min(total, self.wounds + boxes))
        self.out = self.wounds == total
        self.modifier = sum(each.mod for each in self.conditions) - self._penalties[self.wounds]

    def strikes_on(self, target: "Fighter") -> list[Strike]:
        """The weapons, best on average first, then bare hands."""
        if target._as_target not in self._strikes:
            armed = (self._strike(weapon, target) for weapon in trained_weapons(self.sheet))
            strikes = sorted(filter(None, armed), key=self._average_damage, reverse=True)
            if (fists := bare_hands(self.sheet)) and (punch := self._strike(fists, target)):
                strikes.append(punch)
            self._strikes[target._as_target] = strikes
        return self._strikes[target._as_target]

    def _skill(self, name: str, *, reaction: bool, extra: int = 0) -> Skill | None:
        talent = self.sheet.talent(name)
        if talent is None or not self.sheet.attitudes:
            return None
        own = sum(sheet_terms(self.sheet, name, reaction=reaction).values())
        bonus = int(talent.attitude == self.start.stance)
        return Skill(self.sheet.dice_in(talent.attitude) + own + extra, talent.rank, bonus)

    def _strike(self, weapon: Weapon, target: "Fighter") -> Strike | None:
        size = pools.target_size_dice(target.sheet.size) if weapon.ranged else 0
        skill = self._skill(weapon.talent, reaction=False, extra=size)
        strength = blow_on("", self.sheet, weapon, target.sheet, "front").strength
        return skill and Strike(weapon, skill, strength)

    def _average_damage(self, strike: Strike) -> float:
        """Rested, but with the wounds that the forecast starts from."""
        size = max(0, min(strike.skill.dice - self._track.penalty, _MOST_DICE_WEIGHED))
        return (
            _average_quality(strike.skill._replace(dice=size), self._quality_base) * strike.strength
        )


@cache
def _average_quality(skill: Skill, base: int) -> float:
    chances = enumerate(odds.success_odds(*skill))
    return float(sum(p * (pools.quality(n, pools.BLOW_DIFFICULTY, base) or 0) for n, p in chances))
