"""Questions and their stakes."""

import pytest

from tests.engine.scripts import refusal, roll, run


@pytest.mark.parametrize(
    ("line", "level", "result", "ands"),
    [
        *((f"dice={die}", 0, die, int(die in (1, 6))) for die in range(1, 7)),
        ("+charming dice=25", 1, 5, 0),
        ("-fog dice=25", -1, 2, 0),
        ("+charming -fog dice=3", 0, 3, 0),
        ("+ + + + dice=626", 2, 6, 2),
        ("+ + + - dice=111", 2, 1, 3),
        ("- - - dice=161", -2, 1, 2),
        ("- dice=66", -1, 6, 2),
        ("+ dice=14", 1, 4, 0),
        ("+ dice=55", 1, 5, 0),
    ],
)
def test_one_die_is_kept(cast, line, level, result, ands):
    asked = roll(cast.play(f"Cél: ask {line}"))
    assert (asked.level, asked.result, asked.ands) == (level, result, ands)
    assert cast.json["outcome"] == {"success": result >= 4}


@pytest.mark.parametrize(
    "before", ["walk", "hurt Ada 11", "hurt Ada 12; next", "state Ada x mod=-2"]
)
def test_a_question_needs_no_turn_and_takes_no_penalty(fight, before):
    reserve = run(fight, before)["Ada"]["action_reserve"]
    assert roll(fight.play("Ada: ask dice=4")).level == 0
    assert fight["Ada"]["action_reserve"] == reserve


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Imp: ask", "not_a_player"),
        ("Imp: fold", "not_a_player"),
        ("Cél: ask target=Imp win=2", "not_your_turn"),
        ("ask target=Imp", "half_a_stake"),
        ("ask win=2", "half_a_stake"),
        ("ask target=Troll win=2", "not_in_fight"),
        ("ask target=Imp win=2; breathe", "already_acted"),
    ],
)
def test_a_question_that_is_refused(fight, script, code):
    assert refusal(fight, script) == code


@pytest.mark.parametrize(
    ("script", "asker", "target"),
    [
        ("dice=1", 2, 0),
        ("dice=2", 0, 0),
        ("dice=3", 0, 0),
        ("dice=4", 0, 5),
        ("dice=6", 0, 5),
        ("dice=1; boost curious", 0, 0),
        ("dice=3; boost curious", 0, 5),
    ],
)
def test_stakes_fall_on_the_final_result_whatever_the_armour(cast, script, asker, target):
    run(cast, f"Cél: ask risk=2 target=Sentry win=5 {script}")
    assert cast["Céleste"]["wounds"] == cast["Sentry"]["wounds"] == 0
    cast.play("ok")
    assert (cast["Céleste"]["wounds"], cast["Sentry"]["wounds"]) == (asker, target)


@pytest.mark.parametrize(
    ("line", "dead"),
    [
        ("ask risk=death target=Troll win=death dice=1", ["Céleste"]),
        ("ask risk=death target=Troll win=death dice=4", ["Troll"]),
        ("fold risk=death", ["Céleste"]),
    ],
)
def test_a_stake_may_be_death(cast, line, dead):
    characters = cast.play(f"Cél: {line}", "ok").json["characters"]
    assert [name for name, figures in characters.items() if figures["dead"]] == dead
