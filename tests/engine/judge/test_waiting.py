"""Those who are in a scene, and outside its fights."""

import pytest

from tests.engine.scripts import marker, order, refusal, run


@pytest.fixture
def crypt(cast):
    """Ada and Imp fight. Two sentries wait, in one group."""
    return run(cast, "add Ada; add Imp; add Sentry x2 group waiting; fight")


def waiting(table):
    return [name for name, each in table.json["characters"].items() if each["waiting"]]


def test_they_have_no_place_in_the_order(crypt):
    assert (order(crypt), waiting(crypt)) == ("Ada Imp", ["Sentry 1", "Sentry 2"])
    assert marker(run(crypt, "next; next")) == (2, "Ada")


def test_those_who_wake_join_as_if_added(crypt):
    assert order(run(crypt, "wake sentry1-2")) == "Ada Imp Sentry 1 Sentry 2"
    assert run(crypt, "next; next").json["fight"]["group"] == "Sentry"


def test_one_who_waits_passes_the_turn_and_keeps_their_wounds(crypt):
    run(crypt, "next; hurt imp 2; state imp tied; wait imp")
    assert (marker(crypt), order(crypt)) == ((2, "Ada"), "Ada")
    assert (crypt["Imp"]["wounds"], crypt["Imp"]["states"]) == (2, ["tied"])


@pytest.mark.parametrize(
    "line", ["attack sentry1", "sentry2: attack ada", "Ada: ask target=sentry1 win=1"]
)
def test_a_blow_either_way_wakes_the_whole_group(crypt, line):
    assert waiting(run(crypt, line)) == []


def test_one_who_yields_leaves_the_group_that_would_wake_them(crypt):
    run(crypt, "wake sentry1-2; yield sentry1; wait sentry2; attack sentry2")
    assert waiting(crypt) == ["Sentry 1"]


def test_one_who_flees_is_gone(crypt):
    assert order(run(crypt, "flee imp")) == "Ada"
    assert "Imp" not in crypt.state.lineup


@pytest.mark.parametrize(
    ("end", "lineup"),
    [
        ("end", ["Sentry#1", "Sentry#2"]),
        ("end keep", ["Ada", "Sentry#1", "Sentry#2"]),
        ("end stay", ["Ada", "Imp", "Sentry#1", "Sentry#2"]),
    ],
)
def test_no_end_removes_them(crypt, end, lineup):
    assert list(run(crypt, end).state.lineup) == lineup


def test_after_end_stay_all_but_the_partys_friends_wait(crypt):
    run(crypt, "add Troll side=Crew; add Imp x1; kill imp1; state imp1 dazed for=3; end stay")
    assert waiting(crypt) == ["Imp", "Sentry 1", "Sentry 2", "Imp 1"]
    assert (crypt["Imp 1"]["dead"], crypt["Imp 1"]["states"]) == (True, [])
    assert order(run(crypt, "add Imp x1; fight")) == "Troll Ada Imp 2"


def test_all_and_a_side_leave_them_out_but_for_wake(crypt):
    run(crypt, "hurt all 1; hurt @watch 1")
    assert (crypt["Imp"]["wounds"], crypt["Sentry 1"]["wounds"]) == (2, 0)
    assert waiting(run(crypt, "wake @watch")) == []


def test_they_stay_waiting_when_sent_to_a_fight(crypt):
    run(crypt, "scene Roof; add Bruno; fight; send sentry1")
    assert (order(crypt), crypt["Sentry 1"]["waiting"]) == ("Bruno", True)


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("wait ada", "nobody_to_wait"),
        ("yield ada", "nobody_to_wait"),
        ("add Bruno waiting", "nobody_to_wait"),
        ("wait sentry1", "nobody_to_wait"),
        ("wake imp", "nobody_waits"),
        ("sentry1: breathe", "waiting"),
        ("end; fight", "empty_lineup"),
    ],
)
def test_refusals(crypt, script, code):
    assert refusal(crypt, script) == code


def test_a_correction_drops_a_wake_that_now_changes_nothing(crypt):
    run(crypt, "wake sentry1-2; amend 4 add Sentry x2 group")
    assert (len(crypt.timeline.steps), waiting(crypt)) == (5, [])


@pytest.mark.parametrize(
    ("script", "waits"),
    [
        ("add Sentry waiting; wake all", True),
        ("Ada: attack Imp", True),
        ("wake Imp", False),
        ("Imp: attack Ada force", False),
    ],
)
def test_a_prisoner_is_woken_only_by_name(cast, script, waits):
    run(cast, f"add Ada; add Imp; yield Imp; {script}")
    assert cast.state.characters["Imp"].waiting == waits
