"""Damage, wound tracks and death."""

import pytest

from tests.engine.scripts import outcome, refusal, run


@pytest.mark.parametrize(
    ("sheet", "options", "damage"),
    [
        ("", "", 2 * (3 + 2 - 1 - 2)),
        *(("", f"from={side}", 2 * (3 + 2 - 1)) for side in ("left", "right", "back")),
        ("shield_side=left", "", 8),
        ("shield_side=left", "from=left", 4),
        ("shield_side=right", "from=right", 4),
        ("armour=9", "", 0),
        ("", "power=5", 8),
        ("", "armour=0", 6),
        ("", "talent=fence from=back", 4),
        ("", "talent=fence damage=4", 8),
        ("", "diff=2", 0),
    ],
)
def test_damage(cast, sheet, options, damage):
    run(cast, f"set Sentry move=4 {sheet}; Ada: attack Sentry {options} dice=12566")
    assert outcome(cast)[::2] == (True, damage)
    assert cast["Sentry"]["wounds"] == 0
    assert cast.play("ok")["Sentry"]["wounds"] == damage


@pytest.mark.parametrize(
    ("who", "penalties"),
    [("Imp", "00112233"), ("Ada", "000111222333"), ("Troll", "0000111122223333")],
)
def test_each_level_has_size_or_boxes_boxes(cast, who, penalties):
    for penalty in penalties:
        assert not cast[who]["out"]
        assert cast.play(f"hurt {who} 1")[who]["wound_penalty"] == int(penalty)
    assert cast[who]["out"] and not cast[who]["dead"]


def test_surplus_damage_is_dropped_and_healing_clears_the_worst_first(cast):
    run(cast, "hurt Ada Imp 50; heal Ada 3; heal Imp 50")
    assert (cast["Ada"]["wounds"], cast["Ada"]["wound_penalty"]) == (9, 2)
    assert cast["Imp"]["wounds"] == 0


@pytest.mark.parametrize("line", ["test fence", "attack Imp", "react", "walk", "feat rise"])
def test_someone_who_is_out_does_nothing(cast, line):
    assert refusal(cast, f"hurt Ada 12; Ada: {line}") == "out"


def test_death_ticks_every_box_for_good(cast):
    ada = cast.play("kill Ada")["Ada"]
    assert (ada["wounds"], ada["out"], ada["dead"]) == (12, True, True)
    assert refusal(cast, "heal Ada 1") == refusal(cast, "Ada: ask") == "dead"
    assert run(cast, "sleep; set Ada boxes=9")["Ada"]["out"]


def test_the_wound_levels_are_a_house_rule(cast):
    run(cast, 'hurt Ada 4; rule wound_levels="bruised 1, broken 4"')
    assert (cast["Ada"]["wound_penalty"], cast["Ada"]["out"]) == (4, False)
    assert cast.play("hurt Ada 9")["Ada"]["wounds"] == 6
    assert cast.timeline.state_at(2).track("Ada").penalty == 1


def test_wounds_last_between_fights_but_for_copies(cast):
    run(cast, "add Ada; add Imp x1; fight; hurt Ada imp1 2; end; add Imp x1")
    assert (cast["Ada"]["wounds"], cast["Imp 1"]["wounds"]) == (2, 0)
