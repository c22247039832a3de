from functools import cache
from itertools import combinations_with_replacement

import pytest

from engine.rules.dice import (
    SIDES,
    Merge,
    best_merge,
    face_to_reroll,
    spend_bonus_dice,
    successes,
)


def pools(most):
    for size in range(most + 1):
        yield from combinations_with_replacement(SIDES, size)


@pytest.mark.parametrize(
    ("faces", "rank", "expected"),
    [
        ((), 3, 0),
        ((1, 3, 4), 3, 2),
        ((4, 4), 3, 1),
        ((4, 4, 4), 2, 1),
        ((4, 4, 4, 4), 3, 2),
        ((1,), 0, 0),
        ((1, 1), 0, 1),
        ((4, 4, 3), 2, 0),  # The 4 lowered to a 3 does not join the 3 that was rolled.
    ],
)
def test_successes(faces, rank, expected):
    assert successes(faces, rank) == expected


def test_no_way_of_merging_does_better():
    @cache
    def best(face, count, rank):
        groups = range(1, count + 1)
        return max(
            ((face - n + 1 <= rank) + best(face, count - n, rank) for n in groups), default=0
        )

    for faces in pools(7):
        for rank in range(6):
            most = sum(best(face, faces.count(face), rank) for face in SIDES)
            assert successes(faces, rank) == len(best_merge(faces, rank)) == most


def test_the_merge_shown():
    merges = best_merge((5, 4, 1, 5, 4, 5, 6), 3)
    assert merges == [Merge(1, 1), Merge(4, 2), Merge(5, 3)]
    assert [merge.value for merge in merges] == [1, 3, 3]


@pytest.mark.parametrize("rank", range(6))
def test_a_bonus_die_rerolls_the_spare_die_most_likely_to_add_a_success(rank):
    for faces in pools(7):
        held = successes(faces, rank)
        wins = {}
        for face in set(faces):
            kept = list(faces)
            kept.remove(face)
            if successes(kept, rank) == held:
                wins[face] = sum(successes([*kept, side], rank) > held for side in SIDES)
        best = max(wins, key=lambda face: (wins[face], face), default=None)
        assert face_to_reroll([faces.count(side) for side in SIDES], rank) == best


def test_bonus_dice_are_spent_one_at_a_time():
    # The 6 goes first, as the 4 is one die short of a merge; the 5 it becomes goes next.
    assert spend_bonus_dice((4, 6, 2), 3, 2, iter([5, 4]).__next__) == (4, 4, 2)


def test_a_roll_whose_dice_are_all_needed_is_kept():
    assert spend_bonus_dice((4, 4, 2), 3, 2, iter([]).__next__) == (4, 4, 2)
