"""Supplies, and weapons that need reloading."""

import pytest

from tests.engine.scripts import refusal, run

KIT = 'supplies="bolts 2 | flask 1/day | grit 2/fight | feint 1/turn"'


@pytest.fixture
def archer(cast):
    """Ada has the turn, then Imp."""
    bow = 'weapons="crossbow (shoot 2 ranged uses=bolts reload=1) | arbalest (shoot 4 reload=2)"'
    return run(cast, f"set Ada {KIT} {bow}; add Ada; add Imp; fight")


def left(table, who="Ada"):
    return list(table[who]["supplies"].values())


def test_a_shot_spends_and_unloads_and_reloading_is_a_feat(archer):
    run(archer, "attack Imp successes=0")
    assert (left(archer)[0], archer["Ada"]["unloaded"]) == (1, ["crossbow"])
    assert refusal(archer, "attack Imp") == "unloaded"
    run(archer, "reload")
    assert (left(archer)[0], archer["Ada"]["unloaded"], archer["Ada"]["action_reserve"]) == (
        1,
        [],
        2,
    )
    assert refusal(archer, "reload") == "nothing_to_reload"
    assert refusal(archer, "attack Imp successes=0; reload; attack Imp") == "none_left"


def test_a_long_reload_takes_its_turns(archer):
    run(archer, "attack Imp with=arbalest successes=0; reload; next; next")
    assert archer["Ada"]["unloaded"] == ["arbalest"]
    assert archer.play("next")["Ada"]["unloaded"] == []


@pytest.mark.parametrize(
    ("script", "counts"),
    [
        ("next", [1, 0, 0, 0]),
        ("next; next", [1, 0, 0, 1]),
        ("sleep", [1, 1, 0, 0]),
        ("end", [1, 0, 2, 0]),
        ("remove Ada; end", [1, 0, 2, 0]),
        ("refill bolts 9; refill grit 1", [2, 0, 1, 0]),
        ("use bolts 5 force; refill flask", [0, 1, 0, 0]),
    ],
)
def test_what_refills_when(archer, script, counts):
    run(archer, "use bolts; feat swig use=flask; use grit 2; test fence use=feint")
    assert left(run(archer, script)) == counts


def test_the_end_of_a_fight_reloads(archer):
    assert run(archer, "attack Imp; end")["Ada"]["unloaded"] == []


def test_using_needs_no_turn_and_settles_nothing(archer):
    assert run(archer, "next; attack Ada; Ada: use grit").state.rolls


def test_each_copy_has_its_own(cast):
    run(cast, f"set Imp {KIT}; add Imp x2; Imp1: use bolts")
    assert [left(cast, who)[0] for who in ("Imp", "Imp 1", "Imp 2")] == [2, 1, 2]
