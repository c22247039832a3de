"""One roll on everyone around a square."""

import pytest

from engine.base.refusal import Refusal
from tests.engine.judge.map.yard import in_the_yard, seat_of
from tests.engine.players.reading import json_of, log_of
from tests.engine.scripts import refusal, run
from tests.twins import die

POT = 'set Ada weapons="pot (shoot 1 ranged radius=1)"'


def caught(table):
    return {each["target"]: each["from"] for each in table.json["outcomes"]}


def test_it_catches_all_who_stand_in_sight_of_the_square_but_the_attacker(yard):
    run(yard, "put Ada F2; add Bruno at=G3; add Imp hidden waiting at=G4; add Imp x1 at=I3")
    run(yard, "add Imp x1 at=F3; kill imp2; Ada: attack at=G3 radius=2 with=short")
    assert caught(yard) == {"Bruno": "front", "Imp": "front"}
    assert not yard["Imp"]["waiting"]


def test_the_range_is_to_the_square_the_direction_from_it_and_no_size_counts(yard):
    run(yard, "rule ranges=2/4/9; set Sentry size=1; Ada: attack at=H6 radius=1 with=short")
    (roll,) = yard.state.rolls
    assert (roll.range, caught(yard), "size" in roll.pool) == ("medium", {"Sentry": "back"}, False)


def test_it_is_accepted_with_nobody_there(yard):
    assert run(yard, f"{POT}; Ada: attack at=B2; ok").json["rolls"] == []


def test_a_target_is_aimed_at_by_their_nearest_square(yard):
    run(yard, f"{POT}; add Troll at=B6; add Imp at=D7; add Bruno at=B5; Ada: attack troll")
    assert list(caught(yard)) == ["Troll", "Imp", "Bruno"]


def test_with_no_map_it_strikes_those_named(yard):
    assert list(caught(run(yard, f"{POT}; map none; add Imp; Ada: attack imp"))) == ["Imp"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("attack at=J3 radius=1 with=short", "out_of_sight"),
        ("attack at=A1 radius=1 with=short", "blocked"),
        ("attack at=B2 with=short", "no_radius"),
    ],
)
def test_refusals(yard, line, code):
    assert refusal(yard, f"Ada: {line}") == code


@pytest.mark.parametrize(
    "lurker", ["add Imp hidden at=J6", "add Imp waiting at=J6", "put Sentry J6"]
)
def test_players_cannot_tell_whether_it_caught_anyone_unseen(tmp_path_factory, lurker):
    def answers(script):
        table = in_the_yard(tmp_path_factory.mktemp("twin"), f"{POT}; put Ada F6; rule sight=3")
        seat = seat_of(run(table, f"fog on; put Sentry M7; {script}"))
        seat.roll = die(1)
        said = [seat.foresee(seat.read("attack at=I6"))]
        seat.play("attack at=I6")
        with pytest.raises(Refusal) as refused:
            seat.play("walk F7")
        said += [refused.value.code, seat.view, seat.offers(), seat.log.pending()]
        return (
            said,
            json_of(run(table, "ok")),
            log_of(table),
            bool(table.timeline.steps[-1].events[1:]),
        )

    *empty, nobody = answers("")
    *full, somebody = answers(lurker)
    assert (empty, nobody, somebody) == (full, False, True)


def test_a_correction_keeps_the_square_catches_afresh_and_drops_needless_reactions(yard):
    run(yard, f"{POT}; add Imp at=G5; Ada: attack sentry successes=2; Sentry: react; Imp: react")
    run(yard, "amend 5 put Sentry B7")
    assert (list(caught(yard)), [roll.who for roll in yard.state.rolls]) == (
        ["Imp"],
        ["Ada", "Imp"],
    )
