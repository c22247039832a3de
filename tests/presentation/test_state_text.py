from presentation.state_text import standing_lines


def test_groups_calls_supplies_and_other_scenes(ambush):
    ambush.play("kill thug1", "call ada tempt rash", "scene Roof", "send bo", "scene")
    heads = [line.partition(":")[0] for line in standing_lines(ambush.state, {})]
    assert heads == [
        "Alley · sequence 1 · Thug's turn",
        "Initiative",
        "> Thug (group, 3 of 4 standing)",
        *(f"    Thug {number}" for number in range(1, 5)),
        *("  Ada", "Calls waiting", "  Ada", "Elsewhere", "  Bo", "Not lined up", "  Thug", "Pot"),
    ]
    lines = standing_lines(ambush.state, {})
    assert lines[7].endswith("arrows 3/3")
    assert lines[9:11] == ["  Ada: a temptation (Rash)", "Elsewhere: Roof"]


def test_someone_with_no_attitudes_shows_their_traits(table):
    table.play('new Odon player=yes traits="Sly | Tall"')
    assert standing_lines(table.state, {})[1:3] == [
        "Characters",
        "  Odon: wounds 0/12; aubaines 0; traits Sly, Tall",
    ]
