"""Several actors in one step, and the rolls that stay open together."""

import pytest

from tests.engine.scripts import refusal, run

VOLLEY = "Imp1-3: attack Ada dice=12/56/16"
"""Two successes, none and one, each worth 2 boxes."""


@pytest.fixture
def gang(cast):
    """Seven steps in, the group of three Imps has the turn."""
    return run(cast, "add Ada; add Imp x3 group; add Cél; add Sentry; fight; next")


def damage(table):
    return [each["damage"] for each in table.json["outcomes"]]


def test_a_volley_is_one_step_and_lands_together(gang):
    assert (run(gang, VOLLEY).json["step"], damage(gang)) == (8, [4, 0, 2])
    assert gang["Ada"]["wounds"] == 0
    assert gang.play("ok")["Ada"]["wounds"] == 6
    assert gang.play("undo 2").json["outcomes"] == []


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Imp2: feat dig cost=2; Imp1 Imp2: attack Ada", "busy_with_feat"),
        ("Imp1-3: attack Ada dice=12/56", "too_few_sets"),
        ("Imp1-3: attack Ada dice=12/56/1", "wrong_dice"),
        (f"{VOLLEY}; react; react; Ada: react", "no_blow_to_answer"),
        (f"{VOLLEY}; react to=Sentry", "no_blow_to_answer"),
    ],
)
def test_refusals(gang, script, code):
    assert refusal(gang, script) == code


def test_a_reaction_answers_the_first_blow_that_would_land(gang):
    assert damage(run(gang, f"{VOLLEY}; react dice=1456")) == [2, 0, 2]
    assert damage(run(gang, "react dice=156")) == [2, 0, 0]


def test_to_picks_a_blow(gang):
    assert damage(run(gang, f"{VOLLEY}; react to=Imp3 dice=1456")) == [4, 0, 0]


def test_each_reaction_tires_before_the_next_and_no_blow_weakens_it(gang):
    run(gang, f"hurt Ada 3; {VOLLEY}; react to=all dice=1256/456")
    assert (damage(gang), gang["Ada"]["reaction_reserve"]) == ([0, 0, 2], 2)


def test_each_target_answers_their_own_blows(gang):
    run(gang, "Imp1: attack Ada & Imp2: attack Cél & Imp3: attack Sentry dice=12/11/56")
    assert damage(run(gang, "Cél: defend dice=4")) == [4, 3, 0]


def test_those_who_were_missed_have_no_blow_to_answer(gang):
    run(gang, "Imp1-2: attack Ada Sentry spread dice=12/56; Ada Sentry: react to=all dice=1256")
    assert (damage(gang), gang["Sentry"]["reaction_reserve"]) == ([0, 0], 0)


def test_a_correction_keeps_each_actors_dice_and_each_reactions_blow(gang):
    run(gang, f"{VOLLEY}; react dice=1456; react dice=156; amend 8 Imp2-3: attack Ada")
    assert [each["dice"] for each in gang.json["rolls"][:2]] == [(5, 6), (1, 6)]
    assert (gang.json["rolls"][2]["dice"][:3], gang.json["step"]) == ((1, 5, 6), 9)
    assert run(gang, "amend 8 Imp1-3: attack Ada").json["rolls"][0]["dice"] == (1, 2)


def test_unnamed_reactions_follow_a_volleys_new_target(gang):
    run(gang, f"{VOLLEY}; react dice=1456; amend 8 Imp1-3: attack Sentry")
    assert gang.json["rolls"][-1]["who"] == "Sentry"


def test_striking_a_volley_drops_its_reactions(gang):
    assert run(gang, f"{VOLLEY}; react; react; strike 8").json["step"] == 7
