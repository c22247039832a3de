"""Live odds against every throw, played through the real judge."""

from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve

from engine.analysis.chances import HarmOdds, Slow, offers, prospect
from engine.base.refusal import Refusal
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.map import Grid
from engine.model.rolls import Factor
from engine.queries.exchange import outcomes
from engine.rules.geometry.squares import Square
from tests.skirmish import HERO, TALKER, THUG, fighter, fighting, lined_up, play

START = play(fighting(HERO, THUG, TALKER), cmd.Grant(change=1))
STRIKE = cmd.Attack(who="Hero", targets=("Thug",))
SWEEP = cmd.Attack(who="Thug", targets=("Hero", "Talker"), made_as="reaction")


def throws(state, command, so_far=()):
    """Each state that `command` can lead to, with its chance. Bonus dice are rolled too."""
    try:
        after = decide(state, command, DiceSource(iter(so_far).__next__)).state
    except (StopIteration, RuntimeError):  # It wanted one more die.
        return [case for die in range(1, 7) for case in throws(state, command, (*so_far, die))]
    return [(Fraction(1, 6 ** len(so_far)), after)]


def harm(cases, target):
    hit = damage = fells = 0
    for chance, state in cases:
        (outcome,) = (each for each in outcomes(state) if each.target == target)
        hit += chance * outcome.success
        damage += chance * outcome.damage
        fells += chance * play(state, cmd.Settle()).track(target).out
    return HarmOdds(hit, damage, fells)


@pytest.mark.parametrize(
    "options",
    [{}, {"diff": 2}, {"mod": -1, "bonus": 1}, {"mod": -9, "exploit": "die"}, {"mod": -9}],
)
def test_a_test(options):
    test = cmd.Test(who="Hero", talent="strike", **options)
    cases = [(chance, outcomes(state)[0]) for chance, state in throws(START, test)]
    seen = prospect(START, test)
    assert seen.success == sum(chance * outcome.success for chance, outcome in cases)
    assert seen.quality == sum(chance * outcome.quality for chance, outcome in cases)
    assert seen.roll.faces == ()


@pytest.mark.parametrize("options", [{}, {"diff": 1}, {"power": 4, "exploit": "rank"}])
def test_an_attack_with_and_without_the_usual_reaction(options):
    attack = evolve(STRIKE, mod=-1, **options)
    cases = throws(START, attack)
    by_successes = {state.rolls[0].successes: state for _, state in cases}
    answers = {count: throws(state, cmd.React(who="Thug")) for count, state in by_successes.items()}
    opposed = {}
    for chance, state in cases:
        for number, (other, after) in enumerate(answers[state.rolls[0].successes]):
            key = (state.rolls[0].successes, number)
            opposed[key] = (opposed.get(key, (0,))[0] + chance * other, after)
    (aim,) = prospect(START, attack).aims
    assert (aim.harm, aim.opposed) == (harm(cases, "Thug"), harm(opposed.values(), "Thug"))


def test_a_sweep_has_an_aim_for_each_target():
    cases = throws(START, SWEEP)
    hero, talker = prospect(START, SWEEP).aims
    assert (hero.harm, talker.harm) == (harm(cases, "Hero"), harm(cases, "Talker"))
    assert talker.opposed is None


@pytest.mark.parametrize(
    "answer", [cmd.React(who="Hero"), cmd.Defend(who="Talker", factors=(Factor(1),))]
)
def test_an_answer_shows_the_harm_left_to_its_own_roller(answer):
    state = play(START, SWEEP, 1, 2)
    seen, expected = prospect(state, answer), harm(throws(state, answer), answer.who)
    assert [(aim.target, aim.harm) for aim in seen.aims] == [(answer.who, expected)]
    assert seen.success == (1 - expected.hit if answer.who == "Hero" else Fraction(3, 4))


