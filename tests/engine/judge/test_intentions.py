"""Intentions, as the GM types them. Ada has the turn, then come Imp, Sentry and Céleste."""

import pytest

from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.requests import Amend, Declare
from engine.session.seat import Seat
from presentation.refusals.describe import describe
from tests.engine.scripts import marker, refusal, roll, run


def intends(table, who="Ada"):
    return table[who]["intends"]


def test_they_need_no_turn_and_settle_nothing(fight):
    run(fight, "next; attack ada; Ada: intend attack imp; Ada: intend next")
    assert (intends(fight), roll(fight).who) == (["attack Imp", "next"], "Imp")
    assert intends(run(fight, "Ada: intend")) == []


def test_proceed_plays_the_oldest_in_one_step_that_undo_takes_back(fight):
    run(fight, "Ada: intend attack imp; Ada: intend next; proceed dice=66111")
    assert (roll(fight).faces, roll(fight).targets) == ((6, 6, 1, 1, 1), ("Imp",))
    assert (len(fight.timeline.steps), intends(fight)) == (9, ["next"])
    assert (intends(run(fight, "undo")), fight.state.rolls) == (["attack Imp", "next"], ())
    assert marker(run(fight, "redo; ok; heal imp 99; proceed")) == (1, "Imp")


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Ada: intend attack imp mod=+3", "gm_figure"),
        ("Ada: intend attack imp force", "gm_figure"),
        ("Ada: intend hurt imp 3", "gm_verb"),
        ("add Troll hidden; Ada: intend attack troll", "unknown_name"),
        ("Ada: intend proceed", "not_an_intention"),
        ("Imp: intend next", "npc_intention"),
        ("Ada: intend next; " * 5 + "Ada: intend next", "too_many_intentions"),
        ("Ada: proceed", "no_intention"),
        ("Ada: intend next; set ada player=no; Ada: proceed", "npc_intention"),
        ("Ada: intend react; Ada: proceed", "no_blow_to_answer"),
        ("Ada: intend attack imp; hide imp; Ada: proceed", "intended_gone"),
        ("Ada: intend attack imp; remove imp; Ada: proceed", "intended_gone"),
        ("Ada: intend attack imp; next; Ada: proceed", "not_your_turn"),
        ("Ada: intend attack imp; next; Ada: proceed force", "not_your_turn"),
        ("Ada: intend next; attack imp; Ada: proceed", "attack_waiting"),
        ("Ada: intend next; Céleste: ask; Ada: proceed", "others_roll"),
    ],
)
def test_what_is_refused(fight, script, code):
    assert refusal(fight, script) == code


def test_a_refused_intention_stays_and_is_not_offered_force(fight):
    run(fight, "Ada: intend attack imp; next")
    assert describe(fight.refuses("Ada: proceed")).endswith("`intend` alone clears it.")
    assert intends(fight) == ["attack Imp"]


@pytest.mark.parametrize(
    "command",
    [
        cmd.Attack(who="Ada", targets=("Imp",), damage=9),
        cmd.Attack(who="Ada", targets=("Troll",)),
        cmd.Attack(who="Céleste", targets=("Imp",)),
        cmd.Proceed(who="Ada"),
        cmd.Hurt(people=("Imp",), boxes=1),
    ],
)
def test_one_built_by_a_form_is_vetted_too(fight, command):
    declare = Declare(cmd.Intend(who="Ada", command=command))
    for request in (declare, Amend(8, declare)):
        with pytest.raises(Refusal):
            run(fight, "note a; note b").session.submit(request)
    assert intends(fight) == []


def test_a_reaction_waits_for_a_blow_and_then_goes_first(fight):
    run(fight, "Ada: intend react; Ada: intend next; Ada: intend breathe; proceed")
    assert (marker(fight), intends(fight)) == ((1, "Imp"), ["react", "breathe"])
    run(fight, "Ada: intend; Ada: intend breathe; Ada: intend react; attack ada successes=2")
    assert roll(run(fight, "Ada: proceed")).reaction
    assert intends(fight) == ["breathe"]


def test_it_holds_people_and_reads_in_the_players_names(fight):
    run(fight, 'Ada: intend attack imp; set imp alias="The Shade"')
    assert intends(fight) == ['attack "The Shade"']
    assert refusal(fight, "Ada: intend attack imp") == "unknown_name"
    assert roll(run(fight, "proceed")).targets == ("Imp",)


def test_an_intended_next_ends_only_that_part_of_a_groups_turn(cast):
    run(cast, "add Ada; add Bruno; add Imp; group Ada Bruno name=Pair; fight; Ada: intend next")
    while "Ada" not in cast.state.playing:
        cast.play("next")
    assert run(cast, "Ada: proceed").state.playing == ("Bruno",)


def test_the_gm_walks_it_by_the_squares_that_the_seat_knows(cast, tmp_path):
    (tmp_path / "hall.txt").write_text("...#.\n...#.\n.....\n")
    run(cast, "map hall.txt fog; add Ada at=B1; Ada: intend walk E1")
    assert refusal(cast, "Ada: proceed") == "unexplored"


@pytest.mark.parametrize("end", ["end", "end keep", "end stay"])
def test_the_end_of_the_fight_drops_them(fight, end):
    assert intends(run(fight, f"Ada: intend breathe; {end}")) == []


def test_proceed_follows_an_amended_intention_with_the_same_dice(fight):
    run(fight, "Ada: intend attack imp; proceed dice=66111; amend 7 Ada: intend attack sentry")
    assert (roll(fight).faces, roll(fight).targets) == ((6, 6, 1, 1, 1), ("Sentry",))
    assert refusal(fight, "strike 7") == "conflict"
    assert intends(run(fight, "strike 8")) == ["attack Sentry"]


def test_an_intended_reaction_goes_with_the_blow_that_is_struck(fight):
    run(fight, "Ada: intend react; next; attack ada successes=2; Ada: proceed; strike 9")
    assert (intends(fight), fight.state.rolls) == (["react"], ())


def test_it_follows_a_copy_that_a_correction_renumbers(fight):
    run(fight, "add Troll x1; add Troll x1; Ada: intend attack troll2; strike 7")
    (troll,) = [who for who in fight.state.lineup if who.startswith("Troll")]
    assert roll(run(fight, "Ada: proceed")).targets == (troll,)


@pytest.mark.parametrize("script", ["kill Imp", "hurt Imp 99", "yield Imp"])
def test_an_intention_at_someone_out_of_the_fight_is_refused_and_stays(fight, script):
    assert refusal(fight, f"Ada: intend attack imp; {script}; go") == "intended_fallen"
    assert len(fight.state.characters["Ada"].intends) == 1


@pytest.mark.parametrize(
    ("line", "left"), [("withdraw 1", ["breathe", "next"]), ("withdraw", ["attack", "breathe"])]
)
def test_one_intention_is_withdrawn_alone_at_a_seat_too(fight, line, left):
    run(fight, "Ada: intend attack imp; Ada: intend breathe; Ada: intend next")
    assert refusal(fight, "Ada: withdraw 4") == "no_such_intention"
    Seat(fight.session.campaign, "Ada").play(line)
    assert [each.verb for each in fight.state.characters["Ada"].intends] == left
