"""The players' log through undos, corrections and changes of scene."""

import pytest

from engine.players.log import PublicLog
from presentation.base.i18n import speaking
from presentation.players import feed
from presentation.players.narrator import PublicNarrator
from tests.engine.players.reading import audience, json_of, log_of, told
from tests.engine.scripts import run

TAKEN_BACK, CORRECTED = "The GM took something back here.", "The GM corrected an earlier step."


@pytest.mark.parametrize(
    ("script", "last_line"),
    [
        ("note Oops.; undo", TAKEN_BACK),
        ("hurt ada 2; secret a; undo 2", TAKEN_BACK),
        ("set ada wounds=3; undo", TAKEN_BACK),
        ("hurt ada 2; amend 7 hurt ada 3", CORRECTED),
        ("hurt ada 2; note a; strike 7", CORRECTED),
        ("hurt ada 2; amend 7 hurt ada 3; undo", TAKEN_BACK),
    ],
)
def test_players_are_told_that_what_they_saw_was_changed(fight, script, last_line):
    lines = log_of(run(fight, script))
    assert lines[-1] == last_line
    assert "Oops" not in "".join(lines)


@pytest.mark.parametrize(
    "script",
    [
        "secret a; undo",
        "add Troll hidden; undo",
        "secret a; amend 7 secret b; undo",
        "hurt sentry 1; amend 7 hurt sentry 2",
        "map 9x1 fog; paint E1 wall; put ada A1; add Troll x1 hidden; undo",
        "map 9x1 fog; paint E1 wall; put ada A1; add Sentry x1 at=H1; undo",
    ],
)
def test_and_of_no_other_change(fight, script):
    assert not {TAKEN_BACK, CORRECTED} & set(log_of(run(fight, script)))


def test_a_journal_says_nothing_of_them(fight):
    run(fight, "note a; undo")
    narrator = PublicNarrator(fight.timeline)
    assert [line.text for line in narrator.asides(6)] == [TAKEN_BACK]
    assert TAKEN_BACK not in [line.text for line in narrator.tell(fight.timeline.moment(6))]


@pytest.fixture
def split(fight):
    """Ada fights in the first scene, and Bruno on the roof, where the GM is."""
    return run(fight, "scene Roof; add Bruno; add Troll; fight Above")


def test_a_seat_reads_its_own_scene(split):
    assert told(split, "Troll: attack bruno successes=1", "Ada") == ""
    assert "Troll attacks Bruno: 1 success" in log_of(split, "Bruno")
    assert "Imp" not in "".join(log_of(split, "Bruno")[-3:])
    ada, bruno = json_of(split, "Ada"), json_of(split, "Bruno")
    assert (ada["scene"], ada["fight"]["active"]) == (None, "Ada")
    assert (bruno["scene"], bruno["fight"]["order"]) == ("Roof", ["Troll", "Bruno"])
    assert list(ada["characters"]) == ["Ada", "Bruno", "Céleste", "Sentry", "Imp"]


def test_it_knows_who_of_the_party_is_where_and_no_more(split):
    view = audience(split, "Ada").view
    (roof,) = view.known.elsewhere.values()
    assert (roof.name, [*map(view.name, roof.lineup)], roof.fight) == ("Roof", ["Bruno"], None)


def test_it_hears_of_the_whole_campaign_wherever_the_gm_is(split):
    assert told(split, "note Midnight.", "Ada") == "Note: Midnight."
    assert told(split, "aubaine pot +1", "Ada") == "Pot: aubaines +1, now 1."


def test_another_scenes_fight_ends_without_a_recap_here(split):
    run(split, "end")
    assert feed.outlook(audience(split, "Ada").log) == []
    assert feed.outlook(audience(split, "Bruno").log)[0].text.startswith("Recap")


def test_a_seat_goes_where_its_character_is_sent(split):
    assert "Roof" in told(split, "send ada", "Ada")
    assert json_of(split, "Ada")["scene"] == "Roof"


def test_a_spectator_follows_the_gm_only_to_scenes_with_a_player(split):
    assert json_of(split)["scene"] == "Roof"
    before = json_of(split), log_of(split)
    run(split, "scene Cellar; add Sentry x2; fight; next")
    assert (json_of(split), log_of(split)) == before
    assert json_of(run(split, "scene"))["scene"] is None


def test_a_journal_has_every_scene_with_a_player(split):
    audience(split, "Ada").play("walk")
    moment = split.timeline.moment(len(split.timeline.steps))
    assert not PublicLog(split.timeline).told(moment)
    assert PublicLog(split.timeline, every_scene=True).told(moment)


def test_the_end_of_the_log_costs_the_same_however_long_the_campaign(fight):
    """Counted in the steps that are looked at."""

    class Counting(list):
        looks = 0

        def __getitem__(self, at):
            found = super().__getitem__(at)
            self.looks += len(found) if isinstance(at, slice) else 1
            return found

    timeline, costs = fight.timeline, []
    note = fight.session.play("note a")
    for length in (320, 3200):
        while len(timeline.steps) < length:
            timeline.record(note)
        timeline.steps = steps = Counting(timeline.steps)
        seat = audience(fight, "Ada")
        assert seat.view.me and len(feed.latest(seat.log)) == 60 and not feed.outlook(seat.log)
        costs.append(steps.looks)
    assert costs[0] == costs[1] < 320


@pytest.mark.parametrize(
    "script",
    [
        "note a; secret b; attack imp; react; ok",
        "hurt imp 1 / hide imp / note a / reveal imp",
        "note a; note b; note c; undo 2 / undo; redo 3 / note d",
        "note a / undo; note b / amend 7 note c / note d; undo; redo",
        "scene Roof; send ada / note a",
    ],
)
def test_a_feed_that_tells_only_new_steps_reads_as_the_whole_log(fight, script):
    seat = audience(fight, "Ada")
    following = feed.Feed(seat, 4)
    for part in ["", *script.split("/"), ""]:
        run(fight, part)
        assert following.latest() == feed.latest(seat.log, 4)
    with speaking("fr"):
        assert following.latest() == feed.latest(seat.log, 4)
