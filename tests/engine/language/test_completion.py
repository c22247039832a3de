"""What is offered while a line is typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base.refusal import Refusal
from engine.base.text import matching
from engine.language.completion import complete
from engine.language.directory import MOST_OFFERED, NameIndex
from engine.language.scope import Scope
from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State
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
        ("attack @", ["@crew", "@watch", "@players", "@all"]),
        ("hurt wat", ["@watch"]),
        ("pl", ["place", "@players:"]),
        ("call players te", ["test", "tempt"]),
        ("call imp sentry test ", ["shoot", "dodge", "bash", "parry"]),
        ("call imp test dodge d", ["diff="]),
        ("pai", []),
        ("prév", ["prévoir"]),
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
    assert " ".join(seat) == "target= fills= empties= terrain= att= exploit= use= dice= successes="


def test_a_long_list_of_sheets_is_cut_short_but_any_can_be_reached():
    sheets = {
        f"Extra {n}": Character(id=f"Extra {n}", sheet=Sheet(name=f"Extra {n}")) for n in range(300)
    }
    scope = Scope(State(characters=sheets))
    assert len(complete("add ex", scope).candidates) == MOST_OFFERED
    assert complete("add extra299", scope).candidates == ('"Extra 299"',)
    assert scope.person("extra29") == "Extra 29"
    with pytest.raises(Refusal) as caught:
        scope.person("xetra 299")
    assert caught.value.facts["near"][0] == "Extra 299"


@given(st.lists(st.text("aé1 2", min_size=1, max_size=4), max_size=12), st.text("ae12", max_size=3))
def test_the_index_finds_what_a_plain_search_does(names, typed):
    assert sorted(NameIndex(names).matching(typed)) == sorted(matching(typed, names))
