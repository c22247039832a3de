import pytest

from engine.base.refusal import Rule
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.options import PRESSING, options, together
from engine.options.hindrances import Hindrance
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from engine.tactics import propose
from presentation.options import option_label, option_note, option_odds

FIGHTER = 'talents="hit (HAR) 3" defence=hit boxes=20'
ARMS = (
    "crossbow (hit 3 ranged uses=bolts) | knife (hit 1) | firepot (hit 2 radius=1)"
    " | net (hit 0 radius=2)"
)


@pytest.fixture
def yard(table):
    """Ada has the turn on B2, two squares from an open door and four from a thug."""
    return table.play(
        f'new Ada player=yes {FIGHTER} hargne=4 weapons="{ARMS}" supplies="bolts 1" traits=Bold',
        f'new Thug {FIGHTER} hargne=1 weapons="club (hit 1)"',
        "map 9x6",
        "paint C1 open",
        "add Ada at=B2",
        "add Thug x1 at=F2",
        "fight",
    )


def ask(table, square=None, name="Ada"):
    seat = Seat(table.session.campaign, name)
    at = square and Square(ord(square[0]) - ord("A"), int(square[1:]) - 1)
    return options(seat, seat.who, at, occasions=PRESSING), seat.view.known


def labels(table, square=None):
    found, known = ask(table, square)
    return [option_label(option, known) for option in found.offered()]


def reasons(table, square=None):
    return [refusal.code for refusal in ask(table, square)[0].reasons()]


def test_a_turn_offers_the_best_blow_first_with_its_odds_and_its_end_last(yard):
    found, known = ask(yard)
    first = found.offered()[0]
    assert 0 < first.prospect.success < 1
    assert option_note(first, known)
    assert found.offered()[-1].command.verb == "next"
    assert not found.reasons()


def test_an_empty_crossbow_leaves_closing_in_and_then_the_knife(yard):
    yard.play("Ada: use bolts")
    assert "Close in on Thug 1" in labels(yard) or ask(yard)[0].offered()[0].way
    assert reasons(yard) == [Hindrance.NO_SHOT]
    yard.play("put Ada E2")
    attacks = [o.command for o in ask(yard)[0].offered() if o.command.verb == "attack"]
    assert "knife" in [attack.weapon for attack in attacks]


def test_someone_taking_a_breather_is_told_so(yard):
    yard.play("Ada: use bolts", "breathe")
    assert labels(yard) == ["End my turn"]
    assert reasons(yard) == [Rule.BREATHING, Hindrance.NO_SHOT]


def test_with_no_dice_and_foes_adjacent_the_cause_is_the_dice(yard):
    yard.play("put Ada E2", "add Thug x1 at=E3", *["walk"] * 4)
    assert "attack" not in ask(yard)[0].verbs
    assert reasons(yard) == [Hindrance.NO_DICE_LEFT]
    assert together.closing_in(yard.session, ["Ada"], None).refusal.code is Hindrance.NO_DICE_LEFT


def test_a_walled_in_foe_is_the_cause_when_the_dice_are_there(yard):
    yard.play("paint C1:C6 wall")
    refusal = together.closing_in(yard.session, ["Ada"], None).refusal
    assert refusal.code is Hindrance.NO_WAY_TO_A_FOE


def test_an_open_door_offers_the_walk_the_door_and_every_area_weapon(yard):
    yard.play("put Ada B1")
    assert labels(yard, "C1") == ["Walk to C1", "Shut the door (C1)", "Firepot", "Net"]


def test_a_foe_offers_every_area_weapon_with_the_squares_that_it_covers(yard):
    assert labels(yard, "F2") == ["Attack Thug 1", "Firepot", "Net"]
    assert [bool(option.area) for option in ask(yard, "F2")[0].offered()] == [False, True, True]


def test_a_far_door_offers_the_way_to_it(yard):
    yard.play("paint I6 door")
    walk = ask(yard, "I6")[0].offered()[0]
    assert (walk.command.verb, walk.way[0], len(walk.way) > 2) == ("walk", Square(1, 1), True)


