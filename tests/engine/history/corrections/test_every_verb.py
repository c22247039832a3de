"""Gear, archives, clocks and contests are undone and corrected as anything else is."""

import pytest

from engine.storage.campaign import Campaign
from presentation.log.differences import differences
from tests.engine.scripts import refusal, run

SET_UP = (
    "add Ada; add Bruno; add Sentry x2; gain Ada rope x3 kg=2; gain sentry1 coin x9;"
    "gain stash torch x2; clock Alarm 6; map 6x6; kill sentry1"
)
"""With the import, ten steps."""
LINES = [
    "gain Bruno anvil kg=60",
    "Ada: use rope 2",
    "Ada: hand rope 2 to=Bruno",
    "Ada: hand épée to=Bruno",
    "Bruno: take torch from=stash",
    "Bruno: take all from=sentry1",
    "loot",
    "set Ada gear+=lamp power+=1",
    "heal sentry1 all force",
    "archive Bruno",
    "describe A damp hall.",
    "annotate B2 A loose stone.",
    "clock Tide 4 hidden",
    "clock Alarm off",
    "tick Alarm +2",
    "Ada: test fence fills=Alarm successes=3",
    "Ada: test fence target=sentry2 fills=Alarm successes=2",
    "Ada: ask fills=Alarm dice=6",
    "call Ada test fence empties=Alarm",
]


@pytest.fixture
def hall(cast):
    return run(cast, SET_UP)


@pytest.mark.parametrize("line", [*LINES, "contest Parley"])
def test_it_is_undone_redone_and_amended_to_itself(hall, line):
    before = hall.state
    after = hall.play(line, "note on").state
    assert after != before
    assert (hall.play("undo 2").state, hall.play("redo 2").state) == (before, after)
    assert hall.session.plan(hall.session.read(f"amend 11 {line}")).after == after


@pytest.mark.parametrize("line", LINES)
def test_it_is_struck_inserted_and_judged_again(hall, line):
    after = hall.play(line, "hurt Ada 1").state
    struck = hall.play("strike 11").state
    assert struck != after
    assert hall.play(f"insert 10 {line}").state == after
    hall.play("insert 1 aubaine pot 1", "insert 13 aubaine pot -1")
    assert hall.state == after == Campaign.open(hall.path).timeline.state


@pytest.mark.parametrize("line", [LINES[0], "gain stash gem", "archive Bruno", "tick Alarm"])
def test_the_preview_says_what_it_changes(hall, line):
    plan = hall.session.plan(hall.session.read(f"insert 10 {line}"))
    assert differences(plan.before, plan.after)


def test_what_was_handed_on_cannot_be_struck_unasked(hall):
    assert refusal(hall, "Ada: hand rope 3 to=Bruno; amend 5 gain Ada rope x1") == "conflict"
    assert hall.play("amend 5 gain Ada rope x5")["Ada"]["gear"] == {"rope": 2}


def test_forgotten_gear_costs_a_later_roll_its_dice(hall):
    run(hall, "Ada: test fence dice=12345; insert 10 gain Ada anvil kg=60")
    assert 0 < len(hall.state.rolls[0].faces) < 5


def test_loot_is_what_the_fallen_now_carried(hall):
    run(hall, "loot; amend 6 gain sentry1 coin x2")
    assert hall.json["stash"] == {"torch": 2, "coin": 2}


def test_later_steps_follow_a_clock_through_its_mended_name(hall):
    run(hall, "tick Alarm; Ada: test fence fills=Alarm successes=2; ok; amend 8 clock Guards 8")
    assert hall.json["clocks"] == [{"name": "Guards", "filled": 3, "size": 8, "hidden": False}]


def test_later_steps_follow_gear_through_its_mended_name(hall):
    run(hall, "gain Ada lmap x6; Ada: hand lmap 3 to=Bruno; Bruno: use lmap")
    run(hall, "Bruno: hand lmap to=stash; Ada: take lmap from=stash")
    run(hall, "Ada: ask use=lmap dice=6; ok")
    run(hall, "Ada: intend use lmap; call Bruno ask use=lmap; amend 11 gain Ada lamp x6")
    ada, bruno = (hall.state.characters[who] for who in ("Ada", "Bruno"))
    assert (ada.gear, bruno.gear) == ({"rope": 3, "lamp": 3}, {"lamp": 1})
    assert (ada.intends[0].supply, hall.state.scene.calls[0].use) == ("lamp", "lamp")


def test_whoever_still_has_gear_of_the_old_name_goes_on_using_that(hall):
    run(hall, "gain Bruno rope x2; Ada: use rope; Bruno: use rope; amend 11 gain Bruno net x2")
    ada, bruno = (hall.state.characters[who] for who in ("Ada", "Bruno"))
    assert (ada.gear, bruno.gear) == ({"rope": 2}, {"net": 1})


def test_a_total_that_was_forced_is_still_a_ruling_once_judged_again(hall):
    run(hall, "Ada: test fence successes=3; Ada: exploit die successes=1 force")
    forced = hall.timeline.steps[-1]
    hall.play("amend 5 gain Ada rope x1")
    assert (hall.timeline.steps[-1], forced.ruling) == (forced, ("impossible_total",))


def test_a_late_spend_moves_the_clock_further(hall):
    run(hall, "Ada: test fence fills=Alarm dice=12666; ok")
    filled = hall.state.clocks["Alarm"].filled
    assert hall.play("insert 11 Ada: exploit die dice=1").state.clocks["Alarm"].filled == filled + 1


def test_an_answer_follows_an_opposed_test_to_its_new_target(hall):
    run(hall, "Ada: test parry target=sentry2; react; insert 9 add Sentry x1")
    hall.play("amend 12 Ada: test parry target=sentry3")
    assert hall.state.rolls[1].who == "Sentry#3"


def test_striking_the_attack_that_ended_the_talking_makes_it_a_contest_again(cast):
    run(cast, "add Ada; add Imp; contest; attack Imp; next")
    assert (cast.json["fight"]["kind"], cast.play("strike 5").json["fight"]["kind"]) == (
        "fight",
        "contest",
    )
