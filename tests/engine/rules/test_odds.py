from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

import icepool
import pytest

from engine.base.refusal import Refusal
from engine.rules.dice import SIDES, face_to_reroll, spend_bonus_dice, successes
from engine.rules.odds import OddsFault, is_quick, question_odds, success_odds

RANKS = range(6)


@pytest.mark.parametrize("rank", [*RANKS, 6])
@pytest.mark.parametrize(("dice", "bonus"), [(0, 0), (0, 2), (1, 3), (2, 2), (3, 2), (4, 0)])
def test_equal_to_playing_every_throw(dice, rank, bonus):
    counts = Counter(
        successes(spend_bonus_dice(throw[:dice], rank, bonus, iter(throw[dice:]).__next__), rank)
        for throw in product(SIDES, repeat=dice + bonus)
    )
    expected = tuple(Fraction(counts[count], counts.total()) for count in range(dice + 1))
    assert success_odds(dice, rank, bonus) == expected


@pytest.mark.parametrize(
    ("dice", "rank", "bonus"), [(9, 0, 1), (8, 0, 2), (7, 0, 3), (8, 1, 2), (8, 2, 1), (6, 4, 4)]
)
def test_large_pools_equal_a_count_that_forgets_nothing(dice, rank, bonus):
    @cache
    def endings(faces, left):
        face = face_to_reroll([faces.count(side) for side in SIDES], rank)
        if face is None or not left:
            return Counter({successes(faces, rank): 6**left})
        kept = list(faces)
        kept.remove(face)
        return sum((endings(tuple(sorted([*kept, side])), left - 1) for side in SIDES), Counter())

    counts = Counter()
    for faces in combinations_with_replacement(SIDES, dice):
        orders = factorial(dice) // prod(factorial(faces.count(side)) for side in SIDES)
        counts.update({count: orders * ways for count, ways in endings(faces, bonus).items()})
    expected = tuple(Fraction(counts[count], counts.total()) for count in range(dice + 1))
    assert success_odds(dice, rank, bonus) == expected


class Merging(icepool.MultisetEvaluator):
    def __init__(self, rank):
        self.rank = rank

    def next_state(self, state, order, face, count):
        return (state or 0) + (count if face <= self.rank else count // (face - self.rank + 1))


@pytest.mark.parametrize("rank", RANKS)
def test_equal_to_icepool(rank):
    merging = Merging(rank)
    for dice in [*range(1, 13), 30]:
        theirs = merging.evaluate(icepool.d6.pool(dice))
        assert success_odds(dice, rank) == tuple(map(theirs.probability, range(dice + 1)))


def test_two_dice_by_hand():
    # At rank 3, nine throws have no low die, and the double 4 among them merges.
    assert success_odds(2, 3) == (Fraction(8, 36), Fraction(19, 36), Fraction(9, 36))


def test_the_largest_pools_add_up():
    assert sum(success_odds(100, 0)) == sum(success_odds(50, 2, 20)) == 1


@pytest.mark.parametrize(("dice", "bonus"), [(101, 0), (51, 1), (3, 21), (10**9, 10**9)])
def test_past_the_limit(dice, bonus):
    with pytest.raises(Refusal) as caught:
        success_odds(dice, 3, bonus)
    assert caught.value.code is OddsFault.ODDS_TOO_LARGE


def test_what_is_quick():
    assert is_quick(12, 1) and is_quick(12, 3, rank=1)
    assert not is_quick(13, 0) and not is_quick(12, 2) and not is_quick(4, 4, rank=3)


@pytest.mark.parametrize(
    ("level", "ways"),
    [
        (-2, [91, 61, 37, 19, 7, 1]),
        (-1, [11, 9, 7, 5, 3, 1]),
        (0, [1, 1, 1, 1, 1, 1]),
        (1, [1, 3, 5, 7, 9, 11]),
        (2, [1, 7, 19, 37, 61, 91]),
    ],
)
def test_questions(level, ways):
    assert question_odds(level) == tuple(Fraction(count, sum(ways)) for count in ways)
