"""What attacks are worth, from the pools that the judge rolls and the exact odds."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import Final, NamedTuple, TypeAlias

from engine.model.rolls import TestRoll
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.model.tally import Tally
from engine.queries.map import footprint
from engine.queries.pools import own_terms
from engine.queries.striking import reaction_talent, skill_of
from engine.rules import pools
from engine.rules.odds import success_odds
from engine.rules.pools import Term

DIE_PRICE: Final = 0.15
"""An attack is worth its die if it does this share of what a rested one does at short range."""
BREATHER_GAIN: Final = 3
"""A breather is taken if it would multiply what a turn does by more than this."""
_MOST_DICE: Final = 10
"""A larger pool is weighed as this many, whose odds are quick to work out."""

_Roll: TypeAlias = tuple[int, int, int]
"""Dice, rank and bonus dice."""
_NO_ROLL: Final = (0, 0, 0)
_NO_TALLY: Final = Tally()
_REMEMBERED: Final = 8192
_RESTED: dict[object, tuple[Sheet, _Roll | None]] = {}
"""The sheet is kept with its roll, so that no other object is given its id."""


class DicePool(NamedTuple):
    """The dice that someone brings to a talent: rested, and on good ground."""

    dice: int
    rank: int
    bonus: int
    reserve: int
    terrain: int
    """What they lose where they stand."""

    @property
    def left(self) -> int:
        return self.dice - self.reserve - self.terrain


class TurnDamage(NamedTuple):
    """All the attacks that are worth their die in one turn, against a target who reacts."""

    first: float
    boxes: float
    """The boxes ticked on average, by the first attack and by all."""
    fells: float


class Weigher:
    """Everyone's dice in one state, and the blows already planned in this volley."""

    def __init__(self, state: State, *, price: float = DIE_PRICE, limited: bool = True) -> None:
        """`limited` holds everyone to the house rule's attacks in a turn."""
        self._state, self._price = state, price
        self._most_attacks = state.rules.attacks_per_turn if limited else 0
        self._tally = state.fight.tally if state.fight else _NO_TALLY
        self._pools: dict[tuple[str, str, bool], DicePool | None] = {}
        self._left: dict[str, int] = {}
        self.blows: dict[str, int] = {}
        self.boxes: dict[str, float] = {}

    def plan(self, target: str, boxes: float) -> None:
        """One more blow of this volley."""
        self.blows[target] = self.blows.get(target, 0) + 1
        self.boxes[target] = self.boxes.get(target, 0) + boxes

    def pool(self, who: str, talent: str, *, reaction: bool = False) -> DicePool | None:
        """None for someone who cannot roll it."""
        key = who, talent, reaction
        if key not in self._pools:
            self._pools[key] = self._counted(*key)
        return self._pools[key]

    def left(self, who: str) -> int:
        if who not in self._left:
            self._left[who] = self._state.track(who).left
        return self._left[who]

    def attacks_left(self, who: str) -> int:
        """In this turn. With no limit, as many as are ever weighed."""
        return self._left_of(self._tally.attacks.get(who, 0))

    def tests_left(self, who: str) -> int:
        return self._left_of(self._tally.tests.get(who, 0))

    def _left_of(self, made: int) -> int:
        return max(0, self._most_attacks - made) if self._most_attacks else _MOST_DICE

    def defence(self, who: str) -> DicePool | None:
        sheet = self._state.characters[who].sheet
        if not sheet.attitudes:
            return None
        return self.pool(who, sheet.defence or reaction_talent(sheet), reaction=True)

    def damage(
        self, who: str, pool: DicePool, lost: int, difficulty: int, strength: int, target: str
    ) -> TurnDamage:
        """With `lost` dice fewer than `pool` has when rested."""
        state, guard = self._state, self.defence(target)
        planned = self.blows.get(target, 0)
        answer = (guard.left - planned, guard.rank, guard.bonus) if guard else _NO_ROLL
        return _turn_damage(
            (pool.dice - lost, pool.rank, pool.bonus),
            answer,
            attacks=self.attacks_left(who),
            rested=pool.dice,
            price=self._price,
            difficulty=difficulty,
            base=state.rules.quality_base,
            strength=strength,
            left=self.left(target),
        )

    def progress(self, test: TestRoll, dice: int) -> float:
        """The boxes of a clock that such a test fills on average, if its opponent reacts."""
        guard = self.pool(test.opponent, test.talent, reaction=True) if test.opponent else None
        answers = _chances(*((guard.left, guard.rank, guard.bonus) if guard else _NO_ROLL))
        base, total = self._state.rules.quality_base, 0.0
        for successes, chance in enumerate(_chances(dice, test.rank, test.bonus)):
            for cancelled, other in enumerate(answers):
                quality = pools.quality(successes - cancelled, test.difficulty, base)
                total += 0 if quality is None else (1 + quality) * chance * other
        return total if dice > 0 else 0.0

    def force(self, who: str, weapon: Weapon) -> float:
        """The damage of one rested blow on average, with no armour and no reaction."""
        pool, state = self.pool(who, weapon.talent), self._state
        qualities = _qualities(
            pool[:3] if pool else _NO_ROLL, _NO_ROLL, 0, state.rules.quality_base
        )
        return _mean(qualities) * (state.characters[who].sheet.power + weapon.damage)

    def _counted(self, who: str, talent: str, reaction: bool) -> DicePool | None:
        state, character = self._state, self._state.characters[who]
        if not character.sheet.attitudes or not (rested := _rested(state, who, talent, reaction)):
            return None
        map, figure = state.scene.map, footprint(state, who)
        terrain = map.grid.ground.terrain(figure) if map and figure else 0
        reserve = character.reaction_reserve if reaction else character.action_reserve
        return DicePool(*rested, reserve if state.is_fighting(who) else 0, terrain)


