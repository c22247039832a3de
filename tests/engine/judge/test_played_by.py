"""A character that another's seat also plays."""

import pytest

from engine.importers.roster import read_pasted
from engine.queries.party import played_from
from tests.engine.scripts import refusal, run


@pytest.fixture
def dog(cast):
    return run(cast, "new Rex played_by=bru HAR=3")


def test_it_is_a_players_and_on_that_characters_side(dog):
    assert (dog["Rex"]["played_by"], dog.state.characters["Rex"].sheet.player) == ("Bruno", True)
    assert run(dog, "add players").state.sides == {"crew": ["Ada", "Bruno", "Céleste", "Rex"]}


@pytest.mark.parametrize(
    ("script", "side"),
    [
        ("set Bruno side=rebels", "rebels"),
        ("add Bruno side=rebels", "rebels"),
        ("add Bruno side=rebels; remove Bruno", "crew"),
        ("set Rex side=pack; set Bruno side=rebels", "pack"),
        ('set Rex played_by=""', "players"),
        ("set Rex player=no", "foes"),
    ],
)
def test_its_side_follows_unless_it_is_given_one(dog, script, side):
    assert run(dog, script).state.characters["Rex"].side == side


def test_it_follows_a_new_name_and_whoever_stands_in_for_its_player(dog):
    run(dog, "set Bruno name=Brun; set Brun played_by=Ada")
    assert dog["Rex"]["played_by"] == "Brun"
    assert played_from(dog.state, "Ada") == ["Ada", "Bruno", "Rex"]
    assert played_from(run(dog, "archive Rex").state, "Bruno") == ["Bruno"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("set Rex played_by=Kevin", "no_such_player"),
        ("set Rex played_by=Troll", "no_such_player"),
        ("set Rex played_by=Rex", "played_in_a_circle"),
        ("set Bruno played_by=Rex", "played_in_a_circle"),
    ],
)
def test_it_needs_another_players_character(dog, line, code):
    assert refusal(dog, line) == code


def test_a_roster_may_list_the_dog_first(table):
    path = table.path.with_name("party.csv")
    path.write_text("Name,PC,Side,Played by\nRex,no,,ida\nIda,yes,crew,\n", "utf-8")
    rex = table.play(f"import {path}").state.characters["Rex"]
    assert (rex.played_by, rex.side, rex.sheet.played_by) == ("Ida", "crew", "Ida")


def test_on_a_forum_a_real_player_goes_to_the_notes():
    ida, rex = read_pasted("Nom : Ida\nJouée par : Kevin\n\nNom : Rex\nJoué par : Ida").sheets
    assert (ida.played_by, ida.notes, rex.played_by) == ("", "Jouée par : Kevin", "Ida")


def test_it_follows_a_name_that_a_correction_mends(table):
    run(table, "new Odon PC=yes; new Rex played_by=Odon; amend 1 new Ulric PC=yes")
    assert table["Rex"]["played_by"] == "Ulric"


def test_it_stays_with_the_party_when_its_player_is_made_an_npc(dog):
    run(dog, "add Rex x1; set Bruno player=no side=watch")
    for who in ("Rex", "Rex#1"):
        rex = dog.state.characters[who]
        assert (rex.played_by, rex.sheet.played_by) == (None, "")
        assert (rex.side, rex.sheet.player) == ("crew", True)


def test_its_copies_have_its_player_and_its_side_at_once(dog):
    assert run(dog, "add Rex x2")["Rex 2"]["played_by"] == "Bruno"
    assert dog.state.sides == {"crew": ["Rex#1", "Rex#2"]}


@pytest.mark.parametrize("script", ["", "add Kim", "add Kim; fight; flee Kim"])
def test_it_is_with_the_party_though_its_player_has_no_side_and_is_away(cast, script):
    run(cast, f"new Kim player=yes; new Rex played_by=Kim; add Rex; add Ada; {script}")
    assert list(cast.state.sides) == ["crew"]
