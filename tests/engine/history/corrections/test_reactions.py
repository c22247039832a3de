"""A reaction follows its blow. The `fight` fixture has played six steps."""

import pytest

from engine.session.seat import Seat
from tests.engine.scripts import refusal, run


def rolls(table):
    return [(roll.who, roll.faces) for roll in table.state.rolls[1:]]


def turned(table, line):
    return [(each.was, each.now) for each in table.session.plan(table.session.read(line)).reactions]


def test_one_typed_with_no_name_is_made_by_the_new_target_with_those_dice(fight):
    run(fight, "attack Sentry; react dice=251")
    assert turned(fight, "amend 7 attack Imp") == [("Sentry", "Imp")]
    ((who, faces),) = rolls(fight.play("amend 7 attack Imp"))
    assert (who, faces[:2], fight["Sentry"]["reaction_reserve"]) == ("Imp", (2, 5), 0)


@pytest.mark.parametrize("line", ["Sentry: react", "Sentry: attack Ada as=reaction"])
def test_one_that_was_named_is_dropped(fight, line):
    run(fight, f"attack Sentry; {line}")
    assert turned(fight, "amend 7 attack Imp") == [("Sentry", None)]
    assert (rolls(fight.play("amend 7 attack Imp")), fight.json["step"]) == ([], 7)


@pytest.mark.parametrize("line", ["Ada: react", "react"])
def test_the_spends_on_it_are_given_back(fight, line):
    run(fight, f"add Bruno; next; attack Ada; {line}; Ada: exploit die; Ada: boost bold")
    fight.play("amend 9 attack Bruno")
    assert (fight["Ada"]["potential"], fight["Ada"]["aubaines"]) == (3, 2)
    assert [who for who, _ in rolls(fight)] == (["Bruno"] if line == "react" else [])


def test_a_seats_is_dropped(fight):
    run(fight, "add Bruno; next; attack Ada")
    Seat(fight.session.campaign, "Ada").play("react")
    assert rolls(fight.play("amend 9 attack Bruno")) == []


@pytest.mark.parametrize(
    "script",
    [
        "next; attack Ada; react; amend 8 attack Céleste",
        "next; attack Céleste; defend; amend 8 attack Sentry",
        "attack Sentry; react; amend 7 test fence",
    ],
)
def test_it_is_dropped_if_the_new_target_cannot_make_it(fight, script):
    assert rolls(run(fight, script)) == []


def test_a_bystanders_stays_a_bystanders(fight):
    run(fight, "add Troll; attack Sentry; Imp: react; amend 8 attack Troll")
    assert [who for who, _ in rolls(fight)] == ["Imp"]


def test_whoever_is_still_a_target_keeps_theirs(fight):
    run(fight, "attack Sentry; react; amend 7 attack Imp Sentry")
    assert [who for who, _ in rolls(fight)] == ["Sentry"]


def test_of_a_plurals_only_the_one_turned_away_moves(cast):
    run(cast, "add Ada; add Sentry x3; fight; attack sentry1 sentry2; sentry1-2: react")
    before = dict(rolls(cast))
    cast.play("amend 5 attack sentry2 sentry3")
    assert dict(rolls(cast)) == {"Sentry#2": before["Sentry#2"], "Sentry#3": before["Sentry#1"]}


def test_when_one_of_several_actors_is_removed_the_others_rolls_stand(cast):
    run(cast, "add Imp x3 group; add Bruno; fight; next; imp1 imp2 imp3: attack Bruno")
    before = {roll.who: roll.faces for roll in cast.state.rolls}
    assert refusal(cast, "amend 2 add Imp x2 group") == "conflict"
    cast.play("amend 2 force add Imp x2 group")
    del before["Imp#3"]
    assert {roll.who: roll.faces for roll in cast.state.rolls} == before


@pytest.mark.parametrize(
    "line",
    [
        "hurt {} 2",
        "set {} armour+=1",
        "hide {}",
        "remove {}",
        "loot {}",
        "Ada: take all from={}",
        "call {} test dodge",
    ],
)
def test_what_was_done_to_several_stands_for_those_who_are_left(cast, line):
    between = "," if "from=" in line else " "
    run(cast, "add Imp x3; add Ada; gain imp1-3 coin x2")
    before = cast.play("amend 2 force add Imp x2").state
    wanted = cast.play(line.format(between.join(["imp2", "imp1"]))).state
    assert wanted != before
    cast.play("undo 2", line.format(between.join(["imp3", "imp2", "imp1"])))
    assert cast.play("amend 2 force add Imp x2").state.characters == wanted.characters
    assert (cast.state.stash, cast.state.scene.calls) == (wanted.stash, wanted.scene.calls)


def test_a_blow_at_several_stands_for_those_who_are_left(cast):
    run(cast, "add Imp x2; add Ada; Ada: attack imp1 imp2 successes=4; imp1-2: react successes=0/0")
    wounds = run(cast, "ok")["Imp 1"]["wounds"]
    assert refusal(cast, "amend 2 add Imp x1") == "conflict"
    assert cast.play("amend 2 force add Imp x1")["Imp 1"]["wounds"] == wounds > 0
    assert cast.json["step"] == 6


def test_what_can_no_longer_be_done_to_one_is_still_done_to_the_others(cast):
    run(cast, "add Troll; add Imp; hide Troll Imp; add players; strike 2 force")
    assert cast["Imp"]["hidden"]
    assert refusal(cast, "insert 1 add Bruno") == "conflict"
    assert cast.play("insert 1 force add Bruno").state.lineup == ("Bruno", "Imp", "Ada", "Céleste")


def test_an_aubaine_for_all_stands_for_those_who_are_left(cast):
    before = cast["Ada"]["aubaines"]
    run(cast, "new Kim player=yes; aubaine players +1; strike 2 force")
    assert cast["Ada"]["aubaines"] == before + 1
