from fractions import Fraction

from engine.analysis.recap import recap


def ended(table):
    table.play("end")
    found = recap(table.timeline, len(table.timeline.steps))
    return {tally.name: tally for tally in found.tallies}


def test_damage_aubaines_and_luck(table):
    table.play(
        'new Ada player=yes traits="Bold | Rash" aubaines=1 hargne=2 adresse=3',
        'set Ada talents="hit (HAR) 1" weapons="club (hit 0)"',
        "new Rat",
        "hurt Ada 1",  # Before the fight, so not counted.
        "heal Ada 1",
        "add Ada",
        "add Rat x2",
        "fight",
        "attack rat1 dice=16",
        "boost bold",
        "ask - risk=2 dice=16",
        "remove rat1",
        "tempt rash",
        "fold",
    )
    tallies = ended(table)
    ada = tallies["Ada"]
    assert (ada.dealt, ada.taken, ada.earned, ada.spent) == (6, 2, 3, 1)
    assert (tallies["Rat 1"].taken, tallies["Rat 2"].taken) == (6, 0)
    # Each die is a 1 one time in six, and a double 2 merges. A bought success is not luck.
    assert (ada.successes.got, ada.successes.expected) == (1, Fraction(2, 6) + Fraction(1, 36))
    assert (ada.yeses.got, ada.yeses.expected) == (0, Fraction(1, 4))


def test_only_the_end_of_a_fight_has_one(table):
    table.play("new Ada", "add Ada", "end")
    assert [recap(table.timeline, number) for number in range(4)] == [None] * 4


def test_those_who_wait_are_left_out_until_they_wake(cast):
    cast.play("add Ada", "add Imp waiting", "add Troll waiting", "fight", "wake Imp", "hurt Imp 2")
    cast.play("yield Imp")
    assert {name: tally.taken for name, tally in ended(cast).items()} == {"Ada": 0, "Imp": 2}


def test_a_clock_made_again_under_its_name_has_its_own_line(cast):
    cast.play("clock Gate 4", "add Ada", "contest", "tick Gate +2", "clock Gate off")
    cast.play("clock Gate 9", "tick Gate", "end")
    clocks = recap(cast.timeline, len(cast.timeline.steps)).clocks
    assert [(each.clock.size, each.moves) for each in clocks] == [(4, {None: 2}), (9, {None: 1})]
