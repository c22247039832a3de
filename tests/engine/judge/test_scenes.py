"""Scenes: each has its own line-up, fight, open rolls and calls."""

import pytest

from engine.analysis.recap import recap
from engine.session.seat import Seat
from tests.engine.scripts import load_dice, marker, order, refusal, run


def test_changing_scene_settles_nothing(fight):
    run(fight, "attack Sentry dice=11156; call Cél ask; scene Roof")
    assert [fight.json[key] for key in ("scene", "fight", "rolls", "calls")] == [
        "Roof",
        None,
        [],
        [],
    ]
    run(fight, "add Troll; fight; next; scene")
    assert (fight.json["scene"], len(fight.json["rolls"]), len(fight.json["calls"])) == (None, 1, 1)
    assert fight.play("scene roof").json["scene"] == "Roof"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("scene Roof; add Ada", "elsewhere"),
        ("scene Roof; Ada: test fence", "elsewhere"),
        ("scene Roof; add Troll; Troll: attack Ada", "elsewhere"),
        ("scene Roof; scene; send Ada to=Ro", "no_such_scene"),
        ("send Ada", "already_there"),
    ],
)
def test_refusals(fight, script, code):
    assert refusal(fight, script) == code


def test_someone_sent_keeps_everything_and_passes_the_turn(fight):
    run(fight, "walk; state Ada wet for=3; hurt Ada 2; call Ada ask; scene Roof; send Ada")
    ada = fight["Ada"]
    assert (ada["wounds"], ada["action_reserve"], ada["states"]) == (2, 1, ["wet"])
    assert fight.json["calls"] == [{"who": "Ada", "verb": "ask"}]
    assert (marker(fight.play("scene")), order(fight)) == ((1, "Imp"), "Imp Sentry Céleste")


def test_copy_numbers_never_clash(cast):
    run(cast, "add Imp x2; scene Roof; add Imp x1; send Imp1; scene; end; add Imp x1")
    assert [name for name in cast.json["characters"] if name[-1].isdigit()] == [
        *("Imp 1", "Imp 3", "Imp 4")
    ]


def test_the_end_of_a_fight_spares_those_now_in_another(fight):
    run(fight, "state Ada Imp Sentry wet for=9; remove Sentry; scene Roof; send Ada; fight")
    run(fight, "scene; end")
    assert [fight[who]["states"] for who in ("Ada", "Imp", "Sentry")] == [["wet"], [], []]


def test_end_keep_leaves_the_party_lined_up_and_rested(fight):
    run(fight, "walk; end keep")
    assert (fight.state.lineup, fight["Ada"]["action_reserve"]) == (("Ada", "Céleste"), 0)


def test_a_seat_plays_its_own_scene_and_a_correction_keeps_it_there(fight):
    run(fight, "scene Roof")
    Seat(fight.session.campaign, "Ada").play("attack Sentry dice=11156")
    assert (fight.json["scene"], fight.json["rolls"]) == ("Roof", [])
    run(fight, "scene; ok; amend 4 add Sentry; amend 8 Ada: attack Imp")
    assert (fight["Sentry"]["wounds"], fight["Imp"]["out"]) == (0, True)


def test_parallel_fights_have_their_own_recaps(fight):
    run(fight, "hurt Imp 1; scene Roof; add Troll; add Bruno; fight; hurt Bruno 3")
    run(fight, "scene; hurt Ada 2; end; scene Roof; end")
    last = len(fight.timeline.steps)
    taken = [{t.name: t.taken for t in recap(fight.timeline, n).tallies} for n in (last - 2, last)]
    assert taken == [{"Ada": 2, "Céleste": 0, "Imp": 1, "Sentry": 0}, {"Bruno": 3, "Troll": 0}]


def test_a_correction_keeps_the_tie_breaks_of_someone_sent_between_two_fights(cast):
    run(cast, "add Imp x1; fight; scene Roof; add Imp x2; fight")
    load_dice(cast, "61")
    before = run(cast, 'send Imp3 to=""').state
    assert run(cast, 'amend 7 send Imp3 to=""').state == before


def test_healing_from_another_scene_comes_after_the_blow_that_is_open_there(fight):
    run(fight, "attack Sentry successes=2; scene Roof; heal Sentry 1")
    assert (fight["Sentry"]["wounds"], fight.play("scene").json["rolls"]) == (3, [])


def test_a_copy_of_a_scene_keeps_its_text_and_its_peoples_states(cast):
    run(cast, "scene Den; describe It reeks.; add Imp x2; state imp2 drunk mod=-1 until=imp1")
    copy = run(cast, "scene Lair like=Den").state
    first, second = (copy.characters[who] for who in copy.lineup)
    assert (copy.scene.text, first.conditions) == ("It reeks.", ())
    assert [(held.name, held.mod, held.until) for held in second.conditions] == [
        ("drunk", -1, first.id)
    ]
