"""The limit on attacks, morale, the heroes' targets, and contests."""

import pytest

from engine.tactics import propose, propose_for
from tests.engine.scripts import marker, refusal, run
from tests.engine.tactics.test_propose import CORRIDOR, FIGHT, lines, reasons

DUMMY = "new Wall side=crew boxes=100; add Wall"


def attacks_in_a_turn(table):
    turn, before = marker(table), len(table.timeline.steps)
    while marker(table) == turn:
        table.play("go")
    return sum(step.command.verb == "attack" for step in table.timeline.steps[before:])


@pytest.mark.parametrize(("rule", "count"), [("", 2), ("=1", 1), ("=3", 3), ("=0", 6)])
def test_a_tactic_makes_at_most_so_many_attacks_in_a_turn(cast, rule, count):
    run(cast, f"rule attacks_per_turn{rule}" if rule else "")
    run(cast, f"set Troll hargne=6; add Troll; {DUMMY}; {FIGHT}")
    assert attacks_in_a_turn(cast) == count


def test_the_limit_binds_no_person_and_begins_again_with_each_turn(cast):
    run(cast, f"set Troll hargne=9; add Troll; {DUMMY}; {FIGHT}; go; go")
    assert reasons(cast.state) == "Troll has done enough for one turn, and passes"
    assert lines(cast.state, propose_for(cast.state, "Troll")) == "Troll: attack Wall"
    assert attacks_in_a_turn(run(cast, "attack Wall; next")) == 2


def test_with_no_foe_standing_what_is_open_is_settled_and_the_fight_can_end(cast):
    run(cast, f"add Troll; add Imp side=crew; {FIGHT}")
    run(
        cast,
        "attack Imp successes=4 power=99; Imp: react successes=0",
    )
    assert lines(cast.state) == "ok"
    assert refusal(cast, "go; go") == refusal(cast, "go force") == "fight_is_over"


def test_an_intention_is_still_played_with_no_foe_standing(cast):
    run(cast, "add Ada; add Imp; fight surprise=crew; kill Imp; Ada: intend test fence; go; go")
    assert cast.state.rolls[0].talent == "fence"


@pytest.mark.parametrize(
    ("morale", "script", "expected"),
    [
        ("flee bloodied", "hurt Sentry1 3", None),
        ("flee bloodied", "hurt Sentry1 4", 'flee "Sentry 1"'),
        ("flee bloodied", "hurt Sentry1 11", 'flee "Sentry 1"'),
        ("yield reeling", "hurt Sentry1 6", None),
        ("yield reeling alone", "hurt Sentry1 7", 'yield "Sentry 1"'),
        ("yield alone", "kill Sentry2", 'yield "Sentry 1"'),
        ("yield alone", "flee Sentry2", 'yield "Sentry 1"'),
        ("yield alone", "yield Sentry2", 'yield "Sentry 1"'),
        ("yield alone", "kill Sentry2; remove Sentry2", 'yield "Sentry 1"'),
        ("yield alone", "yield Sentry2; flee Sentry2", 'yield "Sentry 1"'),
        ("yield alone", "scene Pit; scene; yield Sentry2; send Sentry2 to=Pit", 'yield "Sentry 1"'),
        ("yield alone", "scene Pit; scene; send Sentry2 to=Pit", None),
        ("yield alone", "remove Sentry2", None),
        ("yield alone", "wait Sentry2", None),
        ("yield alone", "kill Sentry2; add Sentry x1 hidden", None),
    ],
)
def test_morale(cast, morale, script, expected):
    run(cast, f'set Sentry morale="{morale}" boxes=3; add Sentry x2 group; add Bruno; {FIGHT}')
    played = lines(run(cast, script).state)
    assert played == expected if expected else "attack" in played


@pytest.mark.parametrize("stock", ['supplies="bolts 1"', 'gear="bolts x1"'])
def test_a_tactic_shoots_while_a_supply_or_gear_lasts(cast, stock):
    run(cast, f'set Imp {stock} weapons="bow (shoot 2 ranged uses=bolts) | nail (shoot 0)"')
    run(cast, f"add Imp; add Bruno; {FIGHT}")
    assert lines(cast.state) == "Imp: attack Bruno"
    assert lines(run(cast, "use bolts").state) == "Imp: attack Bruno with=nail"


def test_morale_means_nothing_on_a_players_character(cast):
    run(cast, 'set Bruno morale="flee bloodied"; add Bruno; add Sentry; fight surprise=watch')
    assert propose(run(cast, "hurt Bruno 6").state, force=True).parts[0].deed == "strike"


