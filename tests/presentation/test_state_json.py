def test_a_volley_has_an_outcome_for_each_blow(ambush):
    json = ambush.play("thug1-2: attack ada successes=2/0").json
    close = {"distance": None, "range": None, "from": "front"}
    assert json["outcome"] == {"success": True, "quality": 2, "damage": 4, **close}
    assert json["outcomes"] == [
        {"who": "Thug 1", "target": "Ada", **json["outcome"]},
        {"who": "Thug 2", "target": "Ada", "success": False, "quality": 0, "damage": 0, **close},
    ]
    assert (json["fight"]["group"], json["rolls"][0]["dice"]) == ("Thug", ())


def test_targets_are_those_of_the_first_roll(ambush):
    json = ambush.play("thug1-2: attack ada bo successes=1/3").json
    assert {name: each["damage"] for name, each in json["outcome"]["targets"].items()} == {
        "Ada": 2,
        "Bo": 3,
    }
    assert len(json["outcomes"]) == 4


def test_calls_and_rolls_are_the_current_scenes(ambush):
    json = ambush.play("call players test dodge", "answer successes=1").json
    assert json["calls"] == [{"who": "Bo", "verb": "test"}]
    assert json["outcomes"] == [
        {"who": "Ada", "target": None, "success": True, "quality": 0, "damage": 0}
    ]
    json = ambush.play("scene Roof").json
    keys = ("scene", "fight", "calls", "outcomes", "outcome", "map")
    assert [json[key] for key in keys] == ["Roof", None, [], [], None, None]


def test_a_shot_on_the_map(ambush):
    ambush.play("map 2x8", "put ada A8", "put thug1 A1", "Ada: attack thug1 successes=0 force")
    assert ambush.json["map"] == {"width": 2, "height": 8, "rows": [".."] * 8, "entrance": None}
    assert [ambush.json["outcome"][key] for key in ("distance", "range", "from")] == [
        7,
        "medium",
        "back",
    ]
    assert [ambush["Ada"][key] for key in ("at", "facing", "supplies", "unloaded")] == [
        "A8",
        "north",
        {"arrows": 2},
        [],
    ]
