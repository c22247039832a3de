from presentation.correction_preview import detail_lines, summary_lines


def preview(table, verb, back, rest="", lines=detail_lines):
    number = len(table.timeline.steps) - back
    plan = table.session.plan(table.session.read(f"{verb} {number} {rest}"))
    return [line.text.strip() for line in lines(plan)]


def test_a_changed_note_is_shown(ambush):
    ambush.play("note Rain.")
    same = "Today's figures stay as they are."
    assert preview(ambush, "amend", 0, "note Snow.")[1:] == [
        same,
        "The log will read",
        "Note: Snow.",
    ]
    assert preview(ambush, "strike", 0)[1:] == ["The step leaves the log.", same]
    assert preview(ambush, "amend", 0, "note Rain.")[1:] == [
        "Nothing: the step is the same as before."
    ]


def test_a_pool_that_changed_under_called_out_successes_is_pointed_out(ambush):
    ambush.play("hurt thug1 1", "attack ada successes=3", "ok")
    assert preview(ambush, "amend", 2, "hurt thug1 4")[-2:] == [
        "Pools that changed",
        "Step 7: Thug 1 called out successes for 3 dice, and now has 2 dice.",
    ]


def test_squares_supplies_and_calls_are_compared_in_every_scene(ambush):
    ambush.play("map 5x5", "put ada A1", "Ada: use arrows", "call bo test dodge", "scene Roof")
    assert preview(ambush, "amend", 3, "put ada B2 face=east")[1:2] == [
        "Ada: square A1 facing north → B2 facing east"
    ]
    assert preview(ambush, "strike", 2)[1:] == ["Ada: “arrows” 2 → 3"]
    assert preview(ambush, "strike", 1)[1:] == ["[first scene] Calls waiting: Bo → –"]


def summary(table, verb, back, rest=""):
    return preview(table, verb, back, rest, summary_lines)


def test_those_who_fall_or_stand_come_first(ambush):
    ambush.play("hurt thug2 99", "hurt thug1 2")
    assert summary(ambush, "amend", 1, "hurt ada thug1 1") == [
        "Thug 2 now stands: wounds 12 → 0/12",
        "Ada: wounds 0 → 1/12, scratched",
        "Thug 1: wounds 2 → 3/12, scratched",
    ]
    assert summary(ambush, "insert", 0, "kill bo") == ["Bo now falls: wounds 0 → dead"]


def test_a_reaction_that_moves_or_goes_is_told_with_the_blow_still_open(ambush):
    ambush.play("attack ada successes=2", "react successes=0")
    *wounds, reaction, roll, _dice = summary(ambush, "amend", 1, "attack bo")
    assert [line.split(":")[0] for line in wounds] == ["Ada", "Bo"]
    assert wounds[1].endswith("(pending)")
    assert reaction == "Ada's reaction is now Bo's, with the same dice."
    assert "attacks Bo" in roll
    ambush.play("undo", "Ada: react successes=0")
    assert summary(ambush, "amend", 1, "attack bo")[-3] == "Ada's reaction is dropped."


def test_a_change_to_no_wound_has_no_summary(ambush):
    assert summary(ambush.play("note Rain."), "strike", 0) == []
