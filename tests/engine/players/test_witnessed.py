"""What the players have witnessed is never rewritten, and a name passes to nobody else."""

import pytest

from engine.queries.names import public_name
from tests.engine.players.reading import (
    audience,
    history_of,
    json_of,
    log_of,
    read_everything,
    told,
)
from tests.engine.scripts import run

WITNESSED = ("Imp2: test dodge force; ok", "Ada: attack imp2 successes=0 force; ok", "post")


@pytest.fixture
def imps(cast):
    """Step 3 adds three."""
    return run(cast, "add Ada; add Imp x3; fight")


def names(table):
    """The players' name of each NPC in sight, by the GM's."""
    state = table.state
    seen = (state.characters[who] for who in state.lineup)
    found = {c.name: public_name(state, c.id) for c in seen if not (c.concealed or c.sheet.player)}
    assert sorted(found.values()) == sorted(npc.name for npc in audience(table).view.npcs)
    return found


@pytest.mark.parametrize("deed", WITNESSED)
def test_hiding_someone_witnessed_leaves_their_past_and_a_gap(imps, deed):
    before = log_of(run(imps, deed))
    assert log_of(run(imps, "hide imp2")) == before
    assert names(imps) == {"Imp 1": "Imp 1", "Imp 3": "Imp 3"}
    assert names(run(imps, "add Imp x1; reveal imp2"))["Imp 2"] == "Imp 2"
    assert names(imps)["Imp 4"] == "Imp 4"


@pytest.mark.parametrize("deed", WITNESSED)
def test_they_keep_their_number_when_another_is_hidden(imps, deed):
    run(imps, f"{deed}; hide imp1")
    assert names(imps) == {"Imp 2": "Imp 2", "Imp 3": "Imp 3"}


def test_nor_does_their_letter_pass_to_another(cast):
    run(cast, "map 9x2; add Ada at=A1; add Imp x1 at=C1; add Sentry x1 at=E1; post")
    letter = audience(cast).view.letters.people["Sentry 1"]
    assert audience(run(cast, "hide imp1")).view.letters.people["Sentry 1"] == letter != "1"


def test_their_past_has_that_number_too(imps):
    run(imps, "next; next; next; Imp2: test dodge force; ok; hide imp1")
    assert "Imp 1" not in history_of(imps)


def test_until_then_the_numbers_close_up_in_the_past_as_well(imps):
    run(imps, "next; next; next; next; hide imp2")
    assert names(imps) == {"Imp 1": "Imp 1", "Imp 3": "Imp 2"}
    assert "Imp 3" not in history_of(imps)


def test_a_roll_out_of_sight_witnesses_nobody(imps):
    run(imps, "add Troll hidden; Troll: test bash force; ok; reveal troll; hide troll")
    assert "Troll" not in history_of(imps)


@pytest.mark.parametrize(
    "correction", ["strike 3", "amend 3 add Imp x1 hidden", "amend 3 note nobody"]
)
@pytest.mark.parametrize("deed", ["Imp2: test dodge force", "post"])
def test_a_correction_leaves_a_witnessed_number(cast, correction, deed):
    run(cast, f"add Ada; add Imp x1; add Imp x1; {deed}; {correction}")
    assert names(cast) == {"Imp 2": "Imp 2"}


def test_and_closes_up_the_others(cast):
    run(cast, "add Ada; add Imp x1; add Imp x1; amend 3 add Imp x1 hidden")
    assert names(cast) == {"Imp 2": "Imp 1"}


def test_someone_put_into_the_past_takes_a_number_not_yet_seen(imps):
    run(imps, "Imp2: test dodge force; ok; insert 2 add Imp x1 side=late")
    sides = {npc.name: npc.side for npc in audience(imps).view.npcs}
    assert [name for name, side in sides.items() if side == "late"] == ["Imp 4"]
    assert any(line.startswith("Imp 2 ") and "success" in line for line in log_of(imps))
    steps = list(imps.timeline.steps)
    assert run(imps, "amend 3 add Imp x1 side=late").timeline.steps == steps


@pytest.fixture
def ball(cast):
    run(cast, "set Imp alias=Domino; set Sentry alias=Domino; add Ada; add Imp x2; add Sentry x2")
    return run(cast, "fight")


def test_under_one_alias_unmasking_renames_nobody_else(ball):
    assert list(names(ball).values()) == ["Domino 1", "Domino 2", "Domino 3", "Domino 4"]
    assert "Domino 1" in told(ball, "unmask imp1")
    assert list(names(ball).values()) == ["Imp 1", "Domino 2", "Domino 3", "Domino 4"]


@pytest.mark.parametrize("going", ["unmask sentry2", "remove sentry2", "set sentry2 alias=Hood"])
def test_a_name_given_up_passes_to_nobody(ball, going):
    assert names(run(ball, f"{going}; add Imp x1"))["Imp 3"] == "Domino 5"


def test_the_numbers_start_afresh_once_all_have_gone(ball):
    assert names(run(ball, "end; add Sentry x1")) == {"Sentry 1": "Domino 1"}


def test_a_prepared_place_takes_no_number(imps):
    run(imps, "scene Crypt; add Imp x2; scene; add Imp x1")
    assert names(imps)["Imp 6"] == "Imp 4"


@pytest.mark.parametrize(
    ("script", "was", "now"),
    [("set imp2 name=Grim", "Imp 2", "Grim"), ("set Ada name=Adèle", "Ada", "Adèle")],
)
def test_the_players_are_told_of_a_new_name(imps, script, was, now):
    line = told(imps, script)
    assert was in line
    assert now in line


def test_but_not_of_a_disguise_put_on_out_of_sight(fight):
    run(fight, "Imp: test dodge force; ok; hide imp; next; set Imp alias=Hood")
    assert told(fight, "reveal imp") == "Hood joins."


def test_a_players_character_has_their_name_whoever_went_by_it(cast):
    run(cast, "set Troll alias=Zoe; add Troll; new Zoe player=yes")
    assert list(json_of(cast)["characters"]).count("Zoe") == 1
    assert names(cast) == {"Troll": "Zoe 2"}


def test_a_split_party_is_shown_with_the_intentions_of_one_who_is_not_lined_up(table):
    run(table, "new Ada PC=yes; new Bo PC=yes; scene Yard; add Bo; Ada: intend next")
    for name in (None, "Ada", "Bo"):
        assert json_of(table, name)["characters"]["Ada"]["intends"] == ["next"]


@pytest.mark.parametrize("joining", ["played_by=Ada", "player=yes"])
def test_someone_masked_does_not_give_their_name_away_by_joining_the_party(fight, joining):
    run(fight, "set Troll alias=Guide; add Troll; next")
    assert fight.refuses(f"set Troll {joining}").code == "masked_player"
    assert "Troll" not in read_everything(run(fight, f"set Troll {joining} name=Guide"))
    assert "Troll" in json_of(run(fight, f"undo; set Troll {joining} force"))["characters"]
    assert "Troll" in json_of(run(fight, f"undo; unmask Troll; set Troll {joining}"))["characters"]
