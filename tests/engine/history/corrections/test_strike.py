"""Dropping a past step. The `fight` fixture has played six."""

import pytest

from tests.engine.scripts import marker, refusal, run


@pytest.mark.parametrize(
    "script",
    [
        "attack Sentry; react; react; Ada: exploit die; Ada: boost bold; ok",
        "attack Cél; defend dice=2; boost curious",
        "attack Sentry dice=45566; Sentry: attack Ada as=reaction; react; exploit rank; ok",
        "ask dice=1; boost bold; ok",
    ],
)
def test_what_answered_a_step_goes_with_it(fight, script):
    before = fight.state
    assert (run(fight, f"{script}; strike 7").state, fight.json["step"]) == (before, 6)


def test_what_did_not_answer_it_stays(fight):
    run(fight, "attack Sentry; react; note ouch; Imp: stance adresse; attack Imp; react; strike 7")
    assert fight.json["step"] == 10
    assert (fight["Sentry"]["reaction_reserve"], fight["Imp"]["reaction_reserve"]) == (0, 1)


def test_a_struck_reaction_takes_its_spends_and_the_blow_lands(fight):
    run(fight, "next; attack Ada dice=16; react dice=4566; boost bold; ok")
    assert fight["Ada"]["wounds"] == 0
    assert (fight.play("strike 9")["Ada"]["wounds"], fight["Ada"]["aubaines"]) == (2, 2)


def test_a_spend_is_never_handed_to_another_roll(fight):
    run(fight, "ask dice=2; ask dice=3; boost bold; strike 8")
    assert [each["result"] for each in fight.json["rolls"]] == [2]


def test_striking_a_next_does_not_hand_the_turns_steps_to_someone_else(fight):
    assert refusal(fight, "next; walk; next; strike 7") == "conflict"
    fight.play("strike 7 force")
    assert (fight["Imp"]["action_reserve"], marker(fight)) == (1, (1, "Sentry"))


def test_steps_about_someone_struck_from_the_past_need_force(fight):
    assert refusal(fight, "add Troll x1; hurt troll1 2; note kept; strike 7") == "conflict"
    assert fight.play("strike 7 force").json["step"] == 7


def test_nothing_is_erased_from_the_file(fight):
    before = fight.play("walk").path.read_bytes()
    assert fight.play("strike 7").path.read_bytes().startswith(before)
