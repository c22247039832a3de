"""`set` with `+=` and `-=`, and what may be typed in short."""

import pytest
from attrs import evolve

from engine.language.printer import line_of
from engine.sheets.write import sheet_as_text
from tests.engine.scripts import refusal, run


@pytest.fixture
def ada(cast):
    return run(
        cast, 'set Ada load=10 gear="torch x3 1kg | rope" supplies="flask 2/day"; hurt Ada 3'
    )


def texts(table):
    return sheet_as_text(table.state.characters["Ada"].sheet)


@pytest.mark.parametrize(
    ("typed", "key", "text"),
    [
        ("load=+12", "load", "22"),
        ("load=-2,5", "load", "7.5"),
        ("charge+=500g", "load", "10.5"),
        ("armour-=1", "armour", "0"),
        ("boxes+=1", "boxes", "4"),
        ("ADR=+1", "adresse", "5"),
        ("DIS−=1", "discipline", ""),
        ("scout+=1", "trades", "duellist 2 | scout 2"),
        ("trades.cook+=1 trades-=scout", "trades", "duellist 2 | cook 1"),
        ("shoot=+1 talents-=punch", "talents", "fence (ADR) 3 | shoot (ADR) 3 | parry (ÉLÉ) 3"),
        ('traits+="Wary | bold" traits-="oeil vif"', "traits", "Bold | Stubborn | Wary"),
        ('weapons-="épée | short bow" weapons+="épée (fence 3)"', "weapons", "épée (fence 3)"),
        ('weapons="stick -1"', "weapons", "stick (fence -1)"),
        ("supplies.flask+=1", "supplies", "flask 3/day"),
        ('gear+="torch x2 | gem"', "gear", "torch x5 1kg | rope | gem"),
        ('gear-="torch x2"', "gear", "torch 1kg | rope"),
        ("gear-=torch", "gear", "rope"),
        ("gear.torch=7 gear.rope-=1", "gear", "torch x7 1kg"),
        ("notes=One notes+=Two", "notes", "One · Two"),
        ('morale="se rendre seul ou à bout"', "morale", "yield reeling alone"),
    ],
)
def test_a_sign_adds_or_takes_away(ada, typed, key, text):
    session = ada.session
    command = session.read(f"set Ada {typed}").command
    assert texts(ada.play(f"set Ada {typed}"))[key] == text
    in_french = line_of(command, evolve(ada.play("undo").session.scope(), french=True))
    assert texts(ada.play(in_french))[key] == text


def test_so_it_does_on_counters_and_the_log_gives_both_values(ada):
    run(ada, "set Ada wounds=-1 aubaines+=2 load=+12")
    assert (ada["Ada"]["wounds"], ada["Ada"]["aubaines"]) == (2, 4)
    assert all(said in ada.told()[0] for said in ("wounds 3 → 2", "aubaines 2 → 4", "→ 22"))


def test_each_of_several_changes_from_their_own_figure(ada):
    run(ada, "set Ada Troll power+=1; new Chief like=Troll power=+1; new Rat power=+1")
    assert [each.sheet.power for each in ada.state.sheets[-3:]] == [7, 8, 1]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("load=-11", "comes_to"),
        ("punch+=1", "comes_to"),
        ("wounds-=4", "comes_to"),
        ('gear-="torch x4"', "comes_to"),
        ("armour+=", "not_a_number"),
        ("side+=x", "not_addable"),
        ("dead+=1", "not_addable"),
        ("traits-=Shy", "not_listed"),
        ('trades+="scout 3"', "already_listed"),
        ("talents-=fence", "no_such_talent"),
        ("swim+=1", "unknown_key"),
        ("morale=flee", "not_a_morale"),
        ('talents+="juggle 2"', "not_a_talent"),
    ],
)
def test_what_is_refused(ada, typed, code):
    assert refusal(ada, f"set Ada {typed}") == code


def test_a_word_that_is_both_a_talent_and_a_field_is_refused_with_both_ways(ada):
    assert refusal(ada, "set Ada bouclier(DIS)=1; set Ada bouclier=2") == "talent_or_field"
    sheet = run(ada, "set Ada talent.bouclier=3 shield=2").state.characters["Ada"].sheet
    assert (sheet.talent("bouclier").rank, sheet.shield) == (3, 2)
    command, scope = ada.timeline.steps[-1].command, evolve(ada.session.scope(), french=True)
    assert line_of(command, scope) == "modifier Ada talent.bouclier=3 shield=2"


def test_known_names_need_no_attitude_and_no_talent(table):
    table.play('new Ida HAR=3 talents="frapper 3, tirer 2" weapons="rapiere +2 | arbalète"')
    sheet = sheet_as_text(table.state.characters["Ida"].sheet)
    assert sheet["talents"] == "frapper (HAR) 3 | tirer (DIS) 2"
    assert sheet["weapons"] == "rapière (frapper 2) | arbalète (tirer 1 distance)"


def test_heal_all_clears_every_box_and_leaves_out_the_dead(ada):
    run(ada, "kill Bruno; hurt Céleste 99; heal players all")
    assert [ada[who]["wounds"] for who in ("Ada", "Bruno", "Céleste")] == [0, 16, 0]
    assert not run(ada, "heal players all force")["Bruno"]["dead"]
