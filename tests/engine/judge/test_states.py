"""States, and the turn on which they end."""

import pytest

from tests.engine.scripts import marker, refusal, run, turns


@pytest.mark.parametrize(
    ("script", "who", "passes"),
    [
        ("state Imp dazed for=1", "Imp", 2),
        ("state Imp dazed for=2", "Imp", 6),
        ("state Ada dazed for=1", "Ada", 5),
        ("state Imp dazed for=1 skip", "Imp", 1),
        ("state Imp dazed for=1; next; delay", "Imp", 3),
        ("state Imp dazed for=2; next; delay", "Imp", 5),
        ("state Imp dazed for=9; state Imp dazed for=1", "Imp", 2),
    ],
)
def test_a_state_ends_with_the_nth_turn_begun_and_comes_back_on_undo(fight, script, who, passes):
    run(fight, script).play(*["next"] * (passes - 1))
    assert fight[who]["states"] == ["dazed"]
    assert fight.play("next")[who]["states"] == []
    assert fight.play("undo")[who]["states"] == ["dazed"]


@pytest.mark.parametrize("script", ["", "delay"])
def test_leaving_ends_the_turn_under_way(fight, script):
    run(fight, f"state Imp dazed for=1; next; {script}; remove Imp")
    assert fight["Imp"]["states"] == []


def test_only_timed_states_end_with_the_fight(fight):
    run(fight, "state Ada dazed for=9; state Ada cursed; end")
    assert fight["Ada"]["states"] == ["cursed"]


def test_clear_ends_a_state_for_those_named(fight):
    run(fight, "state Ada Imp Sentry étourdi; clear Ada Imp ETOU")
    assert [fight[who]["states"] for who in ("Ada", "Imp", "Sentry")] == [[], [], ["étourdi"]]
    assert refusal(fight, "clear Ada étourdi") == "no_such_state"


def test_skipped_turns_pass_by_themselves(fight):
    run(fight, "state Imp asleep skip for=2; state Cél bound skip")
    assert turns(fight, 8) == "Ada Sentry Ada Sentry Ada Imp Sentry Ada"


def test_the_marker_waits_out_timed_skips_and_stops_if_all_skip_for_ever(fight):
    assert marker(run(fight, "state Ada Imp Sentry Cél asleep skip for=2; next")) == (3, "Imp")
    assert marker(run(fight, "state Ada Imp Sentry Cél stone skip; next")) == (3, "Sentry")
