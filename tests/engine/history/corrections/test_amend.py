"""Replacing a past step. The `fight` fixture has played six."""

import pytest

from engine.base.refusal import Rule
from tests.engine.scripts import load_dice, marker, order, refusal, roll, run

FELLED = "attack Imp dice=12566"
"""Ten boxes, of Imp's eight."""


def verbs(table, first=7):
    return " ".join(step.command.verb for step in table.timeline.steps[first - 1 :])


def test_the_command_is_read_as_things_stood_and_is_no_step(fight):
    run(fight, "attack Sentry dice=12566; next; set Sentry name=Otto")
    fight.play("amend 7 attack Sentry from=back")
    assert (fight.json["step"], fight["Otto"]["wounds"], marker(fight)) == (9, 8, (1, "Imp"))


@pytest.mark.parametrize(
    ("amends", "fall", "faces"),
    [
        (["test shoot diff=2"], "", (1, 3, 5, 6)),
        (["test shoot dice=2222"], "", (2, 2, 2, 2)),
        (["test shoot mod=-2"], "", (1, 3)),
        (["test shoot mod=+2"], "42", (1, 3, 5, 6, 4, 2)),
        (["test shoot bonus=3"], "", (1, 3, 5, 6)),
        (["test shoot mod=-3", "walk", "test shoot"], "", (1, 3, 5, 6)),
        (["ask +"], "", (1, 3)),
    ],
)
def test_the_amended_step_keeps_its_dice_and_rolls_only_the_missing(fight, amends, fall, faces):
    left = load_dice(fight.play("test shoot dice=1356"), fall)
    assert roll(fight.play(*(f"amend 7 {line}" for line in amends))).faces == faces
    assert not left


def test_later_steps_are_judged_again_with_the_dice_that_fell(fight):
    run(fight, "hurt Ada 4; attack Sentry dice=1566; ok")
    load_dice(fight, "2")
    assert fight.session.plan(fight.session.read("amend 7 hurt Ada 1")).added == {8: (2,)}
    load_dice(fight, "2")
    assert fight.play("amend 7 hurt Ada 1")["Sentry"]["wounds"] == 4


def test_bonus_dice_and_tie_breaks_are_not_rolled_again(cast):
    load_dice(cast, "25" + "12563")
    run(cast, "add Imp x2; add Ada; fight; test shoot")
    cast.play("amend 3 add Ada side=mob", "amend 4 fight Dawn", "amend 5 test shoot diff=2")
    assert (order(cast), roll(cast).faces) == ("Ada Imp 2 Imp 1", (1, 2, 5, 3))


def test_the_next_of_someone_now_out_is_dropped(fight):
    run(fight, f"attack Sentry dice=12566; next; next; walk; amend 7 {FELLED}")
    assert (verbs(fight), marker(fight)) == ("attack next walk", (1, "Sentry"))


def test_someone_who_now_stands_passes_the_turn_that_they_never_played(fight):
    run(fight, f"{FELLED}; next; walk; amend 7 walk")
    assert (verbs(fight), marker(fight)) == ("walk next next walk", (1, "Sentry"))
    assert (fight["Imp"]["action_reserve"], fight["Sentry"]["action_reserve"]) == (0, 1)


def test_a_conflict_lists_the_steps_and_force_makes_them_rulings(fight):
    run(fight, "walk; next; walk; note fine; test dodge")
    conflicts = fight.refuses(f"amend 7 {FELLED}").facts["conflicts"]
    assert [conflict.moment.number for conflict in conflicts] == [9, 11]
    fight.play(f"amend 7 force {FELLED}")
    assert [Rule.OUT in step.ruling for step in fight.timeline.steps[8:]] == [True, False, True]


def test_force_drops_what_no_longer_means_anything(fight):
    assert refusal(fight, "test fence; exploit die; amend 7 walk") == "conflict"
    assert (verbs(fight.play("amend 7 force walk")), fight["Ada"]["potential"]) == ("walk", 3)


def test_an_earlier_ruling_still_stands(fight):
    run(fight, "walk; Imp: walk force; amend 7 feat nod cost=0")
    assert fight.timeline.steps[-1].ruling == (Rule.NOT_YOUR_TURN,)


def test_a_step_keeps_its_turn_when_the_order_changes(fight):
    run(fight, "note x; next; walk; amend 7 place Sentry before=Imp")
    assert (verbs(fight), marker(fight)) == ("place next next walk", (1, "Imp"))
    assert refusal(fight, "undo; next; walk; amend 7 place Sentry before=Imp") == "conflict"


def test_mending_a_name_or_a_count_keeps_the_same_people(table):
    run(table, "new Elff; add Elff x2; add Elff x1; hurt elff3 2; hurt elff1 1")
    run(table, "amend 1 new Elf; amend 2 add Elf x1")
    wounds = {name: figures["wounds"] for name, figures in table.json["characters"].items()}
    assert wounds == {"Elf": 0, "Elf 1": 1, "Elf 3": 2}


def test_a_correction_is_undone_whole_and_ends_the_chance_to_redo(fight):
    before = run(fight, f"{FELLED}; next; walk").state
    after = fight.play("amend 7 walk").state
    assert (fight.play("undo").state, fight.play("redo").state) == (before, after)
    assert refusal(fight, "undo; amend 9 breathe; redo") == "nothing_to_redo"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("amend 7 walk", "no_such_step"),
        ("amend 6 undo", "not_a_step"),
        ("amend 6", "missing_argument"),
        ("amend 6 next", "no_fight"),
    ],
)
def test_an_amend_that_is_refused(fight, line, code):
    assert refusal(fight, line) == code


def test_a_tie_break_that_is_now_needed_sooner_keeps_its_dice(fight):
    run(fight, "new Twin adresse=4 hargne=2 stance=hargne trades.spy=3; add Twin; note x")
    load_dice(fight, "16")
    expected = order(run(fight, "Twin: stance adresse; next; next; next; next"))
    assert order(fight.play("amend 9 kill Cél")) == expected
    assert marker(fight)[0] == 2


def test_a_forced_reroll_of_a_folded_question_keeps_its_die(cast):
    run(cast, "Ada: fold; reroll bold dice=5 force")
    load_dice(cast, "")
    assert roll(run(cast, "amend 3 reroll oeil force")).faces == (5,)
