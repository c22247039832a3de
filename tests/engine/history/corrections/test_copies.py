"""A later copy stays the same person, whatever number a correction gives it."""

import pytest

from tests.engine.scripts import refusal, run

LATER = "set Imp2 name=Spy; fight; hurt Spy 3"


def test_one_more_copy_leaves_a_later_one_its_name_wounds_and_hiding(cast):
    run(cast, f"add Ada; add Imp x1; add Imp x1 hidden; {LATER}; amend 3 add Imp x2")
    assert (cast["Spy"]["wounds"], cast["Spy"]["hidden"]) == (3, True)
    assert (cast["Imp 2"]["wounds"], cast["Imp 2"]["hidden"]) == (0, False)


def test_so_does_one_more_in_a_prepared_fight(cast):
    run(cast, "prepare raid Ada Imp x1 Imp x1 hidden; launch raid; hurt Imp2 3")
    run(cast, "amend 2 prepare raid Ada Imp x2 Imp x1 hidden")
    assert [cast[f"Imp {n}"]["wounds"] for n in (1, 2, 3)] == [0, 0, 3]


def test_twins_are_told_apart_even_while_their_states_are_alike(cast):
    run(cast, "add Imp x1; add Imp x1; note hm; hurt Imp2 3; amend 2 add Imp x2")
    assert [cast[f"Imp {n}"]["wounds"] for n in (1, 2, 3)] == [0, 0, 3]


@pytest.mark.parametrize("correction", ["amend 2 prepare raid Imp x1", "strike 3"])
def test_what_befell_a_copy_that_is_no_longer_made_falls_on_no_other(cast, correction):
    run(cast, "prepare raid Imp x2; launch raid; add Imp x2; hurt Imp2 3")
    assert refusal(cast, correction) == "conflict"


def test_a_renumbered_copy_keeps_its_turn_and_its_dice(cast):
    run(cast, "add Sentry x1; add Sentry x1; add Ada; set Sentry2 stance=hargne; fight")
    run(cast, "attack Ada dice=12; next; amend 2 add Sentry x2")
    assert (cast["Sentry 3"]["action_reserve"], cast["Ada"]["wounds"]) == (1, 6)
