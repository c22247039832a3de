"""Successes that the table calls out."""

import pytest

from tests.engine.scripts import load_dice, outcome, refusal, roll, run


def test_a_called_out_roll_has_no_faces(fight):
    run(fight, "attack Sentry successes=3; react successes=1")
    assert [(r["dice"], r["successes"]) for r in fight.json["rolls"]] == [((), 3), ((), 1)]
    assert outcome(fight) == (True, 2, 4)


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("test fence successes=6", "too_many_successes"),
        ("test fence successes=1 dice=11111", "dice_and_successes"),
        ("test fence successes=1/2", "too_many_sets"),
        ("test fence successes=1; exploit rank", "total_needed"),
        ("test fence successes=1; exploit die dice=3", "total_needed"),
        ("test fence successes=2; exploit rank successes=1", "impossible_total"),
        ("test fence successes=2; exploit die successes=1", "impossible_total"),
        ("test fence successes=2; exploit die successes=4", "impossible_total"),
        ("test fence dice=11666; exploit die successes=5", "impossible_total"),
        ("aubaine pot +1; ask; reroll bold successes=1", "successes_not_needed"),
    ],
)
def test_refusals(fight, script, code):
    assert refusal(fight, script) == code


@pytest.mark.parametrize(
    ("spends", "successes"),
    [
        ("exploit rank successes=3", 3),
        ("exploit die successes=2", 2),
        ("exploit reroll successes=0", 0),
        ("boost bold", 2),
        ("boost bold; exploit rank successes=2", 3),
        ("boost bold; aubaine pot +1; reroll oeil successes=2", 2),
    ],
)
def test_a_spend_takes_the_new_total(fight, spends, successes):
    run(fight, f"test fence successes=1; {spends}")
    assert (roll(fight).successes, roll(fight).faces) == (successes, ())


def test_a_reroll_with_no_total_is_rolled_by_the_app(fight):
    load_dice(fight, "11111")
    run(fight, "test fence successes=1; exploit reroll")
    assert (roll(fight).successes, roll(fight).called_out) == (5, False)


def test_a_correction_cuts_the_count_to_the_pool_and_gives_it_back(fight):
    run(fight, "test fence successes=4")
    plan = fight.session.plan(fight.session.read("amend 7 test fence mod=-3"))
    assert [(each.step, each.who, each.was, each.now) for each in plan.recounted] == [
        (7, "Ada", 5, 2)
    ]
    assert roll(run(fight, "amend 7 test fence mod=-3")).successes == 2
    assert roll(run(fight, "amend 7 test fence mod=+1")).successes == 4
