"""Reserves, feats and catching one's breath."""

import pytest

from tests.engine.scripts import marker, refusal, roll, run

ROUND = "next; next; next; next;"


def reserves(table, who="Ada"):
    return table[who]["action_reserve"], table[who]["reaction_reserve"]


def test_each_reserve_fills_after_the_roll_and_weighs_on_its_own_kind(fight):
    scripts = ["test shoot", "test shoot", "ok; Ada: react", "Ada: react", "test shoot"]
    assert [len(roll(run(fight, script)).faces) for script in scripts] == [4, 3, 4, 3, 2]
    assert reserves(fight) == (3, 2)


def test_reserves_carry_over_and_empty_with_the_fight(fight):
    assert reserves(run(fight, f"walk; Ada: react; {ROUND}")) == (1, 1)
    assert reserves(fight.play("end")) == (0, 0)
    assert (fight.json["fight"], fight.state.lineup) == (None, ())


def test_no_reserve_is_used_outside_a_fight(cast):
    run(cast, "add Ada; Ada: walk; Ada: react; Ada: feat climb cost=3; Ada: test shoot")
    assert reserves(cast) == (0, 0)
    assert len(roll(cast).faces) == 4


@pytest.mark.parametrize(
    "line", ["test dodge", "attack Ada", "walk", "breathe", "feat hop", "next"]
)
def test_actions_wait_for_ones_turn(fight, line):
    assert refusal(fight, f"Imp: {line}") == "not_your_turn"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("feat draw", (1, 0)),
        ("feat draw cost=0", (0, 0)),
        ("feat draw att=adresse", (0, 0)),
        ("feat draw att=hargne", (1, 0)),
        ("feat draw cost=0 att=adresse", (0, 0)),
        ("feat draw cost=2 att=adresse", (1, 0)),
        ("next; Ada: feat duck reserve=reaction", (0, 1)),
    ],
)
def test_a_cheap_feat_is_paid_at_once(fight, script, expected):
    assert reserves(run(fight, script)) == expected
    assert fight.state.characters["Ada"].feat is None


def test_a_dear_feat_is_paid_as_its_last_turn_ends(fight):
    assert reserves(run(fight, f"feat winch cost=3; {ROUND} {ROUND}")) == (0, 0)
    assert refusal(fight, "walk") == "busy_with_feat"
    assert reserves(fight.play("next")) == (3, 0)


def test_a_dear_feat_begun_out_of_turn_fills_the_turns_to_come(fight):
    assert reserves(run(fight, f"Imp: feat hide cost=2 reserve=reaction; {ROUND}"), "Imp") == (0, 0)
    assert reserves(run(fight, "next; next"), "Imp") == (0, 2)


@pytest.mark.parametrize(
    "line", ["test fence", "walk", "feat wave", "stance hargne", "ask target=Imp win=1"]
)
def test_a_dear_feat_must_be_abandoned_to_do_anything_but_react(fight, line):
    assert refusal(fight, f"feat winch cost=2; Ada: react fence; {line}") == "busy_with_feat"
    assert reserves(fight.play("abandon")) == (0, 1)
    assert not fight.play(line).timeline.steps[-1].ruling


def test_someone_felled_does_not_finish_their_feat(fight):
    assert reserves(run(fight, f"feat winch cost=2; {ROUND} hurt Ada 12; next")) == (0, 0)


def test_breathing_empties_both_reserves_even_after_reacting(fight):
    assert reserves(run(fight, f"walk; {ROUND} Ada: react; breathe")) == (0, 0)


@pytest.mark.parametrize(
    "line", ["test fence", "attack Imp", "walk", "feat nod cost=0", "feat winch cost=2; abandon"]
)
def test_no_breathing_after_acting(fight, line):
    assert refusal(fight, f"{line}; breathe") == "already_acted"


@pytest.mark.parametrize(
    "line",
    [
        "walk",
        "test parry",
        "stance hargne",
        "next; Ada: react fence",
        "next; Ada: attack Imp as=reaction",
        "next; Ada: feat duck reserve=reaction",
        "next; attack Ada; defend",
    ],
)
def test_breathing_bars_all_but_the_defence_talent(fight, line):
    assert refusal(fight, f"breathe; {line}") == "breathing"
    assert reserves(fight.play("Ada: react")) == (0, 1)


def test_breathing_ends_with_the_sequence(fight):
    run(fight, f"breathe; {ROUND} walk")
    assert (marker(fight), reserves(fight)) == ((2, "Ada"), (1, 0))
