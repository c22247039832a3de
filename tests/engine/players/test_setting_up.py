"""What was only prepared is never told: a run of set-up is told by its result alone."""

from itertools import permutations

import pytest
from attrs import evolve

from engine.model import events as ev
from engine.model.entries import Played
from engine.players.log import PublicLog
from engine.players.shape import Shape
from presentation.players import feed
from tests.engine.players.reading import audience, history_of, log_of, told
from tests.engine.scripts import CAST, run
from tests.table import NOON, Table

DUNGEON = "map 9x2; paint E1:E2 wall; add Ada at=A1"
SECRETS = ("mark chest H1", "add Troll at=F1", "add Imp at=B1; set Imp alias=Shape", "fog on")
PLAY = "Ada: test fence dice=12345; ok"


def played(tmp_path, name, script):
    return run(Table(tmp_path / f"{name}.toml").play(f"import {CAST}"), script)


def test_the_order_of_setting_up_leaves_no_trace(tmp_path):
    orders = list(permutations(SECRETS))[::5]
    tables = [
        played(tmp_path, at, f"{DUNGEON}; {'; '.join(order)}; {PLAY}")
        for at, order in enumerate(orders)
    ]
    first, *others = map(history_of, tables)
    assert all(other == first for other in others)
    assert "Shape" in first
    assert not any(secret in first for secret in ("chest", "Troll", "Imp"))


@pytest.mark.parametrize(
    "between",
    [
        "note Rain.",
        "session Two",
        "hurt ada 1",
        "Ada: intend attack imp",
        "Imp: note Boo.",
        "roll 1d6",
        "scene Roof; send bruno; Bruno: test bash; ok; scene",
        "scene Roof; send players; Ada: test fence; ok; scene",
    ],
)
def test_nor_does_what_came_between(cast, between):
    run(cast, f"{DUNGEON}; mark chest H1; add Troll at=F1; add Imp at=B1; {between}")
    history = history_of(run(cast, "set Imp alias=Shape; fog on; send celeste at=C1; fight"))
    assert not any(secret in history for secret in ("chest", "Troll", "Imp"))
    log = PublicLog(cast.timeline, every_scene=True)
    maps = (log.view_after(moment).map for moment in cast.timeline.moments())
    assert all(map.grid.rows[0].endswith("????") for map in maps if map)


def test_a_prepared_place_may_get_its_fog_after_the_party_has_come(cast):
    run(cast, "scene Crypt; map 9x2; paint E1:E2 wall; mark chest H1; add Troll at=F1")
    history = history_of(run(cast, f"send ada at=A1; note Dark.; fog on; {PLAY}"))
    assert "chest" not in history
    assert "Troll" not in history


@pytest.mark.parametrize("play", [PLAY, "post", "Ada: walk B1", "fight"])
def test_play_closes_the_run(cast, play):
    run(cast, f"{DUNGEON}; mark chest H1; {play}; unmark chest")
    assert sum("chest" in line for line in log_of(cast)) == 2


@pytest.mark.parametrize(
    "script",
    [
        "hurt imp 9; heal imp 9",
        "state imp prone public=yes; note a; clear imp prone",
        "add Troll; note a; remove troll",
        "wait imp; wake imp",
        "map 5x5; mark altar C3; map none",
        "set Imp name=Spy; note a; set Spy name=Imp",
    ],
)
def test_what_was_put_right_is_not_told(fight, script):
    before = log_of(fight)
    assert [line for line in log_of(run(fight, script)) if line != "Note: a"] == before
    assert "Spy" not in history_of(fight)


def test_a_side_that_was_put_right_is_in_no_frame(tmp_path):
    plain, slipped = (
        played(tmp_path, at, f"{DUNGEON}; add Imp x1 at=B1; post; {script}; {PLAY}")
        for at, script in enumerate(("note a", "set imp1 side=crew; note a; set imp1 side=watch"))
    )
    assert history_of(slipped) == history_of(plain)


