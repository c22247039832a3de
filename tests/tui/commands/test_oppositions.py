from fractions import Fraction
from itertools import product

import pytest

from engine.model.requests import Declare
from engine.options import options
from engine.session.seat import Seat
from presentation.base.i18n import speak
from tests.pilot import at_seat, at_table
from tests.table import Table

TALKER = (
    'hargne=2 elegance=2 stance=hargne talents="hit (HAR) 3 | bluff (ELE) 3" mastery=hit'
    ' weapons="club (hit 1)"'
)


@pytest.fixture
def gate(table):
    return table.play(
        f"new Ada player=yes {TALKER} traits=Sly trades.scout=2",
        f"new Guard {TALKER} move=1",
        "add Ada",
        "add Guard",
    )


def debate(table, size=3):
    table.play(f"clock Gate {size}", "contest")
    return table if table.state.active == "Ada" else table.play("next")


@pytest.mark.parametrize(("language", "word"), [("en", "cont"), ("fr", "opp")])
async def test_a_contest_with_a_new_clock_starts_in_eight_keys(gate, language, word):
    speak(language)
    async with at_table(gate) as gm:
        await gm.type("p" + word, "enter")
        await gm.type("Gate", "enter", "enter")
        assert gm.keys_pressed - len("Gate") <= 8
    assert gate.state.in_contest
    assert gate.json["clocks"] == [{"name": "Gate", "filled": 0, "size": 6, "hidden": False}]


async def test_in_a_contest_the_footer_offers_a_test_and_no_attack(gate):
    async with at_table(debate(gate)) as gm:
        assert "t Test" in gm.lines[-1]
        assert "Attack" not in gm.lines[-1]


@pytest.mark.parametrize("keys", [("t", "enter"), ("A",)])
async def test_the_last_test_is_repeated_in_two_keys_at_most(gate, keys):
    debate(gate, 9).play("test bluff target=guard fills=gate diff=2 successes=0")
    async with at_table(gate) as gm:
        await gm.press(*keys)
    first, second = (step.command for step in gate.timeline.steps[-2:])
    assert first == second


async def test_the_form_offers_the_clock_with_the_odds_either_way(gate):
    async with at_table(debate(gate)) as gm:
        await gm.press("t")
        assert ": test bluff target=Guard fills=Gate" in gm.text
        assert "% to fill" in gm.row("Unopposed:")
        assert "to succeed" in gm.row("reacts:")


async def test_choosing_to_empty_a_clock_stops_filling_it(gate):
    async with at_table(debate(gate).play("tick gate")) as gm:
        await gm.press("t", "down", "down", "down", "g")
        assert ": test bluff target=Guard empties=Gate" in gm.text


async def test_a_question_remembers_its_clock_in_wastburg(table):
    table.play("rule game=wastburg", "new Ada player=yes traits=Sly", "clock Riot 3")
    table.play("Ada: ask fills=riot dice=4", "ok")
    async with at_table(table) as gm:
        await gm.press("q")
        assert "17% to fill “Riot”" in gm.text
        await gm.press("enter")
    assert table.state.rolls[0].push.clock == "Riot"


async def test_a_seat_is_never_reminded_of_a_hidden_clock(gate):
    debate(gate).play("clock Alarm 4 hidden", "test bluff fills=alarm successes=0", "ok")
    async with at_seat(Table(gate.path), "Ada") as ada:
        await ada.press("t")
        assert "Alarm" not in ada.text
        assert "Gate" in ada.text


def chance_of_filling(table, lines):
    """By playing every way that the dice can fall."""
    full = 0
    for each in lines:
        table.play(*each, "ok")
        full += table.state.clocks["Gate"].full
        table.play(f"undo {len(each) + 1}")
    return Fraction(full, len(lines))


def faces(count):
    return ["".join(each) for each in product("123456", repeat=count)]


def test_the_chance_of_filling_a_clock_is_exact(gate):
    debate(gate, 2)
    test = "test bluff target=guard fills=gate"
    seen = gate.session.foresee(gate.session.read(test))
    assert seen.clock.completes == chance_of_filling(gate, [[f"{test} dice={d}"] for d in faces(2)])
    ask = "Ada: ask +sly fills=gate"
    gate.play("clock Gate off", "clock Gate 3")
    asked = gate.session.foresee(gate.session.read(ask))
    assert asked.clock.completes == Fraction(1, 36)
    assert asked.clock.completes == chance_of_filling(gate, [[f"{ask} dice={d}"] for d in faces(2)])