@pytest.mark.parametrize(("sign", "count"), list(product((1, -1), (0, 1, 2))))
def test_a_question(sign, count):
    ask = cmd.Ask(who="Talker", factors=(Factor(sign),) * count)
    results = [0] * 6
    for chance, state in throws(START, ask):
        results[state.rolls[0].result - 1] += chance
    seen = prospect(START, ask)
    assert (list(seen.results), seen.success) == (results, sum(results[3:]))


def test_each_offer_is_what_the_spend_would_buy():
    state = play(START, evolve(STRIKE, mod=-1), 1, 4)
    state = play(play(state, cmd.React(who="Thug"), 1, 6), cmd.Note(text="ouch"))
    found = offers(state)
    assert len(found) == 5
    for offer in found:
        assert offer.now.aims[0].harm == HarmOdds(0, 0, 0)
        assert offer.then.aims[0].harm == harm(throws(state, offer.command), "Thug"), offer.spend


@pytest.mark.parametrize(
    ("command", "dice", "spends"),
    [
        (cmd.Ask(who="Talker"), (3,), {"boost": 1, "reroll": Fraction(1, 2)}),
        (cmd.Ask(who="Talker"), (6,), {}),
        (cmd.Ask(who="Talker"), (5,), {"boost": 1}),
        (cmd.Ask(who="Talker", factors=(Factor(1, "glib", True),)), (1, 2), {}),
        (cmd.Fold(who="Talker"), (), {}),
    ],
)
def test_only_what_the_rules_accept_and_what_helps_is_offered(command, dice, spends):
    found = offers(play(START, command, *dice))
    assert {offer.spend: offer.then.success for offer in found} == spends


def test_each_of_several_answers_has_its_own_offers_unless_it_stopped_its_blow():
    thugs = [evolve(THUG, name=name) for name in "AB"]
    state = lined_up(HERO, *thugs)
    volley = cmd.Several(each=tuple(cmd.Attack(who=who, targets=("Hero",)) for who in "AB"))
    state = decide(state, volley, evolve(DiceSource.seeded(), called_out=(2, 1))).state
    state = play(
        play(state, cmd.React(who="Hero", to="A"), 1, 6), cmd.React(who="Hero", to="B"), 1, 6
    )
    found = offers(state)
    assert {offer.command.to for offer in found} == {"A"}
    assert {offer.spend: offer.then.success for offer in found}["boost"] == 1


def test_an_area_has_the_same_chance_whoever_is_in_it():
    state = play(lined_up(HERO, THUG), cmd.SetMap(source="map", grid=Grid(("." * 6,))))
    for who, column in (("Hero", 0), ("Thug", 5)):
        state = play(state, cmd.Put(person=who, square=Square(column, 0)))
    shot = cmd.Attack(who="Hero", talent="strike", radius=1)
    empty, full = (prospect(state, evolve(shot, at=Square(column, 0))) for column in (2, 4))
    assert (empty.aims, [aim.target for aim in full.aims]) == ((), ["Thug"])
    assert 0 < empty.success == full.success == full.aims[0].harm.hit


def test_the_open_blow_is_settled_before_the_next_is_weighed():
    state = play(START, STRIKE, 1, 5, 6)
    assert prospect(state, SWEEP).roll.pool == {"attitude": 2, "wounds": -2}


def test_no_roll_has_no_odds_and_a_refusal_is_raised():
    assert prospect(START, cmd.Walk(who="Hero")) is None
    with pytest.raises(Refusal, match="not_your_turn"):
        prospect(START, cmd.Test(who="Thug", talent="strike"))


def test_only_a_large_pool_is_put_off_when_hurried():
    state = fighting(fighter("Giant", dice=12))
    test = cmd.Test(who="Giant", talent="strike")
    assert prospect(state, test, hurried=True) == prospect(state, test)
    with pytest.raises(Slow):
        prospect(state, evolve(test, mod=1), hurried=True)
    assert 0 < prospect(state, evolve(test, mod=18, diff=20)).success < 1
