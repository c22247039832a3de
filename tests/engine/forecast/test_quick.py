"""Playing the line-up many times."""

from random import Random

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.forecast.quick_fight import QuickFight
from engine.forecast.result import MOST_SEQUENCES, Estimate
from engine.forecast.series import MOST_FIGHTS, forecast
from engine.model import commands as cmd
from engine.model.sheet import Sheet, Weapon
from tests.random_play import play_steps
from tests.skirmish import HERO, TALKER, THUG, fighter, fighting, lined_up, play

DUMMY = Sheet(name="Dummy", boxes=100)


def result(state, fights=20, seed=1):
    *_, last = forecast(state, fights, seed)
    return last


def test_every_fight_is_counted_once_and_a_seed_gives_one_answer():
    state = lined_up(HERO, THUG)
    found = result(state)
    assert found.wins["players"].count + found.wins["foes"].count + found.draws.count == 20
    assert found.falls == {"Hero": found.wins["foes"]}
    assert (found.lengths.total(), found.finished) == (20, True)
    assert found == result(state)


def test_a_known_chance_lies_within_the_margin():
    # Each in turn wins on 4 to 6 and falls on a 1, so p = 1/2 + 1/3 × (1 − p) for the first.
    first, second = (evolve(TALKER, name=name, side=name, power=99) for name in "AB")
    wins = result(lined_up(first, second), 400).wins["A"]
    assert abs(wins.share - 5 / 8) < wins.margin < 0.06


@pytest.mark.parametrize(
    ("count", "fights", "margin"), [(50, 100, 0.0962), (0, 10, 0.2775), (10, 10, 0.2775), (0, 0, 1)]
)
def test_the_margin_is_wilsons(count, fights, margin):
    assert Estimate(count, fights).margin == pytest.approx(margin, abs=1e-4)


def test_a_fight_that_nobody_can_win_is_a_draw():
    found = result(lined_up(DUMMY, evolve(DUMMY, name="Post", side="posts")), 2)
    assert (found.draws.share, found.mean_length) == (1, MOST_SEQUENCES)
    assert found.idle == ("Dummy", "Post")


def test_a_fight_under_way_goes_on_from_its_pending_blow():
    state = fighting(HERO, evolve(THUG, defence=""))
    found = result(play(state, cmd.Attack(who="Hero", targets=("Thug",)), 1, 1, 1))
    assert (found.wins["players"].share, found.mean_length) == (1, 1)


def test_progress_only_grows_and_one_can_stop_within_a_fight():
    results = list(forecast(lined_up(HERO, THUG), 4, 1))
    assert results[0].fights == 0
    assert list(dict.fromkeys(each.progress for each in results)) == [0, 0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize(
    ("sheets", "fights", "code"),
    [
        ((), None, "nobody_to_forecast"),
        ((HERO, TALKER), None, "one_side"),
        ((HERO, THUG), MOST_FIGHTS + 1, "fights_out_of_range"),
    ],
)
def test_nothing_to_forecast(sheets, fights, code):
    with pytest.raises(Refusal, match=code):
        forecast(lined_up(*sheets), fights)


@pytest.mark.parametrize(("dice", "attacks"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_one_attacks_until_the_reserve_takes_half_the_pool_then_breathes(dice, attacks):
    fight = QuickFight(lined_up(fighter("Hero", dice, player=True), DUMMY), Random(1))
    hero = fight.fighters["Hero"]
    seen = [(hero.action_reserve, hero.breathing) for _ in zip(fight.play(), "123", strict=False)]
    assert seen == [(0, False), (attacks, False), (0, True)]


def test_the_weapon_that_hurts_most_is_chosen():
    weapons = (Weapon("feather", "strike", -3), Weapon("axe", "strike", 99))
    found = result(lined_up(evolve(HERO, weapons=weapons), Sheet(name="Post")), 5)
    assert found.wins["players"].share == 1


@pytest.mark.parametrize(("dice", "reactions"), [((1, 6), 1), ((5, 6), 0)])
def test_a_target_reacts_once_and_only_to_a_blow_that_would_hurt(dice, reactions):
    state = play(
        fighting(fighter("Hero", 2, size=2, player=True), THUG),
        cmd.Attack(who="Hero", targets=("Thug",)),
        *dice,
    )
    dazed = play(state, cmd.PutState(people=("Thug",), name="dazed", skip=True))
    fight = QuickFight(dazed, Random(1))
    next(fight.play(), None)
    assert fight.fighters["Thug"].reaction_reserve == reactions


def test_it_says_when_it_ignores_a_map(fight):
    assert not result(fight.state, 1).ignores_map
    assert result(fight.play("map 9x9").state, 1).ignores_map


def test_any_moment_of_play_can_be_forecast(table):
    counted = []
    for state in play_steps(table, Random(3), 120)[::6]:
        try:
            fights = forecast(state, 1, 1)
        except Refusal:
            continue
        counted.append(list(fights)[-1].fights)
    assert len(counted) > 5 and set(counted) == {1}
