"""Groups: one place in the order, and one turn."""

import pytest

from tests.engine.scripts import load_dice, marker, order, refusal, run, turns


@pytest.fixture
def gang(cast):
    """Ada, then the group Imp of three, then Sentry. It is the group's turn."""
    return run(cast, "add Ada; add Imp x3 group; add Sentry; fight; next")


def group(table):
    return table.json["fight"]["group"]


def test_members_follow_one_another_with_no_tie_break(cast):
    run(cast, "add Ada; add Imp x3 group; add Sentry")
    load_dice(cast, "")
    assert order(cast.play("fight")) == "Ada Imp 1 Imp 2 Imp 3 Sentry"
    assert group(cast) is None
    assert turns(cast, 4) == "Ada Imp 1 Sentry Ada"


def test_a_group_has_the_place_of_its_best_placed_member(cast):
    run(cast, "add Ada; add Sentry x2 group=Watch; add Imp; add Troll group=watch; fight")
    assert (order(cast), group(cast)) == ("Troll Sentry 1 Sentry 2 Ada Imp", "Watch")


def test_a_groups_tie_stays_broken_when_the_member_who_rolled_leaves(cast):
    load_dice(cast, "52")
    run(cast, "add Imp x2 group=A; add Imp x2 group=B; fight; remove Imp1; next; next")
    assert order(cast) == "Imp 2 Imp 3 Imp 4"


def test_members_act_in_any_order_with_their_own_reserves(gang):
    run(gang, "Imp3: walk; Imp1: walk; Imp3: walk")
    assert [gang[f"Imp {n}"]["action_reserve"] for n in (1, 2, 3)] == [1, 0, 2]
    assert refusal(gang, "Sentry: walk") == "not_your_turn"


@pytest.mark.parametrize("first", ["kill Imp1", "Imp1: breathe", "Imp1: feat dig cost=3"])
def test_the_default_actor_is_the_first_able_to_act(gang, first):
    assert (marker(run(gang, first)), group(gang)) == ((1, "Imp 2"), "Imp")


def test_it_plays_while_any_member_stands(gang):
    assert turns(run(gang, "kill Imp1 Imp2; next"), 3) == "Sentry Ada Imp 3"
    assert turns(run(gang, "kill Imp3; next"), 3) == "Sentry Ada Sentry"


def test_remove_passes_the_turn_only_when_no_member_is_left_to_act(gang):
    assert marker(run(gang, "remove Imp1")) == (1, "Imp 2")
    assert marker(run(gang, "kill Imp3; remove Imp2")) == (1, "Sentry")


def test_each_member_begins_one_turn_and_a_skipper_loses_only_their_own(gang):
    run(gang, "state Imp1 dazed skip for=1; state Imp2 wet for=2; next; next; next")
    assert marker(gang) == (2, "Imp 2")
    assert refusal(gang, "Imp1: walk") == "not_your_turn"
    assert (gang["Imp 1"]["states"], gang.state.characters["Imp#2"].conditions[0].turns) == ([], 1)


def test_delay_and_place_move_all_of_it(gang):
    assert order(run(gang, "Imp2: delay")) == "Ada Sentry Imp 1 Imp 2 Imp 3"
    assert turns(gang, 4) == "Sentry Imp 1 Ada Imp 1"
    assert order(run(gang, "place Imp3 before=Ada")) == "Imp 1 Imp 2 Imp 3 Ada Sentry"
    run(gang, "place Sentry before=Imp2; next; next")
    assert order(gang) == "Sentry Imp 1 Imp 2 Imp 3 Ada"


def test_a_skipped_member_gains_no_part_from_a_delay(gang):
    run(gang, "state Imp1 dazed skip for=1; next; next; next; delay; next")
    assert gang.state.playing == ("Imp#2", "Imp#3")


def test_someone_who_joins_it_waits_for_its_next_turn(gang):
    run(gang, "add Imp x1 group")
    assert order(gang) == "Ada Imp 1 Imp 2 Imp 3 Imp 4 Sentry"
    assert refusal(gang, "Imp4: walk") == "not_your_turn"
    run(gang, "next; next; add Imp x1 group; next")
    assert len(gang.state.playing) == 5


def test_grouping_takes_effect_at_the_next_sequence_and_keeps_wounds(gang):
    run(gang, "hurt Sentry 2; group Sentry name=imp; ungroup Imp1")
    assert turns(gang, 3) == "Imp 1 Sentry Ada"
    assert gang.state.fight.sharing_place("Imp#2") == ["Sentry", "Imp#2", "Imp#3"]
    assert gang["Sentry"]["wounds"] == 2
    assert refusal(gang, "ungroup Ada") == "not_in_a_group"
