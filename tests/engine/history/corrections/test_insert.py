"""Putting in a forgotten step. The `fight` fixture has played six."""

import pytest

from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from tests.engine.scripts import load_dice, marker, order, refusal, run

PARRIED = "next; attack Ada dice=16; react dice=4566; next"


def test_a_late_spend_saves_the_blow_and_one_undo_takes_it_back(fight):
    before = run(fight, PARRIED).state
    assert fight["Ada"]["wounds"] == 2
    after = fight.play("insert 9 Ada: exploit die dice=1").state
    assert (fight["Ada"]["wounds"], fight["Ada"]["potential"], fight.json["step"]) == (0, 2, 11)
    assert (fight.play("undo").state, fight.play("redo").state) == (before, after)
    assert Campaign.open(fight.path).timeline.state == after


def test_it_is_read_as_things_stood_and_rolls_fresh_dice(fight):
    run(fight, "next; set Sentry name=Otto; next")
    left = load_dice(fight, "125666")
    assert (fight.play("insert 6 attack Sentry")["Otto"]["wounds"], left) == (4, [])


@pytest.mark.parametrize("after", [0, 1])
def test_it_may_be_the_first_step_or_the_last(table, after):
    run(table, f"note one; insert {after} note two")
    steps = Campaign.open(table.path).timeline.steps
    assert steps[after].command.text == "two"
    assert [step.command.text for step in table.play("undo").timeline.steps] == ["one"]


def test_it_may_begin_an_empty_campaign(table):
    assert table.play("insert 0 new Ada").json["step"] == 1


def test_a_newcomer_passes_the_turns_that_they_never_played(fight):
    run(fight, "walk; next; walk; insert 5 add Troll")
    assert (order(fight), marker(fight)) == ("Troll Ada Imp Sentry Céleste", (1, "Imp"))


def test_later_copies_stay_the_same_people(cast):
    run(cast, "add Imp x2; hurt imp1 3; insert 1 add Imp x1 side=mob")
    imps = [each for each in cast.state.characters.values() if each.origin]
    assert sorted((imp.side, imp.wounds) for imp in imps) == [
        ("mob", 0),
        ("watch", 0),
        ("watch", 3),
    ]


def test_a_conflict_needs_force(fight):
    assert refusal(fight, "next; walk; insert 7 kill Imp") == "conflict"
    assert fight.play("insert 7 force kill Imp").timeline.steps[-1].ruling


def test_it_cannot_come_between_a_roll_and_its_spend_unasked(fight):
    assert refusal(fight, "test fence; exploit die; insert 7 ok") == "conflict"


@pytest.mark.parametrize(
    ("line", "code"), [("insert 7 walk", "no_such_step"), ("insert 6 undo", "not_a_step")]
)
def test_an_insert_that_is_refused(fight, line, code):
    assert refusal(fight, line) == code


@pytest.mark.parametrize("line", ["attack Imp dice=12566", "hurt Imp 9", "add Troll", "walk"])
def test_it_undoes_strike(fight, line):
    before = run(fight, f"{line}; next; note on; next").state
    assert fight.play("strike 7", f"insert 6 {line}").state.characters == before.characters


@pytest.mark.parametrize(
    ("correction", "name"),
    [
        ("amend 3 rename name=Tomb", "Tomb"),
        ("strike 3", "Crypt"),
        ("insert 3 rename name=Pit", "Pit"),
    ],
)
def test_later_steps_follow_a_scene_through_its_renaming(cast, correction, name):
    run(cast, "scene Crypt; rename name=Tmob; scene; send Ada to=Tmob; scene Tmob; add Imp")
    state = cast.play(correction).state
    assert (list(state.scenes), state.current, state.lineup) == (["", name], name, ("Ada", "Imp"))


def test_a_post_keeps_its_place_through_corrections_and_undos(table):
    run(table, "note a; note b; post; note c; insert 0 note first")
    assert table.timeline.posts == [3]
    assert run(table, "strike 3; post").timeline.posts == [2, 3]
    assert table.play("undo 2").timeline.posts == [2, 3]
    assert table.play("undo 2").timeline.posts == [1, 1]
    assert table.play("redo").timeline.posts == [2, 2]


def test_the_mark_of_an_undo_stays_beside_its_step(table):
    run(table, "note a; note b; note c; undo; note d; insert 0 note first")
    assert list(table.timeline.asides) == [3, 4]
    assert list(table.play("undo").timeline.asides) == [2, 3]


def test_a_contest_that_comes_to_blows_earlier_needs_no_fight_later(cast):
    run(cast, "add Ada; add Imp; contest; next; fight; next; insert 4 attack Imp successes=0")
    verbs = [step.command.verb for step in cast.timeline.steps[3:]]
    assert (verbs, cast.json["fight"]["kind"]) == (["contest", "attack", "next", "next"], "fight")


def test_after_a_seats_step_elsewhere_someone_lined_up_nowhere_rolls_where_the_gm_was(table):
    run(table, "new Ada PC=yes; new Bo PC=yes; new Cy PC=yes; add Ada; scene Roof; add Bo")
    Seat(table.session.campaign, "Ada").play("note Here.")
    table.play("insert 7 Cy: ask")
    assert [roll.who for roll in table.state.scenes["Roof"].rolls] == ["Cy"]


def test_a_forgotten_delay_makes_nobody_pass_for_a_later_note(fight):
    run(fight, "note It rains; insert 6 delay")
    assert [step.command.verb for step in fight.timeline.steps[6:]] == ["delay", "note"]


@pytest.mark.parametrize("line", ["rename Roof name=Attic", "scene Attic"])
def test_a_seats_step_elsewhere_can_be_amended_into_one_about_the_gms_scene(table, line):
    run(table, "new Ada PC=yes; add Ada; scene Roof")
    Seat(table.session.campaign, "Ada").play("note Here.")
    assert table.play(f"amend 4 {line}").state.current == "Attic"
