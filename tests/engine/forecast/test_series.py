"""Playing the line-up many times."""

from random import Random

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.forecast.fight import play_fight
from engine.forecast.result import MOST_SEQUENCES, Estimate
from engine.forecast.series import MOST_FIGHTS, forecast
from engine.model import commands as cmd
from engine.model.map import Grid
from engine.model.sheet import Sheet, Weapon
from engine.rules.geometry.squares import Square
from presentation.forecast import forecast_lines
from tests.engine.scripts import run
from tests.random_play import play_steps, seeds
from tests.skirmish import HERO, TALKER, THUG, fighter, fighting, lined_up, play

DUMMY = Sheet(name="Dummy", boxes=100)


def result(state, fights=20, seed=1, **options):
    *_, last = forecast(state, fights, seed, cores=1, **options)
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


def test_progress_only_grows():
    results = list(forecast(lined_up(HERO, THUG), 4, 1, cores=1))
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


def test_the_weapon_that_hurts_most_is_chosen():
    weapons = (Weapon("feather", "strike", -3), Weapon("axe", "strike", 99))
    found = result(lined_up(evolve(HERO, weapons=weapons), Sheet(name="Post")), 5)
    assert found.wins["players"].share == 1


def test_it_is_on_the_map_unless_that_is_taken_away(cast):
    state = run(cast, "map 5x1; paint C1 wall; add Bruno at=A1; add Imp at=E1").state
    on, off = result(state, 2), result(state, 2, on_map=False)
    assert (on.ignores_map, on.draws.count, off.ignores_map, off.draws.count) == (False, 2, True, 0)


def test_it_stops_at_a_margin_of_five_points_and_not_before_fifty_fights():
    results = list(
        forecast(lined_up(evolve(TALKER, power=99), Sheet(name="Post")), None, 1, cores=1)
    )
    before, last = (max(wins.margin for wins in each.wins.values()) for each in results[-2:])
    assert before > 0.05 >= last
    assert (results[-1].fights >= 50, results[-1].cut_short) == (True, False)


def test_a_very_large_fight_stops_early_and_says_so(monkeypatch):
    monkeypatch.setattr("engine.forecast.series.USUAL_WORK", 10)
    found = result(lined_up(HERO, THUG), None)
    assert (found.fights, found.finished, found.cut_short) == (10, True, True)
    assert any("very large" in line for line in forecast_lines(found))
    monkeypatch.setattr("engine.forecast.series.LONGEST_FIGHT", 0)
    with pytest.raises(Refusal, match="too_large"):
        result(lined_up(HERO, THUG), None)


def test_the_order_of_adding_changes_nothing():
    sheets = HERO, TALKER, evolve(TALKER, name="Rival", side="foes"), THUG, fighter("Brute")
    assert result(lined_up(*sheets), 10) == result(lined_up(*sheets[::-1]), 10)


def test_one_more_who_does_nothing_leaves_everyone_their_dice():
    """The bystander rolls for a place among equals, so a shared stream of dice would shift."""
    idle = evolve(HERO, name="Idle", weapons=(), traits=(), tactic="hold")
    brute = fighter("Brute", size=2, trades={"soldier": 2})

    def endings(*sheets):
        state = play(lined_up(*sheets), cmd.SetMap(source="map", grid=Grid(("..#.",))))
        for sheet, column in zip(sheets, (0, 1, 3), strict=False):
            state = play(state, cmd.Put(person=sheet.name, square=Square(column, 0)))
        return [play_fight(state, str(seed)).fallen for seed in range(8)]

    assert endings(HERO, brute) == endings(HERO, brute, idle)
    assert len(set(endings(HERO, brute))) == 2


def test_a_sequence_of_questions_answered_no_is_not_a_draw():
    state = lined_up(TALKER, Sheet(name="Post", boxes=3, power=0))
    assert result(state, 40).draws.count == 0


@pytest.mark.parametrize("morale", ["yield", "flee"])
def test_whoever_gives_up_has_lost(cast, morale):
    run(cast, f'set Troll morale="{morale} bloodied" armour=99; add Imp side=crew; add Troll x1')
    state = run(cast, f"hurt Troll1 {cast.state.track('Troll').total // 2}").state
    assert result(state, 3).wins["crew"].count == 3


def test_an_intention_that_cannot_be_played_is_dropped(fight):
    run(fight, "Ada: intend attack sentry; kill Sentry")
    assert result(fight.state, 2).fights == 2


@pytest.mark.parametrize("seed", seeds(2))
def test_any_moment_of_play_can_be_forecast(table, seed):
    counted = []
    for state in play_steps(table, Random(seed), 120)[::6]:
        try:
            fights = forecast(state, 1, 1, cores=1)
        except Refusal:
            continue
        counted.append(list(fights)[-1].fights)
    if not counted:
        pytest.skip("This game never had two sides standing.")
    assert set(counted) == {1}


def test_a_dog_whose_master_is_away_stays_on_his_side_when_a_foe_flees(cast):
    run(cast, 'set Bruno side=pack; new Rex like=Troll played_by=Bruno side=""; add Rex')
    run(cast, "add Ada side=pack")
    run(cast, 'set Imp boxes=50; add Imp side=mob morale="flee bloodied"; hurt Imp 60')
    found = result(cast.state, 3)
    assert (found.wins["pack"].count, found.mean_length) == (3, 1)
