"""The exact chances of a roll.

Everything is counted in whole throws, and divided once at the end. A *tally* holds the number of
throws for every count of successes in one integer, `width` bits to each count, so that adding two
tallies is `+`, and giving every throw one more success is `<< width`.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import Final, TypeAlias

from engine.base import limits
from engine.base.refusal import Code, Refusal, says
from engine.base.text import N_
from engine.rules import questions
from engine.rules.dice import SIDES, dice_per_success, face_to_reroll

MOST_BONUS: Final = 20
MOST_DICE_WITH_BONUS: Final = 50

Spare: TypeAlias = tuple[int, ...]
"""By face, the dice that no success needs. Bonus dice depend on nothing else."""


class OddsFault(Code):
    ODDS_TOO_LARGE = says(
        N_(
            "Exact odds go up to {most} dice, or {most_with_bonus} dice with up to "
            "{most_bonus} bonus dice. Ask for fewer."
        ),
        public=True,
    )


def is_quick(dice: int, bonus: int, rank: int = 0) -> bool:
    """Whether `success_odds` is fast enough to run between two keystrokes."""
    return dice <= 12 and bonus <= (3 if rank else 1)


@lru_cache(maxsize=1024)
def success_odds(dice: int, rank: int, bonus: int = 0) -> tuple[Fraction, ...]:
    """The chance of 0, 1 … `dice` successes, once merged and with the bonus dice spent."""
    if dice > (MOST_DICE_WITH_BONUS if bonus else limits.DICE) or bonus > MOST_BONUS:
        raise Refusal(
            OddsFault.ODDS_TOO_LARGE,
            most=limits.DICE,
            most_with_bonus=MOST_DICE_WITH_BONUS,
            most_bonus=MOST_BONUS,
        )
    throws = len(SIDES) ** (dice + bonus)
    width = throws.bit_length()
    if bonus:
        tallies = _tallies_by_spare(dice, rank, bonus, width)
        for _ in range(bonus):
            tallies = _after_bonus_die(tallies, rank, width)
        tally = sum(tallies.values())
    else:
        tally = _tally(dice, rank, width)
    mask = (1 << width) - 1
    return tuple(Fraction(tally >> count * width & mask, throws) for count in range(dice + 1))


@cache
def question_odds(level: int) -> tuple[Fraction, ...]:
    """The chance of each result, from "no, and" to "yes, and"."""
    throws = list(product(SIDES, repeat=questions.dice_for(level)))
    results = Counter(questions.answer(faces, level).result for faces in throws)
    return tuple(Fraction(results[result], len(throws)) for result in SIDES)


def _tally(dice: int, rank: int, width: int) -> int:
    """Faces merge apart from each other, so take them in one at a time."""
    by_size = [1] + [0] * dice
    for face in SIDES:
        cost = dice_per_success(face, rank)
        by_size = [
            sum(
                comb(size, shown) * by_size[size - shown] << shown // cost * width
                for shown in range(size + 1)
            )
            for size in range(dice + 1)
        ]
    return by_size[dice]


def _tallies_by_spare(dice: int, rank: int, bonus: int, width: int) -> dict[Spare, int]:
    """As `_tally`, with throws kept apart by their spare dice: 7! kinds at most, at rank 0."""
    partial: dict[tuple[Spare, int], int] = {((), dice): 1}
    for face in SIDES:
        cost = dice_per_success(face, rank)
        longer: dict[tuple[Spare, int], int] = defaultdict(int)
        for (spare, left), tally in partial.items():
            for shown in (left,) if face == SIDES[-1] else range(left + 1):
                won, over = divmod(shown, cost)
                if bonus < over < cost - bonus:
                    over = bonus  # Too many to use up, too few to complete: all these play alike.
                longer[(*spare, over), left - shown] += comb(left, shown) * tally << won * width
        partial = longer
    return {spare: tally for (spare, _), tally in partial.items()}


def _after_bonus_die(tallies: dict[Spare, int], rank: int, width: int) -> dict[Spare, int]:
    after: dict[Spare, int] = defaultdict(int)
    for spare, tally in tallies.items():
        improved = tally << width
        for landed, won in _rerolls(spare, rank):
            after[landed] += improved if won else tally
    return after


@cache
def _rerolls(spare: Spare, rank: int) -> tuple[tuple[Spare, int], ...]:
    """For each side of a bonus die: the dice then spare, and the successes that it adds."""
    face = face_to_reroll(spare, rank)
    if face is None:
        return ((spare, 0),) * len(SIDES)
    return _landings(_with(spare, face, spare[face - 1] - 1), rank)


@cache
def _landings(spare: Spare, rank: int) -> tuple[tuple[Spare, int], ...]:
    merges = (divmod(spare[side - 1] + 1, dice_per_success(side, rank)) for side in SIDES)
    return tuple(
        (_with(spare, side, over), won) for side, (won, over) in zip(SIDES, merges, strict=True)
    )


def _with(spare: Spare, face: int, count: int) -> Spare:
    return (*spare[: face - 1], count, *spare[face:])


def mean_successes(chances: Sequence[Fraction]) -> Fraction:
    return sum((count * chance for count, chance in enumerate(chances)), Fraction(0))
