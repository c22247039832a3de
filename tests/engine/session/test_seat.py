import pytest

from engine.base.refusal import Refusal
from engine.session.seat import Seat
from engine.storage.campaign import Campaign

GM_LINES = ("undo", "ok", "import x", "secret x", "strike 1", "amend 1 note x", "tuer sb")
GM_OPTIONS = "diff=0 old=1 mod=0 free=1 bonus=1 dégâts=9 power=9 armour=0 force"


@pytest.fixture
def seat(demo):
    """Capucine's, on her turn."""
    demo.play("next")
    return Seat(Campaign.open(demo.path), "capu")


def refusal(seat, line):
    before = seat.campaign.path.read_bytes()
    with pytest.raises(Refusal) as caught:
        seat.play(line)
    assert seat.campaign.path.read_bytes() == before
    return caught.value.code


def test_a_seat_has_the_verbs_of_the_contract(seat):
    assert {verb.name for verb in seat.verbs} == {
        "test", "attack", "react", "defend", "walk", "feat", "abandon", "breathe", "stance",
        "exploit", "ask", "fold", "boost", "reroll", "give", "note", "next",
        "answer", "decline", "use", "reload", "roll", "face", "door", "march", "intend", "proceed",
        "withdraw", "hand", "take",
    }  # fmt: skip


@pytest.mark.parametrize(
    "line", ["test climb", "attack sbire1", "ask +light", "note hello", "next", "Capucine: give"]
)
def test_it_plays_its_own_character(seat, line):
    seat.play(line)
    assert seat.campaign.timeline.steps[-1].command.who == "Capucine"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *((line, "gm_verb") for line in GM_LINES),
        *((f"attack sbire1 {option}", "gm_figure") for option in GM_OPTIONS.split()),
        ("ask target=sbire1 win=death", "gm_figure"),
        ("Bastien: give", "other_character"),
        ("Bastien: note I resign", "other_character"),
        ("Sbire 1: next", "other_character"),
        ("attack guetteur1", "unknown_name"),
        ("attack tarasque", "unknown_name"),
    ],
)  # fmt: skip
def test_what_it_may_not_do(seat, line, code):
    assert refusal(seat, line) == code


def test_it_ends_only_its_own_turn(seat):
    seat.play("next")
    assert refusal(seat, "next") == "not_your_turn"


@pytest.mark.parametrize("line", ["next", "walk", "test climb", "ask", "attack sbire1"])
def test_it_lands_neither_its_own_attack_nor_anothers_roll(demo, seat, line):
    seat.play("attack sbire1")
    assert refusal(seat, line) == "attack_waiting"
    demo.play("ok", "Renaude: test fence force")
    assert refusal(seat, line) == "others_roll"
    demo.play("ok")
    seat.play(line)


def test_it_settles_its_own_test_and_asks_beside_anothers_question(demo, seat):
    seat.play("test climb")
    seat.play("walk")
    demo.play("Firmin: ask")
    seat.play("ask")
    assert len(seat.campaign.timeline.state.rolls) == 2


def test_a_house_rule_stops_it_typing_dice(demo, seat):
    seat.play("ask dice=6")
    demo.play("rule seats_type_dice=false")
    assert refusal(seat, "ask dice=6") == "typed_dice"


def test_it_names_copies_by_the_numbers_that_the_players_see(demo, seat):
    demo.play("add Guetteur x1")
    seat.play("attack guetteur1")
    assert seat.campaign.timeline.state.open_action.targets == ("Guetteur#2",)


def test_its_odds_say_nothing_of_the_target(seat):
    seen = seat.foresee(seat.read("attack renaude"))
    assert 0 < seen.success < 1
    assert seen.aims == ()
    seat.play("attack renaude")
    assert {offer.then.aims for offer in seat.offers()} == {()}


@pytest.mark.parametrize("name", ["Renaude", "nobody", ""])
def test_only_a_players_character_has_a_seat(demo, name):
    with pytest.raises(Refusal) as caught:
        Seat(demo.session.campaign, name)
    assert caught.value.facts["known"] == ["Aliénor", "Bastien", "Capucine", "Désiré", "Firmin"]


def test_a_seat_stays_with_its_character_through_a_renaming(table):
    table.play("new Ana player=yes", "new Anatole player=yes", "set Ana name=Ombre")
    assert Seat(table.session.campaign, "Ana").scope().sheet.name == "Ombre"
