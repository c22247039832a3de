"""Whom the players know of, under which name, and what they last saw of them."""

import pytest

from engine.base.refusal import Refusal
from engine.queries.names import public_name
from presentation.players import feed
from tests.engine.players.reading import audience, json_of, log_of, told
from tests.engine.scripts import run


@pytest.fixture
def foggy(cast):
    """Ada is on A1 and sees to the door on E1. She has never seen Imp, on G1."""
    return run(cast, "map 9x1 fog; paint E1 door; add Ada at=A1; add Imp at=G1")


@pytest.fixture
def lost(foggy):
    """In a fight, Ada has seen Imp and Sentry 1, and the door has shut on them."""
    run(foggy, "add Sentry x1 at=H1; add Troll; reveal troll; fight")
    return run(foggy, "door E1; door E1; post")


def all_of(table):
    return json_of(table), log_of(table), audience(table, "Ada").view


def knows(table, name):
    return name in json_of(table)["characters"] or name in " ".join(log_of(table))


@pytest.mark.parametrize(
    "road",
    [
        "map 9x9 fog",
        "map none",
        "map none; map 5x5",
        "put imp off",
        "put imp off; fog off",
        "scene Roof; send ada imp; fight",
        "scene Roof; map 5x5 fog; send ada at=A1; send imp",
        "prepare Den Troll map=4x4; launch Den",
        "remove imp; add Imp; fight",
        "fight; end stay; fight",
    ],
)
def test_a_foe_never_seen_stays_unknown(foggy, road):
    assert not knows(run(foggy, road), "Imp")


@pytest.mark.parametrize(
    "road",
    [
        "reveal imp",
        "door E1",
        "fog off",
        "put imp off; reveal imp; map 5x5 fog",
        "door E1; put imp off; put imp G1; door E1",
        "scene Roof; map 5x5; send ada imp at=B2",
    ],
)
def test_what_makes_them_known(foggy, road):
    assert "Imp" in json_of(run(foggy, road))["characters"]


def test_someone_sent_to_a_fogged_scene_is_unknown_afresh_but_their_past_stands(foggy):
    run(foggy, "door E1; fight; hurt imp 1; scene Roof; map 5x5 fog; scene")
    assert told(foggy, "send imp to=Roof") == "Imp leaves."
    assert "Imp" not in json_of(run(foggy, "send ada to=Roof"), "Ada")["characters"]


BEFALLS = {
    "hurt imp 3": "Imp: bloodied.",
    "kill imp": "Imp: dead.",
    "state imp prone public=yes": "Imp is now prone.",
    "wait imp": "Imp",
    "yield imp": "Imp",
}
LEAVES = ("remove imp", "flee sentry1", "remove sentry1 imp", "scene Roof; send imp; scene")


@pytest.mark.parametrize("script", [*BEFALLS, *LEAVES, "put imp off", "Imp: attack sentry1 force"])
def test_out_of_sight_the_players_have_what_they_last_saw(lost, script):
    before = all_of(lost)
    assert all_of(run(lost, script)) == before


@pytest.mark.parametrize("sight", ["door E1", "reveal imp", "fog off"])
@pytest.mark.parametrize("script", BEFALLS)
def test_it_is_told_once_they_are_seen_or_revealed(lost, script, sight):
    assert BEFALLS[script] in told(lost, f"{script}; {sight}")


def test_one_who_left_unseen_is_missed_when_the_fog_lifts(lost):
    assert "Sentry 1 leaves." in told(lost, "remove sentry1; fog off")
    assert "Sentry 1" not in json_of(lost)["characters"]


@pytest.mark.parametrize("script", ["", "kill imp", "remove imp"])
@pytest.mark.parametrize("line", ["attack imp with=short", "walk to=imp"])
def test_a_seat_is_refused_alike_whatever_befell_them(lost, script, line):
    seat = audience(run(lost, f"next; {script}"), "Ada")
    with pytest.raises(Refusal, match="nobody_sees"):
        seat.play(line)


def test_no_turn_is_told_of_someone_out_of_sight_since_its_end_would_tell_their_death(lost):
    assert told(lost, "next; next") == ""


@pytest.mark.parametrize(("fall", "sees"), [("hurt ada 99", True), ("kill ada", False)])
def test_someone_out_still_sees_but_a_corpse_does_not(foggy, fall, sees):
    assert knows(run(foggy, f"{fall}; door E1"), "Imp") == sees


def test_a_blocked_walk_reads_alike_to_all(cast):
    run(cast, "map 5x1; paint C1 low; add Ada at=E1; add Imp at=B1")
    assert told(cast, "Imp: walk to=ada") == cast.told()[0]


@pytest.mark.parametrize(
    ("script", "stands"),
    [
        ("secret a plot", True),
        ("scene Roof; add Troll; fight; end; scene", True),
        ("note dawn", False),
        ("add Troll", False),
    ],
)
def test_the_recap_stays_until_the_players_notice_something(fight, script, stands):
    recap = feed.outlook(audience(run(fight, "hurt ada 1; end keep")).log)
    assert recap and feed.outlook(audience(run(fight, script)).log) == recap * stands


@pytest.fixture
def masked(cast):
    return run(cast, "set Sentry alias=Hood; set Troll alias=Hood; add Ada; add Sentry x2 group")


def test_an_alias_names_the_copies_and_their_group(masked):
    json = json_of(run(masked, "add Troll; fight; next; next"))
    assert json["fight"]["order"] == ["Hood", "Ada", "Hood 1", "Hood 2"]
    assert json["fight"]["group"] == "Hood"
    assert not any(name in repr(all_of(masked)) for name in ("Sentry", "Troll"))
    assert public_name(masked.state, "Sentry#2") == "Hood 2"


def test_two_people_with_one_alias_are_told_apart(masked):
    names = json_of(run(masked, "remove sentry1-2; add Sentry; add Troll"))["characters"]
    assert list(names)[-2:] == ["Hood", "Hood 3"]


def test_to_a_seat_the_true_name_is_as_unknown_as_any_word(masked):
    def refusal(line):
        with pytest.raises(Refusal) as refused:
            audience(masked, "Ada").play(line)
        return refused.value.code

    assert refusal("attack sentry1") == refusal("attack zebra1")


def test_unmasking_is_for_one_person_and_leaves_the_past_as_it_was(masked):
    line = told(masked, "fight; hurt sentry1 1; unmask sentry1")
    assert "Hood 1" in line and "Sentry 1" in line
    assert json_of(masked)["fight"]["order"] == ["Ada", "Sentry 1", "Hood 2"]


def test_it_outlasts_a_new_sheet_and_is_not_told_of_someone_unknown(masked):
    assert told(masked, "add Troll hidden; unmask troll") == ""
    assert run(masked, "end; set Troll alias=Hulk")["Troll"]["alias"] is None


def test_a_groups_copies_come_in_the_order_of_the_players_numbers(cast):
    run(cast, "add Sentry x2 group hidden; fight; reveal sentry2; reveal sentry1")
    assert json_of(cast)["fight"]["order"] == ["Sentry 1", "Sentry 2"]
