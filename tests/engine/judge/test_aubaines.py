"""Earning and spending aubaines, on questions and on tests."""

import pytest

from tests.engine.scripts import refusal, roll, run


@pytest.fixture
def rich(cast):
    """Ada holds two aubaines, and so does the pot."""
    return cast.play("aubaine pot +2")


def held(table):
    return table["Ada"]["aubaines"], table.json["pot"]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("Ada: ask dice=1", (2, 2)),
        ("Ada: ask dice=1; ok", (3, 2)),
        ("Ada: ask - - dice=111; ok", (3, 2)),
        ("Ada: ask dice=2; ok", (2, 2)),
        ("Ada: ask dice=1; boost bold; ok", (1, 2)),
        ("Ada: ask dice=2; reroll bold dice=1; ok", (3, 1)),
        ("Ada: fold; ok", (3, 2)),
        ("Ada: tempt stubborn", (3, 2)),
        ("Ada: test shoot dice=1111; Ada: test shoot dice=3456; ok", (2, 2)),
        ("Ada: give", (1, 3)),
        ("aubaine Ada +3; aubaine pot -2", (5, 0)),
        ("rule aubaine_goes_to=pot; Ada: fold; ok; Ada: tempt bold", (2, 4)),
        ("Ada: test shoot; boost bold", (1, 2)),
        ("Ada: test shoot; reroll bold", (2, 1)),
    ],
)
def test_aubaines_change_hands(rich, script, expected):
    assert held(run(rich, script)) == expected


@pytest.mark.parametrize(
    ("script", "result", "ands"),
    [
        ("ask - dice=11; boost bold", 2, 0),
        ("ask + dice=55; boost bold", 6, 1),
        ("ask dice=2; boost bold; boost oeil", 4, 0),
        ("ask dice=4; boost bold; reroll oeil dice=2", 2, 0),
        ("ask + dice=12; reroll bold dice=66", 6, 2),
        ("ask - dice=12; reroll bold dice=36; boost oeil", 4, 0),
        ("fold", 1, 1),
    ],
)
def test_a_spend_on_a_question(rich, script, result, ands):
    asked = roll(run(rich, f"Ada: {script}"))
    assert (asked.result, asked.ands) == (result, ands)


@pytest.mark.parametrize(
    ("script", "successes"),
    [
        ("boost bold", 2),
        ("boost bold; boost oeil", 3),
        ("boost bold; exploit rank", 3),
        ("boost bold; reroll oeil dice=3456", 0),
        ("boost bold; exploit reroll dice=3456", 0),
        ("reroll bold dice=1126; boost oeil", 4),
    ],
)
def test_a_spend_on_a_test(rich, script, successes):
    assert roll(run(rich, f"Ada: test shoot dice=1356; {script}")).successes == successes


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Ada: ask dice=6; boost bold", "already_best"),
        ("Ada: ask +bold dice=22; boost bold", "trait_used"),
        ("Ada: ask -bold dice=22; reroll bold", "trait_used"),
        ("Ada: ask dice=2; boost bold; reroll bold", "trait_used"),
        ("Ada: test shoot; reroll bold; boost bold", "trait_used"),
        ("Ada: ask dice=2; boost loyal", "unknown_name"),
        ("Ada: fold; boost bold", "folded"),
        ("Ada: fold; reroll bold", "folded"),
        ("Bruno: ask dice=1; boost loyal", "no_aubaine"),
        ("Bruno: give", "no_aubaine"),
        ("aubaine Ada -3", "no_aubaine"),
        ("aubaine pot -2; Ada: ask; reroll bold", "pot_empty"),
        ("rule spends_per_roll=1; Ada: ask dice=2; boost bold; reroll oeil", "too_many_spends"),
        ("rule aubaines_on_tests=false; Ada: test shoot; boost bold", "no_aubaines_on_tests"),
        ("rule aubaines_on_tests=false; Ada: test shoot; reroll bold", "no_aubaines_on_tests"),
        ("Ada: test shoot terrain=4; boost bold", "no_dice"),
        ("Ada: test shoot terrain=4; reroll bold", "no_dice"),
        ("set Imp traits=Sly; Imp: test dodge; reroll sly", "not_a_player"),
        ("set Imp traits=Sly; Imp: tempt sly", "not_a_player"),
    ],
)
def test_a_spend_that_is_refused(rich, script, code):
    assert refusal(rich, script) == code


def test_a_trait_is_free_again_on_the_next_roll(rich):
    assert held(run(rich, "Ada: ask dice=2; boost bold; Ada: ask dice=2; boost bold")) == (0, 2)


@pytest.mark.parametrize("script", ["aubaine Ada +9999", "aubaine pot +9999; Ada: give"])
def test_aubaines_cannot_pass_the_limit(cast, script):
    assert refusal(cast, script) == "too_many_aubaines"


def test_nothing_is_earned_past_the_limit(cast):
    assert run(cast, "set Ada aubaines=9999; Ada: tempt bold")["Ada"]["aubaines"] == 9999


def test_a_refusal_says_when_the_aubaine_is_still_pending(cast):
    assert not cast.refuses("Bruno: give").facts["pending"]
    assert run(cast, "Bruno: fold").refuses("Bruno: give").facts["pending"]
