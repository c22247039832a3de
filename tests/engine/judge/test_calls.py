"""The GM's calls, and plain dice."""

from collections import Counter

import pytest

from engine.judge.dice_source import DiceSource
from tests.engine.scripts import outcome, refusal, roll, run


def waiting(table):
    return [(call["who"], call["verb"]) for call in table.json["calls"]]


def test_a_called_test_needs_no_turn_and_leaves_the_reserves_alone(fight):
    run(fight, "walk; next; call Ada test fence diff=2; answer dice=11456")
    assert (outcome(fight), fight["Ada"]["action_reserve"]) == ((True, 0, 0), 1)
    assert waiting(fight) == []


def test_the_calls_attitude_serves_only_those_who_lack_the_talent(fight):
    run(fight, "call Ada Sentry test fence att=discipline; Ada Sentry: answer")
    assert [each.attitude for each in fight.state.rolls] == ["adresse", "discipline"]


def test_calling_and_answering_settle_nothing(fight):
    run(fight, "attack Sentry dice=11156; call Imp test dodge; Imp: answer; call Cél ask; fold")
    run(fight, "react dice=156")
    assert (fight["Sentry"]["wounds"], outcome(fight), len(fight.state.rolls)) == (
        0,
        (True, 2, 4),
        4,
    )


def test_the_oldest_call_is_answered_first(fight):
    run(fight, "call Cél tempt curious; call Ada ask; call Cél ask; answer")
    assert (waiting(fight), fight["Céleste"]["aubaines"]) == (
        [("Ada", "ask"), ("Céleste", "ask")],
        3,
    )
    assert waiting(fight.play("decline")) == [("Céleste", "ask")]


def test_an_answer_adds_traits_to_the_gms_factors(fight):
    run(fight, "call Cél ask -dark -rain risk=2; answer +charming dice=16")
    assert (roll(fight).level, fight.play("ok")["Céleste"]["wounds"]) == (-1, 2)


def test_a_bare_fold_folds_the_called_question_at_its_risk(fight):
    run(fight, 'call Cél ask "Do I hold on?" risk=3; fold')
    assert (roll(fight).text, fight.play("ok")["Céleste"]["wounds"]) == ("Do I hold on?", 3)


@pytest.mark.parametrize("line", ["end", "session", "remove Ada", "kill Ada"])
def test_calls_left_are_dropped(fight, line):
    assert waiting(run(fight, f"call Ada ask; call Ada test fence; {line}")) == []


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Ada: answer", "no_call"),
        ("call Ada test swim", "untrained"),
        ("call Imp ask", "not_a_player"),
        ("call Ada test fence; answer +bold", "not_a_question"),
        ("call Ada ask; answer exploit=die", "not_a_test"),
        ("call Ada ask +bold; answer +bold", "trait_used"),
    ],
)
def test_refusals(fight, script, code):
    assert refusal(fight, script) == code


def test_striking_a_call_drops_its_answers_and_their_spends(fight):
    run(fight, "call Ada Cél ask; Ada: answer dice=3; boost bold; Cél: decline; strike 7")
    assert (fight.json["step"], fight["Ada"]["aubaines"]) == (6, 2)


def test_plain_dice_change_nothing_and_outlast_a_correction(fight):
    before = fight.state
    (rolled,) = fight.play("roll 3d20+1").timeline.steps[-1].events
    assert (fight.state, rolled.total) == (before, sum(rolled.faces) + 1)
    assert fight.play("amend 7 roll 4d20").timeline.steps[-1].events[0].faces[:3] == rolled.faces


@pytest.mark.parametrize("sides", [2, 6, 10, 20])
def test_plain_dice_are_fair(sides):
    counts = Counter(DiceSource.seeded().plain_dice(200 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(150 < count < 250 for count in counts.values())