def test_the_odds_of_an_opposed_test_count_the_targets_dice(gate):
    debate(gate, 2)
    declare = gate.session.read("test bluff target=guard fills=gate")
    assert isinstance(declare, Declare)
    seen = gate.session.foresee(declare)
    # At rank 3 half the faces succeed alone, so two successes against none fill it.
    both = seen.clock.completes
    assert seen.resisted.clock.completes == both * (1 - seen.success)
    assert 0 < seen.resisted.success < seen.success


@pytest.mark.parametrize(
    ("talent", "offered"),
    [
        ("bluff", [("react", False), ("defend", True)]),
        ("glare", [("defend", True), ("react", True)]),
    ],
)
def test_a_seat_answers_an_opposed_test_with_its_talent_or_chooses_one(gate, talent, offered):
    debate(gate).play("next", f"test {talent} att=hargne target=ada successes=2")
    seat = Seat(gate.session.campaign, "Ada")
    found = options(seat, seat.who, occasions=["blow"]).offered()
    assert [(option.command.verb, option.opens) for option in found] == offered


async def test_a_seats_reaction_to_an_opposed_test_is_with_the_same_talent(gate):
    debate(gate).play("next", "test bluff target=ada successes=2")
    async with at_seat(Table(gate.path), "Ada") as ada:
        await ada.press("r", "enter")
    gate.session.refresh()
    assert [roll.talent for roll in gate.state.rolls] == ["bluff", "bluff"]


async def test_a_contest_offers_no_attack_and_no_answer_to_a_test_that_failed(gate):
    async with at_table(debate(gate).play("test bluff target=guard successes=0")) as gm:
        assert "t Test" in gm.lines[-1] and "Attack" not in gm.lines[-1]
        assert "lets the target answer" not in gm.text
        await gm.press("enter")
        assert "F End contest" in gm.lines[-1]


async def test_whoever_plays_by_questions_is_told_to_ask_one(table):
    table.play("rule game=wastburg", "new Ada player=yes traits=Sly", "add Ada", "contest")
    async with at_table(table) as gm:
        assert "[q] asks a question; [n] ends the turn, and [F] the contest." in gm.text
        assert "F End contest" in gm.lines[-1]


async def test_a_talent_that_a_foe_fights_with_is_not_offered_first(gate):
    gate.play('set Ada talents="hit (HAR) 3 | block (DIS) 4 | glare (HAR) 1"')
    gate.play('set Guard talents+="block (DIS) 2" defence=block')
    async with at_table(debate(gate)) as gm:
        await gm.press("t")
        assert ": test glare" in gm.text


@pytest.mark.parametrize(("way", "back"), [("fills", "empties"), ("empties", "fills")])
async def test_a_first_roll_pushes_as_an_ally_does_and_against_a_foe(gate, way, back):
    gate.play("new Bo player=yes traits=Quick", "add Bo", "clock Lead 6", "tick lead +3")
    debate(gate).play(f"test bluff {way}=lead successes=1", "next")
    async with at_table(gate) as gm:
        await gm.press("t")
        assert f"{back}=Lead" in gm.row(": test")
        await gm.press("escape", "n", "q")
        assert f": Bo: ask {way}=Lead" in gm.text


async def test_an_older_clock_is_not_filled_once_the_contests_own_is_full(gate):
    debate(gate.play("clock Doom 8")).play("tick gate +3")
    async with at_table(gate) as gm:
        await gm.press("t")
        assert "fills" not in gm.row(": test")


async def test_a_new_contest_does_not_repeat_a_test_of_the_last(gate):
    debate(gate, 9).play("test bluff fills=gate successes=1", "end keep", "clock Lead 6", "contest")
    if gate.state.active != "Ada":
        gate.play("next")
    async with at_table(gate) as gm:
        await gm.press("A")
        assert "fills=Lead" in gm.row(": test")
        await gm.press("escape", ":", *"contest", "enter")
        assert "A contest is under way." in gm.text
