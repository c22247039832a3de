"""Clocks, opposed tests and contests."""

import pytest

from engine.queries.clocks import clocks_once_settled, repeated
from tests.engine.scripts import marker, order, refusal, run


@pytest.fixture
def debate(cast):
    """Ada and Imp both know how to plead, and Ada has the turn."""
    run(cast, "set Ada plead(ELE)=3 ELE=4; set Imp plead(ELE)=1 ELE=3; clock Gate 6")
    return run(cast, "add Ada; add Imp; add Sentry; add Céleste; contest")


def filled(table):
    return [clock["filled"] for clock in table.json["clocks"]]


def test_a_clock_stops_at_both_ends_and_outlasts_scenes(table):
    run(table, 'clock "The tide" 4 hidden; tick the tide; scene Quay; session; tick "the t" +9')
    assert table.json["clocks"] == [{"name": "The tide", "filled": 4, "size": 4, "hidden": True}]
    assert run(table, "tick the").told() == ["“The tide” stays as it is: 4/4, full."]
    assert filled(run(table, "tick the -9")) == [0]
    assert filled(run(table, "clock the tide off")) == []


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("clock gate 3", "clock_taken"),
        ("clock Door", "size_or_off"),
        ("clock Gate 4 off", "size_or_off"),
        ("clock Door 1", "bad_number"),
        ("clock Door 101", "bad_number"),
        ("clock Door off", "no_such_clock"),
        ("tick Gate 0", "no_tick"),
        ("test plead fills=Door", "unknown_name"),
        ("test plead fills=Gate empties=Gate", "fills_and_empties"),
        ("test plead target=Ada", "own_target"),
        ("contest", "fight_running"),
        ("fight surprise=foes", "no_surprise_now"),
        ("test plead target=Sentry; react", "no_talent_to_oppose"),
    ],
)
def test_refusals(debate, line, code):
    assert refusal(debate, line) == code


def test_a_campaign_holds_fifty_clocks(table):
    table.play(*(f"clock C{number} 2" for number in range(50)))
    assert refusal(table, "clock More 2") == "too_many_clocks"


def test_a_move_is_pending_until_settled_so_that_reactions_count(debate):
    run(debate, "test plead target=Imp fills=Gate successes=3")
    assert (filled(debate), clocks_once_settled(debate.state)["Gate"].filled) == ([0], 3)
    assert debate.json["outcomes"][0]["target"] == "Imp"
    run(debate, "react successes=1; tick Gate")
    assert [roll.talent for roll in debate.state.rolls] == ["plead", "plead"]
    assert (filled(run(debate, "next")), debate["Imp"]["wounds"]) == ([3], 0)
    assert filled(run(debate, "test plead target=Ada empties=Gate successes=2; ok")) == [1]


@pytest.mark.parametrize(("die", "boxes"), [(3, 3), (4, 1), (5, 0)])
def test_a_question_answers_an_opposed_test(debate, die, boxes):
    run(debate, f"test plead target=Céleste fills=Gate successes=3; defend dice={die}; ok")
    assert filled(debate) == [boxes]


@pytest.mark.parametrize(("dice", "boxes"), [("31", 0), ("41", 1), ("61", 2), ("66", 3)])
def test_a_yes_moves_it_by_one_and_its_ands(debate, dice, boxes):
    assert filled(run(debate, f"Céleste: ask +luck fills=Gate dice={dice}; ok")) == [boxes]


def test_a_call_may_name_a_clock_that_then_goes(debate):
    run(debate, "call Ada test plead fills=Gate; call Ada test plead fills=Gate")
    assert filled(run(debate, "answer successes=2; ok")) == [2]
    assert run(debate, "clock Gate off; answer successes=2").state.rolls[0].push is None


def test_a_clock_may_go_while_a_roll_is_put_to_it(debate):
    assert filled(run(debate, "test plead fills=Gate successes=2; clock Gate off; ok")) == []


@pytest.mark.parametrize("line", ["fight", "attack Imp", "ask target=Imp win=1"])
def test_words_turn_to_blows_with_everything_as_it_stands(debate, line):
    run(debate, "test plead successes=0")
    before = order(debate), marker(debate)
    assert debate.json["fight"]["kind"] == "contest"
    run(debate, line)
    assert (debate.json["fight"]["kind"], order(debate), marker(debate)) == ("fight", *before)
    assert debate["Ada"]["action_reserve"] >= 1


def test_a_contest_needs_one_side_and_lasts_through_sequences(cast):
    assert run(cast, "add Ada; contest Lock; next").json["fight"]["kind"] == "contest"


def test_a_test_can_be_made_again(debate):
    run(debate, "test plead target=Imp empties=Gate diff=2 mod=+1")
    assert repeated(debate.state, debate.state.rolls[0]) == debate.timeline.steps[-1].command


@pytest.mark.parametrize(
    "script",
    [
        "Ada: test fence fills=Gate",
        "Ada: ask empties=Gate",
        "call Ada test fence fills=Gate; answer",
    ],
)
def test_a_roll_outlasts_its_clock_in_a_forced_correction(cast, script):
    (roll,) = run(cast, f"clock Gate 4; {script}").state.rolls
    assert refusal(cast, "strike 2") == "conflict"
    assert [(each.faces, each.push) for each in cast.play("strike 2 force").state.rolls] == [
        (roll.faces, None)
    ]
