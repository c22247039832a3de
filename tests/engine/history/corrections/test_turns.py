"""Later steps keep their turns when a correction renames a scene or changes a group."""

import pytest

from tests.engine.scripts import marker, refusal, run

POISONED = "add Ada; state Ada venom hurt=1; fight"


@pytest.mark.parametrize("correction", ["amend 2 scene Roof", "strike 2"])
def test_a_fight_goes_on_in_its_renamed_scene(cast, correction):
    run(cast, f"scene Rof; add Imp; {POISONED}; walk; next; next; next; {correction}")
    assert (marker(cast), cast["Ada"]["wounds"]) == ((2, "Imp"), 2)


def test_later_steps_follow_a_scenes_new_name(cast):
    run(cast, "scene Rof; scene; send Ada to=rof; scene rof; fight; amend 2 scene Roof")
    assert (list(cast.state.scenes), cast.state.lineup) == (["", "Roof"], ("Ada",))


def test_a_next_is_never_quietly_lost_to_another_scenes_fight(fight):
    run(fight, "scene Roof; add Troll; fight; scene; scene Roof; next")
    assert refusal(fight, "strike 11") == "conflict"


def test_a_renamed_group_keeps_its_turns(cast):
    run(cast, f"add Imp x2 group=Wach; {POISONED}; next; Imp2: walk; next; next")
    run(cast, "amend 2 add Imp x2 group=Watch")
    assert (marker(cast), cast.json["fight"]["group"]) == ((2, "Imp 1"), "Watch")


def test_those_who_become_a_group_share_one_turn(cast):
    run(cast, f"add Imp x2; {POISONED}; next; walk; next; walk; next; next; next; next")
    run(cast, "amend 2 add Imp x2 group")
    assert (marker(cast), cast["Ada"]["wounds"]) == ((3, "Ada"), 3)
    assert cast["Imp 1"]["action_reserve"] == cast["Imp 2"]["action_reserve"] == 1


def test_those_who_leave_a_group_each_have_their_turn(cast):
    run(cast, f"add Imp x3 group; {POISONED}; next; Imp2: walk; next; next; next")
    run(cast, "amend 2 add Imp x3")
    assert (marker(cast), cast["Ada"]["wounds"]) == ((3, "Ada"), 3)


def test_a_feat_made_in_reaction_needs_no_turn(cast):
    run(cast, "add Imp; add Ada; fight")
    first = cast.state.active
    run(cast, f"{first}: feat duck reserve=reaction; insert 4 delay")
    assert cast.state.active != first
    assert (cast[first]["reaction_reserve"], cast.timeline.steps[-1].ruling) == (1, ())
