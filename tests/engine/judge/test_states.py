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


def test_a_stun_of_one_turn_costs_a_delayer_one_turn(fight):
    run(fight, "delay; state Ada dazed skip for=1; next; next; next")
    assert (marker(fight), fight["Ada"]["states"]) == ((2, "Ada"), [])


def test_the_end_of_a_fight_spares_those_who_took_no_part(fight):
    assert run(fight, "state Bruno drunk for=3; end")["Bruno"]["states"] == ["drunk"]


def test_every_harm_bites_as_the_turn_begins_and_not_before(fight):
    run(fight, "state Imp venom hurt=1 for=2; state Imp fire hurt=2 for=1; state Imp balm heal=1")
    assert fight["Imp"]["wounds"] == 0
    causes = [e.state for e in fight.play("next").timeline.steps[-1].events if hasattr(e, "total")]
    assert (fight["Imp"]["wounds"], causes) == (2, ["venom", "fire", "balm"])
    assert run(fight, "delay; next; next")["Imp"]["wounds"] == 2


def test_a_skipped_turn_still_bites_and_someone_felled_passes(fight):
    run(fight, "state Imp stone hurt=1 skip; state Sentry venom hurt=99; next")
    assert (fight["Imp"]["wounds"], fight["Sentry"]["out"]) == (1, True)
    assert marker(fight) == (1, "Céleste")


@pytest.mark.parametrize("then", ["next; next", "kill Sentry; next; next", "end"])
def test_until_ends_as_that_persons_turn_begins_or_would_have(fight, then):
    run(fight, "state Bruno Ada guarded until=Sentry")
    assert run(fight, then)["Ada"]["states"] == fight["Bruno"]["states"] == []


def test_until_someone_who_has_left_ends_with_the_sequence(fight):
    assert run(fight, "state Imp pinned until=Sentry; remove Sentry; next")["Imp"]["states"]
    assert run(fight, "next; next")["Imp"]["states"] == []
