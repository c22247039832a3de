"""What the GM prepared comes up when it matters, and once."""

import pytest

from engine.history.cues import come_up, cues_at, cues_of, first_unread_on
from engine.rules.geometry.squares import Square
from engine.storage.campaign import Campaign
from tests.engine.scripts import run

HALL = "map 20x3; mark dust H2 hidden; mark ash R2 hidden; add Ada at=A2"
WATCH = 'set Sentry notes="Knows the word."; add Ada; add Sentry x3'
WORD = ["Knows the word."]


def cues(table, script):
    return [cue.text for cue in run(table, script).session.cues]


def test_a_scenes_text_comes_when_a_hero_first_arrives(cast):
    assert cues(cast, "scene Cave; describe Tallow.; add Imp") == []
    assert cues(cast, "scene; send Ada to=Cave") == ["Tallow."]
    assert cues(cast, "send Ada; send Ada Bruno to=Cave") == []
    assert cues(cast, "scene Cave; rename name=Den") == []


def test_marks_come_in_the_order_of_the_way_and_once(cast):
    assert cues(cast, f"{HALL}; march B2") == []
    assert cues(cast, "march T2") == ["dust", "ash"]
    assert cues(cast, "march A2") == []
    assert [cue.text for cue in come_up(cast.timeline)] == ["dust", "ash"]


def test_a_way_that_bends_is_followed(cast):
    run(cast, "map 20x5; paint A3:S3 wall; mark dust T1 hidden; add Ada at=A2")
    assert cues(cast, "march A4") == ["dust"]


@pytest.mark.parametrize("mark", ["mark pit D2 hidden hurt=1", "mark rug D2"])
def test_a_trap_or_a_mark_in_plain_sight_is_no_cue(cast, mark):
    assert cues(cast, f"map 9x3; {mark}; add Ada at=A2") == []


def test_a_note_behind_a_door_comes_as_it_opens(cast):
    run(cast, "map 9x1; paint C1 door; mark inside E1 hidden; mark runes C1 hidden")
    assert cues(cast, "add Ada at=B1") == ["runes"]
    assert cues(cast, "door C1") == ["inside"]


def test_an_npc_reads_nothing(cast):
    assert cues(cast, f"{HALL}; add Imp at=G2") == []


def test_an_undo_forgets_and_a_redo_brings_it_again(cast):
    assert cues(cast, f"{HALL}; march D2; march E2; undo 2") == []
    assert come_up(cast.timeline) == []
    assert cues(cast, "redo") == ["dust"]
    assert cues(cast, "undo; march C2") == ["dust"]


def test_a_correction_brings_what_had_not_come_up(cast):
    assert cues(cast, f"{HALL}; march D2; note x; amend 6 march P2") == ["ash"]


def test_a_new_map_is_read_afresh(cast):
    run(cast, f"{HALL}; march D2; map 20x3; mark dust H2 hidden")
    assert cues(cast, "put Ada D2") == ["dust"]


def test_a_march_knows_where_an_unread_note_comes_into_view(cast):
    way = [Square(column, 1) for column in range(20)]
    assert str(first_unread_on(run(cast, HALL).timeline, "Ada", way)) == "C2"
    assert str(first_unread_on(cast.play("march D2").timeline, "Ada", way)) == "M2"


def test_notes_come_once_for_all_copies_at_each_milestone(cast):
    assert cues(cast, f"{WATCH}; fight") == WORD
    assert cues(cast, "hurt sentry1 6") == []
    assert cues(cast, "hurt sentry1 1") == WORD
    assert cues(cast, "hurt sentry2 7") == []
    assert cues(cast, "kill sentry1") == WORD
    run(cast, "flee sentry2")
    assert [(cue.who, cue.why) for cue in cast.session.cues] == [("Sentry#3", "alone")]
    assert cues(cast, "kill sentry3") == []


def test_notes_do_not_come_again_in_a_later_fight_unless_rewritten(cast):
    run(cast, f"{WATCH}; fight; end" + "; note later" * 70)
    assert cues(cast, "add Ada; add Sentry x2; fight") == []
    assert cues(cast, "end; set Sentry notes=New.; add Ada; add Sentry; fight") == ["New."]


def test_someone_who_waits_brings_their_notes_as_they_wake(cast):
    assert cues(cast, "set Imp notes=Sly.; add Ada; add Sentry; add Imp waiting; fight") == []
    assert cues(cast, "wake Imp") == ["Sly."]


def test_an_attack_from_hiding_is_a_cue_once_in_a_fight(cast):
    run(cast, "add Bruno; add Imp hidden; fight; next; attack Bruno")
    assert [(cue.kind, cue.who) for cue in cast.session.cues] == [("hiding", "Imp")]
    assert cues(cast, "attack Bruno") == []
    assert cues(cast, "end; add Bruno; add Imp hidden; fight; next; attack Bruno") == ["Imp"]


def test_they_are_the_same_after_a_reload_and_before_saving(cast):
    run(cast, f"{HALL}; march D2; march A2" + "; note later" * 70 + "; march T2; march A2")
    moments = list(cast.timeline.moments(77))
    assert [cue.text for cue in cues_at(Campaign.open(cast.path).timeline, 1, 79)] == [
        "dust",
        "ash",
    ]
    assert [cue.text for cue in cues_of(cast.play("undo 3").timeline, moments)] == ["ash"]
