"""Rolls drawn from their exact odds, which is much quicker than throwing and merging dice."""

from bisect import bisect
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate
from random import Random

from engine.base import limits
from engine.rules import dice, odds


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
