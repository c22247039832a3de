"""Answering an action: reactions, ripostes and defending questions."""

import pytest

from tests.engine.scripts import outcome, refusal, roll, run

HIT = "attack Sentry from=back dice=12356"
"""Three successes, each worth 3 + 2 − 1 boxes."""


def test_each_success_of_each_reaction_cancels_one(fight):
    assert outcome(fight.play(HIT)) == (True, 3, 12)
    assert outcome(fight.play("react dice=156")) == (True, 2, 8)
    assert outcome(fight.play("react dice=33")) == (True, 1, 4)
    assert outcome(fight.play("react dice=2")) == (False, 0, 0)


def test_a_plain_test_can_be_opposed(fight):
    assert outcome(run(fight, "test fence dice=12356; Sentry: react dice=156")) == (True, 1, 0)


def test_a_sweep_is_one_action_that_each_target_answers_alone(fight):
    run(fight, "attack Sentry Imp dice=12356; Imp: react dice=12456")
    assert outcome(fight) == outcome(fight, "Sentry") == (True, 3, 6)
    assert outcome(fight, "Imp") == (True, 1, 5)
    fight.play("ok")
    assert (fight["Sentry"]["wounds"], fight["Imp"]["wounds"]) == (6, 5)
    assert fight["Ada"]["action_reserve"] == 1


def test_a_bystander_reacts_for_every_target(fight):
    run(fight, "add Troll; attack Sentry Imp dice=12356; Troll: react dice=16")
    assert outcome(fight, "Sentry")[1] == outcome(fight, "Imp")[1] == 2


def test_a_reaction_with_no_open_action_is_a_test_of_its_own(fight):
    assert outcome(run(fight, "walk; Sentry: react diff=2 dice=156")) == (False, 0, 0)
    assert outcome(fight.play("Imp: react dice=12456")) == (True, 1, 0)
    assert [each["who"] for each in fight.json["rolls"]] == ["Imp"]


def test_a_riposte_lands_the_blow_then_attacks_as_a_reaction(fight):
    run(fight, "attack Sentry dice=12566; Sentry: attack Ada as=reaction dice=1")
    sentry = fight["Sentry"]
    assert (sentry["wounds"], sentry["action_reserve"], sentry["reaction_reserve"]) == (4, 0, 1)
    assert outcome(fight) == (True, 1, 3)
    assert outcome(fight.play("react dice=1566")) == (False, 0, 0)
    assert fight["Ada"]["reaction_reserve"] == 1


def test_a_riposte_has_no_mastery_and_no_load(fight):
    run(fight, "set Ada load=60; next; Ada: attack Imp as=reaction")
    assert roll(fight).pool == {"attitude": 4}


def test_the_active_combatant_may_riposte_to_a_riposte(fight):
    run(fight, "Sentry: attack Ada as=reaction dice=56; attack Sentry as=reaction")
    assert (fight["Ada"]["action_reserve"], fight["Ada"]["reaction_reserve"]) == (0, 1)


@pytest.mark.parametrize(("die", "wounds"), [(1, 7), (2, 7), (3, 7), (4, 3), (5, 0), (6, 0)])
def test_a_defending_question_cancels_or_halves(cast, die, wounds):
    run(cast, f"Troll: attack Céleste dice=1456; defend dice={die}; ok")
    assert cast["Céleste"]["wounds"] == wounds
    assert cast["Céleste"]["aubaines"] == (3 if die == 1 else 2)


def test_a_defence_can_be_raised_and_uses_no_reserve(fight):
    run(fight, "next; attack Ada dice=12; defend +bold dice=23; boost stubborn")
    assert outcome(fight)[2] == 2
    assert fight["Ada"]["reaction_reserve"] == 0


@pytest.mark.parametrize(
    ("script", "code"),
    [
        (f"{HIT}; Ada: react", "own_action"),
        (f"{HIT}; defend", "not_a_player"),
        (f"{HIT}; Céleste: defend", "not_attacked"),
        (f"{HIT}; Sentry: attack Ada as=reaction", "out"),
        ("attack Imp as=reaction", "riposte_on_own_turn"),
        ("next; attack Ada; react; defend", "already_answered"),
        ("next; attack Ada; defend; react", "already_answered"),
        ("next; attack Ada; defend; defend", "already_answered"),
        ("next; attack Céleste; react", "no_defence"),
    ],
)
def test_an_answer_that_is_refused(fight, script, code):
    assert refusal(fight, script) == code
