"""Forecasts played by the tactics, and of line-ups that are not on the table."""

import pytest

from engine.base.refusal import Refusal
from engine.forecast import setup
from engine.forecast.fight import play_fight
from engine.forecast.result import MOST_SEQUENCES
from engine.forecast.series import forecast
from tests.engine.scripts import run


@pytest.fixture
def crypt(cast):
    """The GM has left it, and the party has never been there."""
    run(cast, "scene Crypt; map 20x3 fog; entrance A1; add Troll at=S1 waiting hidden")
    return run(cast, "add Imp x2 at=F1 waiting; add Imp x1 at=P1 waiting; scene").state


def test_one_seed_gives_one_answer_on_any_number_of_cores(cast):
    state = run(cast, "map 9x3; add Bruno at=A1; add Sentry x2 at=I1").state
    alone, shared = (list(forecast(state, 7, 1, cores=n))[-1] for n in (1, 3))
    assert alone == shared
    assert (alone.fights, alone.ignores_map, len(alone.lengths) > 1) == (7, False, True)


def test_a_wall_counts_and_a_fight_that_nothing_changes_is_a_draw_at_once(cast):
    state = run(cast, "map 5x1; paint C1 wall; add Bruno at=A1; add Imp at=E1").state
    ending = play_fight(state, "1")
    assert (ending.winner, ending.sequences, ending.fallen) == (None, MOST_SEQUENCES, frozenset())
    assert play_fight(cast.play("paint C1 door").state, "1").winner


def test_the_party_arrives_and_those_who_wait_come_in_by_groups(crypt):
    state = setup.with_party_in(crypt, "crypt")
    assert str(state.scene.map.figures["Ada"].at) == "A1"
    assert setup.waiting_groups(state) == [("Imp#1", "Imp#2"), ("Imp#3",), ("Troll",)]
    with pytest.raises(Refusal, match="all_waiting"):
        forecast(state)
    ending = play_fight(setup.in_the_open(setup.with_woken(state, ["Troll"])), "1")
    assert ending.winner and not any(name.startswith("Imp") for name in ending.fallen)


def test_one_foe_more_and_one_fewer(crypt):
    state = setup.with_woken(setup.with_party_in(crypt, "Crypt"), ["Troll", "Imp#1", "Imp#2"])
    assert setup.rivals(state) == {"Imp": "Imp#2", "Troll": "Troll"}
    more, fewer = setup.with_one_more(state, "Imp#2"), setup.without(state, "Imp#2")
    assert set(more.fighters) - set(state.fighters) == {"Imp#4"} <= more.scene.map.figures.keys()
    assert set(state.fighters) - set(fewer.fighters) == {"Imp#2"}


@pytest.mark.parametrize(
    ("walls", "unlocks"),
    [("C1 locked", True), ("C1 secret", True), ("C1 wall", False), ("C1 door", False)],
)
def test_doors_that_keep_the_sides_apart_count_as_ordinary(cast, walls, unlocks):
    state = run(cast, f"map 5x1; paint {walls}; add Bruno at=A1; add Imp at=E1").state
    *_, result = forecast(state, 1, 1, cores=1)
    assert (result.unlocks, result.draws.count) == (unlocks, "wall" in walls)


def test_a_locked_short_cut_stays_locked(cast):
    state = run(cast, "map 5x2; paint C1 locked; add Bruno at=A1; add Imp at=E1").state
    assert setup.with_doors_unlocked(state) is state


def test_with_no_party_the_cause_is_not_those_who_wait(table):
    run(table, "stock Bruiser; add Bruiser x1; add Bruiser x2 waiting")
    with pytest.raises(Refusal, match="one_side"):
        forecast(table.state)


def test_the_dead_and_the_archived_do_not_arrive(cast):
    state = run(cast, "kill Ada; archive Bruno; scene Yard; add Imp").state
    assert not {"Ada", "Bruno"} & set(setup.with_party_in(state, "Yard").lineup)
