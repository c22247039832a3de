"""Why each combatant stands where they do."""

import pytest

from engine.queries.queue import queue, reason
from tests.engine.scripts import load_dice, run


def why(table, who):
    found = reason(table.state, who)
    return found.cause, found.other and found.other.who, found.ahead


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("hargne=1", "adresse=1", "stance"),
        ("hargne=1", "", "stance"),
        ("hargne=2", "hargne=1", "value"),
        ("hargne=1 size=2", "hargne=1", "size"),
        ("hargne=1 trades.cook=1", "hargne=1", "potential"),
        ("hargne=1", "hargne=1", "die"),
        ("", "", "arrival"),
    ],
)
def test_the_first_criterion_that_separates_two_neighbours(table, first, second, cause):
    load_dice(table, "61")
    run(table, f"new A {first}; new B {second}; add A; add B; fight")
    assert (why(table, "A"), why(table, "B")) == ((cause, "B", True), (cause, "A", False))


@pytest.mark.parametrize(
    ("script", "who", "expected"),
    [
        ("delay", "Ada", ("delayed", None, False)),
        ("delay", "Imp", ("stance", "Sentry", True)),
        ("place Cél before=Imp", "Céleste", ("placed", "Imp", True)),
        ("place Cél before=Imp", "Imp", ("stance", "Ada", False)),
        ("place Cél before=Imp; remove Imp", "Céleste", ("placed", "Sentry", True)),
        ("place Cél before=Imp; place Imp before=Ada", "Céleste", ("placed", "Sentry", True)),
        ("place Ada before=Sentry; delay", "Ada", ("delayed", None, False)),
        ("delay; place Ada before=Sentry", "Ada", ("placed", "Sentry", True)),
        ("Imp: stance hargne", "Imp", ("stance", "Ada", False)),
        ("set Imp hargne=5", "Imp", ("fixed", "Ada", False)),
        ("remove Imp; remove Sentry; remove Cél", "Ada", ("alone", None, False)),
    ],
)
def test_a_place_that_play_has_changed(fight, script, who, expected):
    assert why(run(fight, script), who) == expected


def test_the_queue_is_known_before_the_fight(cast):
    assert queue(run(cast, "add Cél; add Imp; add Troll").state) == ("Troll", "Imp", "Céleste")
    assert why(cast, "Imp") == ("stance", "Troll", False)