def _rested(state: State, who: str, talent: str, reaction: bool) -> _Roll | None:
    """Remembered, since a forecast asks for the same few thousands of times."""
    character = state.characters[who]
    sheet, mods = character.sheet, sum(condition.mod for condition in character.conditions)
    penalty = state.track(who).penalty if character.wounds or character.dead else 0
    key = id(sheet), character.chosen_stance, mods, penalty, talent, reaction
    if (known := _RESTED.get(key)) is None:
        roll = None
        if skill := skill_of(character, talent):
            terms = own_terms(state, who, talent, reaction=reaction)
            roll = skill.dice + sum(terms.values()) - terms[Term.RESERVE], skill.rank, skill.bonus
        if len(_RESTED) >= _REMEMBERED:
            _RESTED.clear()
        known = _RESTED[key] = sheet, roll
    return known[1]


@lru_cache(maxsize=16_384)
def _turn_damage(
    attack: _Roll,
    answer: _Roll,
    *,
    attacks: int,
    rested: int,
    price: float,
    difficulty: int,
    base: int,
    strength: int,
    left: int,
) -> TurnDamage:
    """Each attack tires both sides by a die."""
    least = price * _mean(_qualities((rested, *attack[1:]), answer, 0, base))
    ticked, means = {0: 1.0}, []
    for made in range(min(attack[0], attacks, _MOST_DICE) if strength else 0):
        rolls = (attack[0] - made, *attack[1:]), (answer[0] - made, *answer[1:])
        qualities = _qualities(*rolls, difficulty, base)
        if _mean(qualities) <= least:
            break
        after = defaultdict[int, float](float)
        for boxes, so_far in ticked.items():
            for quality, chance in qualities.items():
                after[min(left, boxes + pools.damage(quality, strength))] += so_far * chance
        ticked = after
        means.append(_mean(ticked))
    return (
        TurnDamage(means[0], means[-1], ticked.get(left, 0.0))
        if means
        else TurnDamage(0.0, 0.0, 0.0)
    )


@lru_cache(maxsize=4096)
def _qualities(attack: _Roll, answer: _Roll, difficulty: int, base: int) -> dict[int, float]:
    """The chance of each quality, a miss counting as 0."""
    found = defaultdict[int, float](float)
    for successes, chance in enumerate(_chances(*attack)):
        for cancelled, other in enumerate(_chances(*answer)):
            found[pools.quality(successes - cancelled, difficulty, base) or 0] += chance * other
    return found


@cache
def _chances(dice: int, rank: int, bonus: int) -> list[float]:
    return [float(chance) for chance in success_odds(max(0, min(dice, _MOST_DICE)), rank, bonus)]


def _mean(chances: dict[int, float]) -> float:
    return sum(value * chance for value, chance in chances.items())
