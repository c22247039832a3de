"""What settles the open exchange, and what leaves it open."""

import pytest

from tests.engine.scripts import CAST, refusal, roll, run

BLOW = "attack Sentry dice=12566"
"""Four boxes."""


@pytest.mark.parametrize(
    "line",
    [
        *("ok", "test fence", "attack Imp", "Cél: ask", "Cél: fold", "walk", "breathe force"),
        *("feat bow", "next", "delay", "remove Imp", "remove Sentry", "end", "sleep", "session"),
        *("hurt Imp 1", "heal Imp 1", "kill Imp"),
    ],
)
def test_moving_on_lands_the_blow(fight, line):
    assert fight.play(BLOW, line)["Sentry"]["wounds"] == 4


@pytest.mark.parametrize("line", ["fight", "launch raid"])
def test_starting_a_fight_lands_the_blow(cast, line):
    assert run(cast, f"prepare raid Imp; add Ada; Ada: {BLOW}; {line}")["Sentry"]["wounds"] == 4


@pytest.mark.parametrize(
    "line",
    [
        *("react", "exploit die", "boost bold", "aubaine pot +1; reroll bold", "stance hargne"),
        *("give", "tempt bold", "motivate Ada", "Imp: feat duck reserve=reaction", "add Troll"),
        *("Imp: feat dig cost=2 reserve=reaction; Imp: abandon", "hide Imp; reveal Imp"),
        *("state Imp wet; clear Imp wet", "place Imp before=Ada", "prepare raid Imp", "new Elf"),
        *("set Imp wounds=1", "rule stance_changes=2", "note hm", "secret hm", f"import {CAST}"),
        *("note hm; undo; redo", "note hm; amend 8 note ha", "note hm; strike 8"),
    ],
    ids=lambda line: line.replace(str(CAST), ""),
)
def test_anything_else_leaves_it_open(fight, line):
    assert run(fight, f"{BLOW}; {line}")["Sentry"]["wounds"] == 0
    assert fight.json["rolls"][0]["who"] == "Ada"


@pytest.mark.parametrize(
    "line", ["Imp: walk", "test fence dice=1", "breathe", "fight", "hurt Zed 1"]
)
def test_a_refusal_settles_nothing(fight, line):
    before = fight.play(BLOW).state
    fight.refuses(line)
    assert fight.state == before


def test_a_command_is_judged_after_the_settling(fight):
    run(fight, "Sentry: attack Ada as=reaction dice=12; test shoot")
    assert roll(fight).pool == {"attitude": 4, "wounds": -1}


def test_next_skips_whoever_the_settling_fells(fight):
    assert run(fight, "attack Imp dice=12566; next").json["fight"]["active"] == "Sentry"


def test_different_players_questions_stay_open_together(cast):
    run(cast, "Ada: ask dice=3; Cél: fold; Bruno: ask dice=2; Ada: boost bold")
    assert [each["result"] for each in cast.json["rolls"]] == [4, 1, 2]
    assert (cast.json["outcome"], cast["Céleste"]["aubaines"]) == ({"success": False}, 2)
    cast.play("Ada: ask dice=5")
    assert (len(cast.json["rolls"]), cast["Céleste"]["aubaines"]) == (1, 3)


def test_a_reaction_settles_an_open_question(cast):
    assert run(cast, "Cél: fold; Ada: react")["Céleste"]["aubaines"] == 3


def test_ok_needs_something_open(cast):
    assert refusal(cast, "ok") == "nothing_open"
    assert (cast.json["rolls"], cast.json["outcome"]) == ([], None)
