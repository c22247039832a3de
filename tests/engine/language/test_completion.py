"""What is offered while a line is typed."""

import pytest

from engine.language.completion import complete
from engine.language.scope import Scope
from tests.engine.scripts import run


def offered(table, line, **scope):
    return list(complete(line, Scope(table.state, **scope)).candidates)


@pytest.mark.parametrize(
    ("line", "candidates"),
    [
        ("att", ["attack"]),
        ("cel", ["Céleste:"]),
        ("Imp: br", ["breathe"]),
        ("attack s", ["Sentry"]),
        ("attack Imp wi", ["with="]),
        ("attack Imp with=", ["with=épée", 'with="short bow"']),
        ('attack Imp with="sh', ['with="short bow"']),
        ("attack Imp with=épée wi", []),
        ("attack Imp range=l", ["range=long"]),
        ("Imp: test ", ["shoot", "dodge"]),
        ("stance e", ["elegance"]),
        ("ask +oe", ['+"Œil vif"']),
        ("add Troll hi", ["hidden"]),
        ("set Imp wo", ["wounds="]),
        ("walk fo", ["force"]),
        ("Nobody: test ", []),
        ("nonsense ", []),
    ],
)
def test_candidates(fight, line, candidates):
    assert offered(fight, line) == candidates


def test_a_candidate_replaces_the_last_word(fight):
    assert complete("attack Imp with=s", Scope(fight.state)).start == len("attack Imp ")


def test_standing_opponents_come_first(fight):
    assert offered(fight.play("kill Imp"), "attack ")[:3] == ["Sentry", "Céleste", "Imp"]


def test_only_unused_traits_can_back_a_spend(fight):
    assert offered(run(fight, "ask +bold dice=22; boost oeil"), "reroll ") == ["Stubborn"]


def test_french_words_are_offered_in_french(fight):
    assert offered(fight, "souf", french=True) == ["souffler"]
    assert offered(fight, "attaquer Imp de=do", french=True) == ["de=dos"]


def test_a_seat_is_offered_none_of_the_gms_figures(fight):
    seat = offered(fight, "test fence ", actor="Ada", seated=True)
    assert seat == ["terrain=", "att=", "exploit=", "dice="]