def test_out_of_turn_a_stance_is_for_now_and_a_walk_for_later(yard):
    yard.play("next")
    seat = Seat(yard.session.campaign, "Ada")
    verbs = options(seat, seat.who).verbs
    assert "stance" in verbs
    assert "walk" not in verbs
    walk = ask(yard, "B3")[0].offered()[0]
    assert walk.played == cmd.Intend(who=seat.who, command=walk.command)
    assert Rule.TOO_FAR in reasons(yard, "I6")


def test_several_blows_can_be_answered_together_or_the_first_alone(yard):
    yard.play("put Ada E2", "add Thug x1 at=E3", "thug1 thug2: attack ada force successes=1/1")
    first = yard.state.name(yard.state.rolls[0].who)
    assert labels(yard) == ["React to them all", f"React to {first} only", "Defend with a question"]


def test_a_blow_that_misses_its_difficulty_needs_no_answer(yard):
    yard.play("put Ada E2", "next", "attack ada diff=2 successes=1")
    assert not ask(yard)[0].offered("blow")


def test_one_key_the_phone_and_go_answer_a_blow_alike(yard):
    yard.play('set Ada defence=""', "put Ada E2", "next", "attack ada successes=1")
    verbs = {
        together.every_answer(yard.state).verb,
        ask(yard)[0].offered("blow")[0].command.verb,
        propose(yard.state, force=True).commands[0].verb,
    }
    assert verbs == {"defend"}


def test_a_plan_goes_on_from_where_its_walks_end(yard):
    yard.play("Ada: use bolts", "put thug1 I2", "next")
    assert labels(yard, "I2")[0] == "Close in on Thug 1"
    assert labels(yard, "H2")[:1] != ["Walk to H2"]
    walk = ask(yard.play("Ada: intend walk E2"), "H2")[0].offered()[0]
    assert [str(square) for square in walk.way] == ["E2", "F2", "G2", "H2"]


def test_where_a_plan_ends_offers_to_face_and_no_walk_of_no_squares(yard):
    yard.play("next", "Ada: intend walk D2")
    offered = ask(yard, "D2")[0].offered()
    assert [(option.command.verb, option.later) for option in offered] == [("face", True)] * 4


def test_a_prepared_blow_is_offered_once(yard):
    yard.play("next", "Ada: intend attack thug1 with=crossbow", "next")
    found = ask(yard)[0]
    shots = [o for o in found.offered() if getattr(o.deed, "weapon", "") == "crossbow"]
    assert [option.command.verb for option in shots] == ["proceed"]
    assert "attack" in found.verbs


def test_an_area_that_catches_nobody_has_no_odds(yard):
    def odds(square):
        return [option_odds(option) for option in ask(yard, square)[0].offered() if option.area]

    assert odds("B6") == [None, None]
    assert all(odds("F3"))


def test_the_best_option_does_not_undo_the_last_one(yard):
    arms = "firepot (hit 3 ranged radius=2) | knife (hit 0)"
    yard.play(f'set Ada weapons="{arms}" hargne=6', "put Ada E2")
    yard.play(f"new Bo player=yes {FIGHTER} hargne=1", "add Bo at=G2")
    seat = Seat(yard.session.campaign, "Ada")
    away = ask(yard)[0].offered()[0]
    assert away.move.parts[0].deed == "withdraw"
    seat.submit(Declare(away.played))
    assert labels(yard)[:2] == ["End my turn", "Close in on Thug 1"]


def test_a_foe_who_can_be_reached_is_closed_in_on_when_the_nearest_cannot(yard):
    yard.play('set Ada weapons="knife (hit 1)" tactic=hold', "put thug1 A4", "add Thug x1 at=I2")
    yard.play("paint B3:B6 wall", "paint A3 wall", "put Ada C4")
    assert labels(yard)[0] == "Close in on Thug 2"
    assert not reasons(yard)
