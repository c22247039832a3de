from itertools import pairwise
from statistics import median

import pytest

from engine.base.refusal import Refusal
from engine.queries.map_fog import players_map
from engine.storage.campaign import Campaign
from presentation.players.json import players_json
from presentation.refusals.describe import describe
from tests.engine.judge.map.yard import seat_of, where
from tests.engine.scripts import run


def known_rows(table):
    return list(players_map(table.state).grid.rows)


def seen(table, name):
    """Where the players are told that someone is, or `absent`."""
    character = players_json(seat_of(table).view)["characters"].get(name)
    return character["at"] if character else "absent"


def said_to(seat, line):
    with pytest.raises(Refusal) as caught:
        seat.play(line)
    return describe(caught.value, public=True)


def test_without_fog_only_secret_doors_and_hidden_figures_are_kept_back(yard):
    assert known_rows(yard)[4] == "#......#######"
    assert list(players_map(yard.play("hide Sentry").state).figures) == ["Ada"]


def test_squares_become_known_as_they_are_seen_and_stay_known(yard):
    run(yard, "put Ada J3; fog on")
    assert known_rows(yard)[:6:2] == ["???????#######", "???????+.....#", "???????#######"]
    assert known_rows(yard.play("door H3"))[2] == "#....../.....#"
    before = known_rows(yard.play("door H3"))
    assert known_rows(run(yard, "fog off; put Ada M7; put Ada J3; fog on")) == before
    assert Campaign.open(yard.path).timeline.state.scene.map == yard.state.scene.map


def test_sight_ends_where_the_house_rule_says(yard):
    run(yard, "rule sight=3; map 8x1 fog; put Ada A1")
    assert known_rows(yard) == ["....????"]
    assert known_rows(yard.play("map 2x1")) == ["??"]


def test_an_npc_is_hidden_until_seen_and_then_has_no_square_while_unseen(yard):
    run(yard, "put Sentry J3; fog on")
    assert seen(yard, "Sentry") == "absent"
    assert seen(yard.play("door H3"), "Sentry") == "J3"
    assert seen(yard.play("door H3"), "Sentry") is None
    assert seen(yard.play("fog off"), "Sentry") == "J3"


def test_copies_are_numbered_in_the_order_that_the_players_meet_them(yard):
    run(yard, "fog on; add Imp x2 at=J3; put imp2 B2")
    assert (seen(yard, "Imp 1"), seen(yard, "Imp 2")) == ("B2", "absent")


def test_someone_hidden_in_plain_sight_has_not_been_met(yard):
    run(yard, "fog on; add Imp hidden at=B2; put Imp J3; set Imp hidden=no")
    assert seen(yard, "Imp") == "absent"


def test_a_seat_walks_through_a_hidden_figure_and_stops_short_of_ending_on_it(yard):
    run(yard, "hide Sentry; put Sentry F3")
    seat = seat_of(yard)
    seat.play("walk G3")
    assert yard.timeline.steps[-1].events[0].squares == 3
    run(yard, "undo")
    seat.play("walk F3")
    assert where(yard, "Ada") == "E3 east"
    assert where(yard.play("amend 5 put Sentry G7"), "Ada") == "E3 east"


def test_a_seat_learns_nothing_of_the_fog_from_a_refusal(yard):
    run(yard, "put Sentry F3; fog on; put Sentry J3")
    seat = seat_of(yard)
    for square in ("J3", "K2", "N3"):
        assert said_to(seat, f"walk {square}") == f"Nobody has seen {square} yet."
    for line in ("walk to=Sentry", "attack Sentry", "attack Sentry with=short"):
        assert said_to(seat, line) == "Nobody can see Sentry just now."


def test_a_seat_opens_a_door_from_beside_it_on_its_turn_and_finds_no_secret_one(yard):
    seat = seat_of(yard)
    assert "not beside" in said_to(seat, "door H3")
    yard.play("put Ada K6")
    assert said_to(seat, "door K5") == said_to(seat, "door J5").replace("J5", "K5")
    run(yard, "door K5; fight; next")
    assert "not Ada's turn" in said_to(seat, "door K5")
    yard.play("next")
    seat.play("door K5")
    assert known_rows(yard)[4] == "#......###+###"


def test_a_walk_under_fog_adds_little_to_the_file(yard):
    run(yard, "map 200x200 fog; put Ada AZ50")
    sizes = [yard.path.stat().st_size]
    for at in range(5):
        sizes.append(yard.play(f"Ada: walk B{'ACEGI'[at]}{53 + 3 * at}").path.stat().st_size)
    assert median(after - before for before, after in pairwise(sizes)) < 600
