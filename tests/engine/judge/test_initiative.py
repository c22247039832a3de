"""The order of play."""

import pytest

from tests.engine.scripts import load_dice, marker, order, refusal, roll, run, turns


def test_stances_play_from_hargne_to_discipline(table):
    stances = ["hargne", "adresse", "elegance", "opportunisme", "subtilite", "discipline"]
    for value, stance in reversed(list(enumerate(stances, 1))):
        run(table, f"new {stance} {stance}={value}; add {stance}")
    assert order(table.play("fight")) == " ".join(stances)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("hargne=3 size=5", "hargne=2 size=1 trades.smith=5"),
        ("hargne=2 size=2", "hargne=2 trades.smith=5"),
        ("hargne=2 trades.smith=1 trades.cook=2", "hargne=2 trades.smith=2"),
        ("hargne=1 adresse=5 stance=hargne", "adresse=5"),
        ("hargne=2 discipline=2", "adresse=5"),
        ("elegance=1", "hargne=1 subtilite=2"),
        ("discipline=1 size=9", "size=1 trades.smith=5"),
    ],
)
def test_each_criterion_outranks_the_later_ones(table, first, second):
    load_dice(table, "")
    run(table, f"new B {second}; new A {first}; set A potential=0; add B; add A; fight")
    assert order(table) == "A B"


def test_sheets_with_no_attitudes_come_in_order_of_arrival(table):
    load_dice(table, "")
    run(table, "new A size=1; new B; new C; add C; add A; fight; add B")
    assert order(table) == "C A B"


def test_a_sheet_that_loses_its_attitudes_comes_last(fight):
    run(fight, "stance hargne; end; set Ada attitudes=; add Ada; add Sentry; fight")
    assert order(fight) == "Sentry Ada"


def test_a_die_breaks_a_tie_and_is_rolled_again_while_tied(cast):
    left = load_dice(cast, "3362215")
    assert order(run(cast, "add Imp x3; fight")) == "Imp 3 Imp 2 Imp 1"
    assert not left


def test_a_new_stance_gives_its_die_now_and_its_place_next_sequence(fight):
    run(fight, "Sentry: stance hargne; Sentry: react bash")
    assert roll(fight).bonus == 1
    assert turns(fight, 6) == "Ada Imp Sentry Céleste Sentry Ada"


@pytest.mark.parametrize(("rule", "changes"), [("", 1), ("rule stance_changes=2", 2)])
def test_stance_changes_are_free_but_counted_by_sequence(fight, rule, changes):
    run(fight, rule).play(*["stance hargne", "stance elegance"][:changes])
    assert refusal(fight, "stance discipline") == "stance_changed"
    assert fight["Ada"]["action_reserve"] == 0
    assert run(fight, "next;" * 4 + "Ada: stance discipline")["Ada"]["stance"] == "discipline"


def test_stances_change_at_will_outside_a_fight(cast):
    assert run(cast, "Ada: stance hargne; Ada: stance style")["Ada"]["stance"] == "elegance"


def test_a_surprised_side_only_reacts_in_the_first_sequence(cast):
    run(cast, "add Ada; add Troll; add Sentry; fight surprise=watch; add Imp; attack Troll; react")
    assert cast["Troll"]["reaction_reserve"] == 1
    assert turns(cast.play("undo 2"), 5) == "Ada Troll Ada Imp Sentry"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("add Troll", "Ada Imp Sentry Céleste Troll Ada"),
        ("new Elf elegance=1; add Elf", "Ada Elf Imp Sentry Céleste Ada"),
        ("next; new Elf elegance=1; add Elf", "Imp Sentry Céleste Ada Elf Imp"),
        ("new Mute; add Mute", "Ada Imp Sentry Céleste Mute Ada"),
        ("next; remove Ada; add Ada", "Imp Sentry Céleste Ada Imp Sentry"),
        # Sentry keeps, for this sequence, the place of the stance that it has left.
        (
            "Sentry: stance hargne; new Elf subtilite=1; add Elf",
            "Ada Imp Elf Sentry Céleste Sentry",
        ),
        # The marker has been carried past the newcomer's place, or back ahead of it.
        ("place Ada before=Cél; new Elf subtilite=1; add Elf", "Ada Imp Elf Sentry Céleste Imp"),
        (
            "next; next; place Cél before=Ada; next; new Elf elegance=1; add Elf",
            "Céleste Céleste Ada Elf Imp Sentry",
        ),
    ],
)
def test_a_newcomer_plays_now_only_if_their_place_is_to_come(fight, script, expected):
    assert turns(run(fight, script), 6) == expected


def test_a_delay_lasts_one_sequence(fight):
    assert turns(fight.play("delay"), 6) == "Imp Sentry Céleste Ada Ada Imp"
    assert refusal(fight, "next; next; delay") == "last_to_play"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("place Cél before=Imp", "Ada Céleste Imp Sentry"),
        ("place Cél before=Imp; place Sentry before=Imp", "Ada Céleste Sentry Imp"),
        ("place Cél before=Imp; place Imp before=Cél", "Ada Imp Céleste Sentry"),
        ("place Cél before=Imp; remove Imp", "Ada Céleste Sentry"),
        ("place Cél before=Ada; place Sentry before=Imp; remove Ada", "Céleste Sentry Imp"),
        (
            "place Sentry before=Ada; place Imp before=Sentry; place Sentry before=Cél",
            "Imp Ada Sentry Céleste",
        ),
    ],
)
def test_a_place_holds_for_the_fight(fight, script, expected):
    assert order(run(fight, script)) == expected
    turns(fight, 9)
    assert order(fight) == expected


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_a_place_outlasts_anyones_delay(fight, passes):
    run(fight, "add Troll; place Cél before=Imp;" + "next;" * (passes - 1) + "delay")
    turns(fight, 6)
    assert order(fight) == "Troll Ada Céleste Imp Sentry"


def test_placing_gives_no_second_turn_and_takes_none_away(fight):
    run(fight, "next; place Ada before=Sentry; place Cél before=Imp")
    assert turns(fight, 3) == "Imp Céleste Sentry"
    assert marker(fight.play("next")) == (2, "Céleste")


def test_someone_placed_follows_the_others_change_of_stance(fight):
    run(fight, "place Cél before=Sentry; Sentry: stance hargne;" + "next;" * 4)
    assert order(fight) == "Céleste Sentry Ada Imp"
