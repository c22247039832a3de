"""A command from a screen that is behind is refused only if its meaning has changed."""

import pytest

from engine.base.refusal import Refusal
from engine.session.gm import GmSession
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from tests.engine.scripts import run


def behind(table, seat=None):
    """A session with a screen of its own, which `table` will get ahead of."""
    campaign = Campaign.open(table.path)
    return Seat(campaign, seat) if seat else GmSession(campaign, seed=2)


def played_late(session, line, meanwhile):
    """Whether `line` is played, if it was typed before `meanwhile` happened."""
    meant = session.meaning(session.read(line))
    meanwhile()
    try:
        session.play(line, meant=meant)
    except Refusal as refusal:
        assert refusal.code == "stale"
        return False
    return True


def test_two_seats_writing_notes_hold_up_nothing(fight):
    gm, seats = behind(fight), [behind(fight, "Ada"), behind(fight, "Bruno")]
    for line in ("attack imp", "exploit die", "react", "next", "hurt ada 1", "walk", "strike 7"):
        assert played_late(gm, line, lambda: [seat.play("note Hm.") for seat in seats]), line


@pytest.mark.parametrize(
    ("line", "meanwhile", "played"),
    [
        ("attack sentry", "next", False),
        ("attack sentry", "state ada dazed mod=-1", False),
        ("attack sentry", "Céleste: ask", False),
        ("attack sentry", "hurt imp 1; secret a", True),
        ("attack watch", "add Troll", False),
        ("next", "next", False),
        ("next", "attack imp", False),
        ("next", "walk", True),
        ("hurt ada 1", "next", True),
        ("add Troll", "scene Roof", False),
        ("undo", "note a", False),
        ("strike 5", "note a", True),
        ("strike 5", "strike 3 force", False),
    ],
)
def test_the_gms_commands(fight, line, meanwhile, played):
    if line.startswith("strike"):
        line += " force"
    assert played_late(behind(fight), line, lambda: run(fight, meanwhile)) is played


@pytest.mark.parametrize(
    ("before", "line", "meanwhile", "played"),
    [
        ("", "next", "secret a; add Troll hidden", True),
        ("", "next", "next; next; next; next", False),
        ("add Troll x2", "attack troll1", "hide troll1", False),
        ("next; attack ada successes=2", "react", "attack ada successes=1", False),
        ("call ada test fence", "answer", "decline; call ada test punch", False),
        ("call ada bruno test fence att=hargne", "answer", "Bruno: answer", True),
        ("next; imp sentry: attack ada bruno spread force", "react", "Bruno: react", True),
    ],
)
def test_a_seats_commands(fight, before, line, meanwhile, played):
    seat = behind(run(fight, f"add Bruno; {before}" if "bruno" in before else before), "Ada")
    assert played_late(seat, line, lambda: run(fight, meanwhile)) is played


def test_a_second_tap_does_not_spend_twice(fight):
    seat = behind(run(fight, "rule spends_per_roll=2; ask dice=1"), "Ada")
    assert not played_late(seat, "boost stubborn", lambda: fight.play("boost bold"))


def test_dice_and_force_are_no_part_of_the_meaning(fight):
    gm = fight.session
    lines = ("Imp: attack ada", "Imp: attack ada force", "Imp: attack ada successes=1")
    assert len({gm.meaning(gm.read(line)) for line in lines}) == 1


def test_a_previewed_correction_is_saved_with_its_dice_while_seats_write(fight):
    gm, seat = behind(run(fight, "attack imp; ok")), behind(fight, "Bruno")
    request = gm.read("amend 7 attack imp free=3")
    plan = gm.plan(request)
    seat.play("note Hm.")
    gm.refresh()
    assert gm.plan(request).added == plan.added
    assert len(plan.added[7]) == 3
    seat.play("note Well?")
    assert list(gm.correct(request, plan).changes) == plan.changes
    assert gm.timeline.steps[-1].command.text == "Well?"


def test_but_not_once_it_would_change_something_else(fight):
    gm = behind(run(fight, "hurt ada 1"))
    request = gm.read("amend 7 hurt ada 5")
    plan = gm.plan(request)
    behind(fight, "Ada").play("test fence")
    with pytest.raises(Refusal) as caught:
        gm.correct(request, plan)
    assert caught.value.code == "stale"
    assert len(gm.correct(request, gm.plan(request)).changes) == 2


def test_nor_once_another_step_has_its_number(table):
    gm = behind(table.play("note a", "note b", "note c"))
    request = gm.read("amend 2 note b!")
    plan = gm.plan(request)
    table.play("strike 1")
    with pytest.raises(Refusal) as caught:
        gm.correct(request, plan)
    assert caught.value.code == "stale"


@pytest.mark.parametrize(
    ("line", "meanwhile", "played"),
    [
        ("door E1", "door E1", False),
        ("door E1 open", "note a", True),
        ("march C3", "put bruno B3", True),
        ("march C3", "kill bruno", False),
        ("Ada: attack at=C3 radius=1 with=short", "put imp C2", True),
        ("Ada: attack at=C3 radius=1 with=short", "put bruno B3", False),
        ("Ada: proceed", "Ada: intend next", True),
        ("Ada: proceed", "Ada: intend; Ada: intend face west", False),
    ],
)
def test_the_commands_of_a_place(cast, line, meanwhile, played):
    run(cast, "map 6x3; paint E1 door; add Ada at=A1; add Bruno at=A2; add Imp at=C3")
    run(cast, "Ada: intend face south")
    assert played_late(behind(cast), line, lambda: run(cast, meanwhile)) is played
