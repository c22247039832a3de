from presentation.correction_preview import plan_lines


def preview(table, verb, back, rest=""):
    number = len(table.timeline.steps) - back
    plan = table.session.plan(table.session.read(f"{verb} {number} {rest}"))
    return [line.text.strip() for line in plan_lines(plan, table.timeline.moment(number))]


def test_a_changed_note_is_shown(ambush):
    ambush.play("note Rain.")
    same = "Today's figures stay as they are."
    assert preview(ambush, "amend", 0, "note Snow.")[1:] == [
        "The log will read:",
        "Note: Snow.",
        same,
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
    assert preview(ambush, "amend", 3, "put ada B2 face=east")[1:] == [
        "Ada: square A1 facing north → B2 facing east"
    ]
    assert preview(ambush, "strike", 2)[1:] == ["Ada: “arrows” 2 → 3"]
    assert preview(ambush, "strike", 1)[1:] == ["[first scene] Calls waiting: Bo → –"]
