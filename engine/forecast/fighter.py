"""A combatant as the quick forecast needs one, and their rolls, drawn from the exact odds."""

from bisect import bisect
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

from attrs import evolve

from engine.base import limits
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.pools import blow_on, sheet_terms
from engine.queries.striking import Skill, arms_of, plays_questions, skill_of
from engine.rules import dice, odds, pools

_MOST_DICE_WEIGHED = 12
"""Weapons are compared on at most this many dice, whose odds are quick to work out."""


class Offence(NamedTuple):
    """One weapon, against one kind of target."""

    weapon: Weapon
    skill: Skill
    """Before reserves, wounds and states."""
    strength: int


class Fighter:
    def __init__(self, state: State, who: str) -> None:
        self.start = character = state.characters[who]
        self.sheet = sheet = character.sheet
        self.side = character.side_key
        self.asks = plays_questions(sheet)
        self.defence = self._skill(sheet.defence, reaction=True)
        self._track = track = state.track(who)
        self._penalties = [evolve(track, ticked=n).penalty for n in range(track.total + 1)]
        self._quality_base = state.rules.quality_base
        self._as_target = (sheet.size, sheet.armour, sheet.shield, sheet.shield_side)
        self._strikes: dict[object, list[Offence]] = {}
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

    def strikes_on(self, target: "Fighter") -> list[Offence]:
        """The weapons, best on average first, then bare hands."""
        if target._as_target not in self._strikes:
            strikes = filter(None, (self._strike(arm, target) for arm in arms_of(self.sheet)))
            self._strikes[target._as_target] = sorted(
                strikes, key=lambda strike: (not strike.weapon.name, -self._average_damage(strike))
            )
        return self._strikes[target._as_target]

    def _skill(self, name: str, *, reaction: bool, extra: int = 0) -> Skill | None:
        skill = skill_of(self.start, name)
        own = sum(sheet_terms(self.sheet, name, reaction=reaction).values())
        return skill and skill._replace(dice=skill.dice + own + extra)

    def _strike(self, weapon: Weapon, target: "Fighter") -> Offence | None:
        size = (
            pools.target_size_dice(target.sheet.size)
            if weapon.ranged and weapon.radius is None
            else 0
        )
        skill = self._skill(weapon.talent, reaction=False, extra=size)
        strength = blow_on("", self.sheet, weapon, target.sheet, "front").strength
        return skill and Offence(weapon, skill, strength)

    def _average_damage(self, strike: Offence) -> float:
        """Rested, but with the wounds that the forecast starts from."""
        size = max(0, min(strike.skill.dice - self._track.penalty, _MOST_DICE_WEIGHED))
        return (
            _average_quality(strike.skill._replace(dice=size), self._quality_base) * strike.strength
        )


@cache
def _average_quality(skill: Skill, base: int) -> float:
    chances = enumerate(odds.success_odds(*skill))
    return float(sum(p * (pools.quality(n, pools.BLOW_DIFFICULTY, base) or 0) for n, p in chances))


def draw_successes(random: Random, size: int, rank: int, bonus: int) -> int:
    if (steps := _success_steps(size, rank, bonus)) is not None:
        return bisect(steps, random.random())
    roll = partial(random.choice, dice.SIDES)
    faces = tuple(roll() for _ in range(min(size, limits.DICE)))
    return dice.successes(dice.spend_bonus_dice(faces, rank, bonus, roll), rank)


def draw_result(random: Random) -> int:
    """Of a question with no + or −."""
    return dice.SIDES[bisect(_result_steps(), random.random())]


@cache
def _success_steps(size: int, rank: int, bonus: int) -> list[float] | None:
    """None for a pool so large that throwing it is quicker than working out its odds."""
    quick = odds.is_quick(size, bonus, rank)
    return _steps(odds.success_odds(size, rank, bonus)) if quick else None


@cache
def _result_steps() -> list[float]:
    return _steps(odds.question_odds(0))


def _steps(chances: Iterable[Fraction]) -> list[float]:
    """Where one outcome gives way to the next, between 0 and 1."""
    return [float(total) for total in accumulate(chances)][:-1]
