"""The players' view, as objects and as JSON."""

from contextlib import suppress

import pytest

from engine.base.refusal import Refusal
from engine.model.rolls import Blow
from engine.model.sheet import Sheet
from engine.players.log import PublicLog
from engine.players.public import UNSEEN
from tests.engine.players.reading import audience, json_of, log_of
from tests.engine.scripts import run


def names(table):
    return [npc.name for npc in audience(table).view.npcs]


def test_the_players_json(fight):
    run(fight, "hide imp; hurt sentry 5; call ada sentry test parry; next")
    assert json_of(fight) == {
        "pot": 0,
        "scene": None,
        "stash": {},
        "clocks": [],
        "fight": {
            "kind": "fight",
            "sequence": 1,
            "active": None,
            "group": None,
            "order": ["Ada", "Sentry", "Céleste"],
        },
        "characters": {
            **{name: less_secrets(fight[name]) for name in ("Ada", "Bruno", "Céleste")},
            "Sentry": {"condition": "bloodied", "out": False},
        },
        "calls": [{"who": "Ada", "verb": "test"}],
        "map": None,
        "marks": [],
    }


def less_secrets(character):
    secrets = ("waiting", "alias", "archived")
    return {key: value for key, value in character.items() if key not in secrets}


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("hurt thug1 3", "bruised"),
        ("hurt thug1 6", "bloodied"),
        ("hurt thug1 7", "reeling"),
        ("hurt thug1 12", "out"),
        ("kill thug1", "dead"),
    ],
)
def test_an_enemys_wounds_are_one_word(table, line, shape):
    table.play("new Thug", "add Thug x1", line)
    assert [npc.shape for npc in audience(table).view.npcs] == [shape]


def test_an_npc_is_known_by_a_blank_sheet_and_its_public_states(fight):
    run(fight, 'set sentry supplies="bolts 6"; state sentry cursed; state sentry prone public=yes')
    view = audience(fight).view
    sentry = next(each for each in view.known.characters.values() if each.name == "Sentry")
    assert sentry.sheet == Sheet(name="Sentry", side="watch")
    assert json_of(fight)["characters"]["Sentry"]["states"] == ["prone"]
    assert "cursed" not in repr(view)


def test_an_id_tells_nothing_but_the_public_name(cast):
    run(cast, "add Sentry x1")
    first = audience(cast).view
    run(cast, "undo; add Sentry x2 hidden; set Imp name=Spy; set Spy name=Imp; add Sentry x1")
    assert audience(cast).view == first
    assert "Sentry" not in first.npcs[0].id


def test_a_copy_does_not_take_the_name_of_a_sheet_in_sight(cast):
    run(cast, 'new "Sentry 1"; add "Sentry 1"; add Sentry x2')
    assert names(cast) == ["Sentry 1", "Sentry 2", "Sentry 3"]
    assert len(json_of(cast)["characters"]) == 6


def test_nor_does_it_leave_a_gap_for_one_out_of_sight(cast):
    assert names(run(cast, 'new "Sentry 1"; add "Sentry 1" hidden; add Sentry x1')) == ["Sentry 1"]


def test_hiding_someone_already_seen_leaves_no_gap_and_no_trace(fight):
    run(fight, "add Troll x3; hurt troll2 16; hide troll2")
    assert names(fight)[-2:] == ["Troll 1", "Troll 2"]
    assert log_of(fight)[-1] == "Troll 1, Troll 2 join."
    assert log_of(run(fight, "reveal troll2"))[-2:] == [
        "Troll 1, Troll 2, Troll 3 join.",
        "Troll 3: out.",
    ]


@pytest.mark.parametrize(
    "script",
    [
        "hide troll; end",
        "troll: walk force; hide troll; remove troll",
        "hide troll; set troll name=Stranger; reveal stranger",
    ],
)
def test_someone_lined_up_in_sight_and_then_hidden_does_not_come_back(fight, script):
    run(fight, f"add Troll; {script}")
    assert "Troll" not in "".join(log_of(fight))
    assert len(PublicLog(fight.timeline).view_at(7).npcs) == 2


def test_a_hidden_player_still_sees_themselves(fight):
    run(fight, "hide ada")
    assert "Ada" not in json_of(fight)["characters"]
    assert audience(fight, "Ada").view.me.name == "Ada"
    assert audience(fight, "Ada").view.my_turn


@pytest.mark.parametrize(
    ("hidden", "group", "active"), [("sentry1", "Sentry", "Sentry 1"), ("sentry1-2", None, None)]
)
def test_a_groups_turn_shows_while_any_member_does(cast, hidden, group, active):
    fight = json_of(run(cast, f"add Sentry x2 group; fight; hide {hidden}"))["fight"]
    assert (fight["group"], fight["active"]) == (group, active)


def test_an_open_attack_says_nothing_of_armour(fight):
    view = audience(run(fight, "attack sentry")).view
    (roll,) = view.rolls
    assert roll.own.blows == (Blow(view.npcs[0].id),)


def test_the_blows_still_to_answer(fight):
    run(fight, "add Sentry x3 hidden; reveal sentry1")
    run(fight, "sentry1-3: attack ada successes=1/0/2 force")
    view = audience(fight, "Ada").view
    assert [(view.name(blow.who), blow.successes) for blow in view.blows] == [
        ("Sentry 1", 1),
        ("", 2),
    ]
    run(fight, "react successes=0")
    assert [blow.who for blow in audience(fight, "Ada").view.blows] == [UNSEEN]


def test_secret_rolls_are_not_counted_among_the_open_ones(fight):
    run(fight, "hide imp; call imp ada test shoot; Imp: answer; Ada: answer")
    (roll,) = audience(fight).view.rolls
    assert (roll.exchange, roll.own.exchange) == (0, 0)


def test_the_map_has_only_what_has_been_seen(fight):
    run(fight, "map 7x1 fog; paint D1 secret; put ada A1; put sentry C1; put imp F1")
    seen = json_of(fight)
    assert seen["map"]["rows"] == ["...#???"]
    assert seen["characters"]["Sentry"]["at"] == "C1"
    assert "Imp" not in seen["characters"]
    seen = json_of(run(fight, "put sentry G1"))
    assert seen["characters"]["Sentry"] == {
        "condition": "unhurt",
        "out": False,
        "at": None,
        "facing": None,
    }


def test_a_figure_keeps_its_footprint_but_not_its_size(fight):
    view = audience(run(fight, "map 6x6; add Troll at=C3")).view
    troll = next(each for each in view.known.characters.values() if each.name == "Troll")
    assert troll.sheet == Sheet(name="Troll", side="watch", footprint=2)


def test_someone_archived_is_in_no_view_whatever_they_intend(cast):
    run(cast, "Ada: intend next; archive ada")
    assert "Ada" not in json_of(cast)["characters"]
    assert cast["Ada"]["archived"]
    with suppress(Refusal):
        cast.play("Ada: intend breathe")
    assert "Ada" in json_of(run(cast, "add Ada"))["characters"]
