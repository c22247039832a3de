"""A seat also plays whoever is `played_by` its character, and nobody else."""

import pytest

from engine.base.refusal import Refusal
from engine.session.seat import Seat, seat_names
from presentation.refusals.describe import describe
from tests.engine.scripts import run


@pytest.fixture
def seat(cast):
    run(cast, "new Dog like=Imp played_by=Ada; add players; add Sentry x1")
    return Seat(cast.session.campaign, "Ada")


def last_actor(table):
    return table.timeline.steps[-1].command.actor


def test_it_lists_its_own_character_first(seat):
    assert [name for _who, name in seat.characters] == ["Ada", "Dog"]


def test_it_puts_the_others_name_before_the_colon(cast, seat):
    seat.play("dog: note Woof.")
    assert (last_actor(cast), cast.timeline.steps[-1].seated) == ("Dog", True)
    seat.play("note Hush.")
    assert last_actor(cast) == "Ada"


def test_a_refusal_names_everyone_whom_it_plays(seat):
    with pytest.raises(Refusal) as caught:
        seat.play("bruno: note Hush.")
    assert describe(caught.value, public=True) == "This seat plays only Ada, Dog."


def test_the_other_is_played_from_their_own_scene(cast, seat):
    run(cast, "scene Yard; send dog; add Troll; scene")
    seat.play("dog: attack troll")
    assert cast.state.within("Yard").rolls[0].targets == ("Troll",)
    with pytest.raises(Refusal):
        seat.play("attack troll")


def test_a_phone_switches_to_the_other_and_back(seat):
    (ada, _), (dog, _) = seat.characters
    assert seat.as_(dog).view.me.name == "Dog"
    assert seat.as_(dog).as_(ada) is seat


def test_a_tap_is_played_once_whoever_it_was_for(seat):
    assert seat.play_once("tap", lambda: seat.read("dog: note Woof."))
    assert not seat.play_once("tap", lambda: seat.read("dog: note Woof."))


@pytest.mark.parametrize(("name", "line"), [("Ada", "bruno: note a"), ("Dog", "ada: note a")])
def test_it_plays_nobody_else(cast, seat, name, line):
    with pytest.raises(Refusal, match="other_character"):
        Seat(cast.session.campaign, name).play(line)


@pytest.mark.parametrize("script", ["set Dog played_by=Bruno", "archive dog", "archive ada"])
def test_nor_anyone_once_the_gm_has_taken_them_away(cast, seat, script):
    dog = seat.as_(seat.characters[1][0])
    run(cast, script)
    assert dog.who is None
    with pytest.raises(Refusal):
        dog.play("note Woof.")


def test_the_archived_have_no_seat(cast, seat):
    assert "Bruno" not in seat_names(run(cast, "archive bruno").session.campaign)


def test_a_seat_may_not_insert(seat):
    with pytest.raises(Refusal, match="gm_verb"):
        seat.play("insert 1 note Early.")


def test_a_refusal_names_the_first_of_two_foes_out_of_sight(cast):
    run(cast, "map 9x1 fog; paint E1 door; add Ada at=A1; add Imp x2 at=G1; door E1; door E1")
    seat = Seat(cast.session.campaign, "Ada")
    for first, second in (("Imp 1", "Imp 2"), ("Imp 2", "Imp 1")):
        with pytest.raises(Refusal, match="nobody_sees") as refused:
            seat.play(f'attack "{first}" "{second}" with=short')
        assert refused.value.facts["who"] == first


@pytest.mark.parametrize(
    ("script", "name", "who"),
    [("add Dog x1", "Dog 1", "Dog#1"), ("set Sentry1 played_by=Ada", "Sentry 1", "Sentry#1")],
)
def test_it_plays_a_copy_for_as_long_as_that_lasts(cast, seat, script, name, who):
    run(cast, script)
    assert [each for _who, each in seat.characters] == ["Ada", "Dog", name]
    seat.play(f"{name}: test swim att=hargne")
    assert last_actor(cast) == who
    run(cast, "end")
    assert [each for _who, each in seat.characters] == ["Ada", "Dog"]
