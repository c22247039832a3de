"""What a test rolls, and what it needs."""

import pytest

from tests.engine.scripts import load_dice, outcome, refusal, roll, run


@pytest.mark.parametrize(
    ("script", "dice"),
    [
        ("Ada: test shoot", 4),
        ("Ada: test punch", 2),
        ("Ada: test shoot att=elegance", 3),
        ("Ada: test swim att=subtilite", 0),
        # Mastery is for actions; defence and its bonus are for reactions.
        ("Ada: test fence", 5),
        ("Ada: react fence", 4),
        ("Ada: react", 4),
        ("Ada: test parry", 3),
        ("Imp: react", 5),
        ("Imp: react shoot", 3),
        ("Imp: test dodge", 3),
        ("Ada: test shoot free=2", 6),
        ("Ada: test shoot mod=+1", 5),
        ("Ada: test shoot mod=-3", 1),
        ("Ada: test shoot terrain=1", 3),
        ("Ada: react terrain=1", 3),
        ("Ada: test shoot terrain=9", 0),
        ("state Ada blessed mod=+2; state Ada dizzy mod=-1; Ada: test shoot", 5),
        ("state Ada dizzy mod=-1; Ada: react", 3),
        ("hurt Ada 3; Ada: test shoot", 4),
        ("hurt Ada 4; Ada: test shoot", 3),
        ("hurt Ada 7; Ada: react", 2),
        ("set Ada load=29.9; Ada: test shoot", 4),
        ("set Ada load=30; Ada: test shoot", 3),
        ("set Ada load=60; Ada: test shoot", 2),
        ("set Ada load=60; Ada: react", 4),
        ("set Ada load=25 power=0; Ada: test shoot", 2),
    ],
)
def test_the_pool(cast, script, dice):
    assert len(roll(run(cast, script)).faces) == dice


@pytest.mark.parametrize(("size", "dice"), [(1, 1), (2, 3), (3, 4), (4, 5), (5, 7), (9, 7)])
def test_the_first_targets_size_counts_for_a_shot_alone(cast, size, dice):
    run(cast, f"set Sentry size={size}; Ada: attack Sentry Troll with=short")
    assert len(roll(cast).faces) == dice
    assert len(roll(cast.play("Ada: attack Sentry")).faces) == 5


@pytest.mark.parametrize(
    ("line", "rank", "successes"),
    [
        ("test fence dice=12356", 3, 3),
        ("test fence dice=44566", 3, 1),
        ("test fence dice=44456", 3, 1),
        ("test fence dice=44446", 3, 2),
        ("test fence dice=55566", 3, 1),
        ("test fence dice=45566", 3, 0),  # The fives make a 4, which joins no other.
        ("test shoot dice=4446", 2, 1),
        ("test swim att=adresse dice=1234", 0, 0),
        ("test swim att=adresse dice=1111", 0, 2),
        ("test swim att=adresse dice=2226", 0, 1),
    ],
)
def test_successes_take_the_best_merge(cast, line, rank, successes):
    (rolled,) = cast.play(f"Ada: {line}").json["rolls"]
    assert (rolled["threshold"], rolled["successes"]) == (rank, successes)


@pytest.mark.parametrize(
    ("script", "fall", "final"),
    [
        ("Ada: test parry", "126", "126"),
        ("Ada: test parry bonus=1", "1263", "123"),
        ("Ada: stance elegance; Ada: test parry", "1263", "123"),
        ("Ada: stance elegance; Ada: test shoot", "1256", "1256"),
        ("Ada: stance elegance; Ada: react", "12361", "1231"),
        ("Ada: test parry att=adresse bonus=1", "123652", "1232"),
        ("Ada: test parry bonus=1", "1454", "144"),  # Keeping the 4 gives a fourth winning face.
        ("Ada: test parry bonus=2", "144", "144"),
        ("Ada: test shoot bonus=3 dice=5566", "", "5566"),
    ],
)
def test_bonus_dice_reroll_what_no_success_needs(cast, script, fall, final):
    left = load_dice(cast, fall)
    assert roll(run(cast, script)).faces == tuple(map(int, final))
    assert not left


@pytest.mark.parametrize(
    ("line", "difficulty"),
    [
        ("test fence", 1),
        ("react", 1),
        ("attack Sentry", 0),
        ("attack Sentry with=short", 0),
        ("attack Sentry with=short range=medium", 1),
        ("attack Sentry with=short range=long", 2),
        ("attack Sentry with=short range=long diff=1", 1),
        ("attack Sentry talent=fence range=long", 2),
        ("test fence diff=0", 0),
        ("test fence diff=4", 4),
        ("test fence diff=def", 2),
        ("attack Sentry diff=mai", 2),
        *((f"test fence old={old}", new) for old, new in [(1, 1), (4, 1), (5, 2), (8, 2), (13, 4)]),
    ],
)
def test_the_difficulty(cast, line, difficulty):
    assert roll(cast.play(f"Ada: {line}")).difficulty == difficulty


@pytest.mark.parametrize(
    ("script", "success", "quality"),
    [
        ("Ada: test shoot dice=1256", True, 1),
        ("Ada: test shoot diff=2 dice=1256", True, 0),
        ("Ada: test shoot diff=3 dice=1256", False, 0),
        ("Ada: test shoot diff=0 dice=3456", False, 0),
        ("rule quality_base=1; Ada: test shoot diff=2 dice=1256", True, 1),
        ("rule quality_base=1; Ada: test shoot diff=3 dice=1256", False, 0),
        ("rule quality_base=-3; Ada: test shoot dice=1256", True, 0),
    ],
)
def test_success_and_quality(cast, script, success, quality):
    assert outcome(run(cast, script)) == (success, quality, 0)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Ada: test swim", "untrained"),
        ("Céleste: test swim att=adresse", "no_attitudes"),
        ("Ada: attack Imp range=long", "not_ranged"),
        ("Ada: attack Ada", "own_target"),
        ("Céleste: attack Imp", "no_weapon"),
        ("Ada: test fence mod=+100", "too_many_dice"),
    ],
)
def test_a_roll_that_cannot_be_made(cast, line, code):
    assert refusal(cast, line) == code


def test_a_wrong_count_of_dice_is_refused_with_the_breakdown(cast):
    facts = cast.refuses("Bruno: test bash free=2 dice=111").facts
    assert facts["wanted"] == 4
    assert facts["roll"].pool == {"attitude": 3, "free": 2, "load": -1}