def test_each_result_is_told_where_it_came_about(fight):
    run(fight, "hurt imp 1; hurt imp 3; note It screams.; kill sentry; end; session Two")
    assert log_of(fight)[-5:] == [
        "Imp: bloodied.",
        "Note: It screams.",
        "Sentry: dead.",
        "The fight is over.",
        "Session 1: Two",
    ]


def test_a_corpse_that_is_cleared_away_was_still_killed(fight):
    assert log_of(run(fight, "kill imp; remove imp"))[-2:] == ["Imp: dead.", "Imp leaves."]


def test_the_wounds_of_a_roll_are_play_whatever_follows(fight):
    lines = log_of(run(fight, "attack imp successes=2; ok; heal imp 99"))
    assert lines[-1] == "Imp: unhurt."
    assert any("Imp: " in line for line in lines[-3:-1])


def test_what_they_find_on_arriving_needs_no_sentence(cast):
    run(cast, "scene Crypt; map 9x2; mark altar C1; add Imp at=G1; add Sentry at=H1")
    lines = log_of(run(cast, "send ada at=A1; Imp: face west"), "Ada")
    assert not any(word in line for line in lines for word in ("altar", "Sentry", "turns"))


def test_a_place_where_they_only_talked_keeps_its_map(cast):
    run(cast, "scene Inn; send players; map 7x3; note Talk.; scene Road; send players")
    assert "Map: 7 × 3." in history_of(cast)


def test_a_feed_takes_back_what_is_put_right(fight):
    following = feed.Feed(audience(fight, "Ada"))
    for line in ("add Troll", "note a", "set Troll alias=Shape", "next"):
        fight.play(line)
        assert following.latest() == feed.latest(audience(fight, "Ada").log)
    assert "Troll" not in repr(following.latest())


def test_a_note_made_in_a_prepared_place_is_a_secret(fight):
    assert told(fight, "scene Crypt; note The key is under the altar.") == ""
    assert fight.timeline.steps[-1].events[0].secret
    assert told(fight, "Ada: note Where is everyone?") != ""


def test_so_is_one_that_an_earlier_release_stored(fight):
    step = run(fight, "scene Crypt; note a").timeline.steps[-1]
    old = type(step)(command=step.command, events=(ev.Noted("The key."),), time=NOON)
    fight.timeline.record(Played(serial=fight.timeline.serial + 1, step=old))
    assert "The key." not in "".join(log_of(fight))


def test_and_plain_dice_rolled_there(fight):
    assert told(fight, 'scene Crypt; roll 1d6 "ghouls in wait"') == ""
    assert fight.timeline.steps[-1].events[0].hidden
    assert "climb" in told(fight, 'Ada: roll 1d6 "climb"')


@pytest.mark.parametrize("foe", ["Troll", "Troll x1"])
@pytest.mark.parametrize("ending", ["note Done.", "end"])
def test_looting_the_fallen_leaves_out_one_whom_the_party_never_found(fight, foe, ending):
    run(fight, f"gain Troll crown; gain Imp key; add {foe} hidden; kill imp troll; {ending}")
    assert run(fight, "loot").json["stash"] == {"key": 1}


@pytest.mark.parametrize(
    ("change", "sentence"),
    [("set imp name=Grim", "Imp is now called Grim."), ("state imp prone public=yes", "prone")],
)
def test_a_change_in_mid_exchange_outlasts_the_blow(fight, change, sentence):
    run(fight, f"attack imp successes=1; {change}; ok; note Ouch.; note Again.; hurt sentry 1")
    assert sum(sentence in line for line in log_of(fight)) == 1
    log, last = PublicLog(fight.timeline), len(fight.timeline.steps)
    changed, struck, now = (log.view_at(last - back).npcs for back in (4, 3, 0))
    imp = next(at for at, npc in enumerate(now) if npc.name != "Sentry")
    assert struck[imp] == now[imp] != changed[imp] == evolve(now[imp], shape=Shape.UNHURT)


def test_a_blow_lands_under_no_name_that_was_put_right(fight):
    run(fight, "attack imp successes=1; set imp name=Spy; ok; set Spy name=Imp")
    assert "Spy" not in history_of(fight)
    assert "Hit on Imp, quality 1." in log_of(fight)