@pytest.mark.parametrize(
    ("script", "target"),
    [
        ("hurt Sentry2 1", "Sentry#2"),
        ("hurt Sentry2 1; hurt Sentry3 7", "Sentry#3"),
        ("Sentry3: attack Bruno successes=2 force; ok", "Sentry#3"),
        ("Sentry3: attack Bruno successes=2 force; ok; hurt Sentry2 1", "Sentry#2"),
    ],
)
def test_heroes_finish_off_the_wounded_then_go_for_whoever_hurts_them(cast, script, target):
    run(cast, f"add Bruno; add Sentry x3 group; fight surprise=watch; {script}")
    assert propose(cast.state, force=True).parts[0].target == target


def test_a_hero_does_not_learn_who_struck_from_hiding(cast):
    run(cast, "add Bruno; add Sentry x2 group; fight surprise=watch; hide Sentry2")
    run(cast, "Sentry2: attack Bruno successes=2 force; ok; reveal Sentry2")
    assert propose(cast.state, force=True).parts[0].target == "Sentry#1"


def test_those_whom_their_own_side_blocks_wait_near_and_do_not_go_a_long_way_round(cast):
    run(cast, "map 20x3; paint B2:S2 wall; add Bruno at=J1; add Sentry x1 at=I1")
    run(cast, "add Sentry x1 at=F1")
    run(cast, f"{FIGHT}; place Sentry2 before=Sentry1")
    assert lines(cast.state, propose_for(cast.state, "Sentry#2")).startswith("Sentry 2: walk H1")
    move = propose_for(run(cast, "put Sentry2 H1").state, "Sentry#2")
    assert [part.deed for part in move.parts] == ["wait"]


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("mark nettles C2 hurt=1; mark chasm F2 hurt=99", "Sentry: walk B2; Sentry: attack Bruno"),
        ("mark nettles C2 hurt=6; mark coals D2 hurt=6", "next"),
    ],
)
def test_only_the_marks_on_its_way_count(cast, marks, expected):
    run(cast, f"set Sentry boxes=3; {CORRIDOR}; {marks}; add Sentry at=E2; add Bruno at=A2")
    assert lines(run(cast, FIGHT).state) == expected


@pytest.fixture
def debate(cast):
    """The Sentry has the turn, and has just tried to talk Bruno down."""
    run(cast, "set Sentry talk(HAR)=3 hargne=5; clock Mood 20; map 9x1; add Sentry at=A1")
    run(cast, "add Bruno at=C1; contest surprise=crew")
    return run(cast, "test talk target=Bruno fills=Mood successes=1")


def test_in_a_contest_an_npc_repeats_their_test_within_the_limit(debate):
    assert lines(debate.state) == "Sentry: test talk target=Bruno fills=Mood"
    assert reasons(debate.state) == "Sentry tries again, against Bruno"
    assert lines(run(debate, "go").state) == "next"


@pytest.mark.parametrize("options", ["bonus=1", "terrain=1", "mod=+1 bonus=2 terrain=1"])
@pytest.mark.parametrize("stances", [("HAR", "ADR"), ("ADR", "HAR")])
def test_a_repeated_test_keeps_what_was_declared_whatever_the_stance(cast, options, stances):
    run(cast, f"set Sentry talk(HAR)=3 hargne=6 adresse=2 stance={stances[0]}; add Sentry; contest")
    declared = run(cast, f"test talk {options}").timeline.steps[-1].command
    assert propose(run(cast, f"ok; set Sentry stance={stances[1]}").state).commands == (declared,)


@pytest.mark.parametrize("script", ["ok; tick Mood +999", "ok; clock Mood off", "ok; kill Bruno"])
def test_a_test_that_can_change_nothing_is_not_repeated(debate, script):
    assert lines(run(debate, script).state) == "next"
    while marker(debate) != (2, "Sentry"):
        debate.play("next")
    assert lines(debate.state) == "Sentry: breathe; next"


def test_in_a_contest_nobody_walks_or_attacks_and_one_side_is_enough(cast):
    run(cast, "map 9x1; add Sentry at=A1; add Bruno at=C1; contest surprise=crew")
    assert reasons(cast.state) == "Sentry has no test to repeat, and passes"
    assert lines(run(cast, "remove Bruno").state) == "next"


def test_an_opposed_test_is_answered_by_whoever_has_its_talent(debate):
    assert lines(run(debate, "set Bruno talk(HAR)=1").state) == "react to=Sentry"


def test_a_hero_who_plays_by_questions_defends_against_it(debate):
    assert lines(run(debate, "rule game=wastburg").state) == "defend to=Sentry"


def test_nobody_is_made_to_answer_their_own_blow(fight):
    run(fight, "next; Imp: attack Imp successes=1 force")
    assert run(fight, "go")["Imp"]["wounds"] > 0
