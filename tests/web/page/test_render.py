"""What the page offers, and what its buttons play."""

import json
import re

import pytest

from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from presentation.base.i18n import speaking
from tests.web.served import submit_form
from web.page import render
from web.page.forms import drawn_form
from web.page.wanted import cards


def seat_of(table, name):
    return Seat(table.session.campaign, name)


def offered(table, name):
    found = cards(seat_of(table, name))
    return {card.kind: [button.label for button in card.buttons] for card in found}


def taps(phone):
    return [json.loads(act) for act in re.findall(r"data-act='(.*?)'", phone.get().text)]


def test_what_is_wanted_comes_first(fight):
    assert offered(fight, "Ada") == {"turn": ["Attack Thug 1", "Attack Thug 2", "End my turn"]}
    assert cards(seat_of(fight, "Brice"))[0].details == ["You play next."]
    fight.play("next", "next", "attack ada successes=2", "call ada test notice")
    assert offered(fight, "Ada") == {
        "blow": ["React", "Defend with a question"],
        "call": ["Roll", "Decline"],
    }


def test_a_riposte_is_offered_in_a_foes_turn_once_its_blow_is_settled(fight):
    fight.play("next", "next", "attack ada successes=0", "ok")
    ada = seat_of(fight, "Ada")
    riposte, _preparing = cards(ada)[0].buttons
    form = drawn_form(ada, riposte.verb, riposte.values)
    submit_form(ada, riposte.verb, riposte.values, form.meant)
    assert fight.told()[0].startswith("Ada ripostes at Thug 1")


def test_an_unseen_blow_can_be_answered_and_names_nobody(fight):
    fight.play("next", "next", "next", "next", "attack ada successes=3")
    page = render.page(seat_of(fight, "Ada"), "")
    assert offered(fight, "Ada")["blow"][0] == "React"
    assert "Someone unseen: 3 successes" in page
    assert "Sniper" not in page


@pytest.fixture
def archer(fight):
    weapons = "crossbow (strike 2 ranged uses=bolts reload=2) | knife (strike 0)"
    return fight.play(f'set Ada supplies="bolts 2" weapons="{weapons}"', "remove thug2")


def turn(table, name="Ada"):
    card = cards(seat_of(table, name))[-1]
    return [*card.details, *(f"{each.label} ({each.note})" for each in card.buttons)]


def test_an_archer_reloads_or_draws_a_knife_and_never_walks_into_the_foe(archer):
    archer.play("map 9x3", "put ada A2", "put thug1 H2", "attack thug1 successes=0", *["next"] * 4)
    assert turn(archer)[0] == "Reload (crossbow)"
    archer.play("put thug1 B2")
    assert any(each.startswith("Attack Thug 1 (knife") for each in turn(archer))
    archer.play("use bolts")
    assert turn(archer)[0] == "crossbow: no bolts left"
    assert not any("Reload" in each for each in turn(archer))


def test_a_quick_shot_names_the_range_that_it_reuses(archer):
    archer.play('set Ada weapons="bow (strike 1 ranged)"', "attack thug1 range=long", *["next"] * 4)
    assert turn(archer)[0] == "Attack Thug 1 (bow · long range)"


def test_the_turns_card_says_why_nothing_can_be_done(archer):
    archer.play("call brice test notice", "brice: answer")
    assert turn(archer) == ["You can act once the GM has settled the open roll: Brice."]
    archer.play("ok", 'feat "Pick the lock" cost=3')
    assert any("Pick the lock" in each for each in turn(archer))


def test_a_masked_foe_is_known_by_the_alias_alone(fight):
    fight.play(
        'new Valmont like=Thug alias="The Mask"', "map 5x5", "put ada A1", "add Valmont at=B1"
    )
    ada = seat_of(fight, "Ada")
    shown = render.page(ada, "") + render.form(ada, "attack", {}) + render.square(ada, Square(1, 0))
    assert "Attack The Mask" in shown
    assert "Valmont" not in shown


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_form_shows_the_syntax_of_a_typed_line(fight, language):
    fight.play("map 8x6", "put ada B2", "put thug1 C2", "state ada afraid public=yes")
    ada = seat_of(fight, "Ada")
    tried = ({}, {"talent": ["juggle"]}, {"target": [ada.view.lineup[2]]}, {"win": ["2"]})
    with speaking(language):
        pages = [render.form(ada, verb.name, values) for verb in ada.verbs for values in tried]
        for html in (render.page(ada, ""), render.menu(ada), *pages):
            assert not re.findall(
                r".{0,40}(?:`|\w=|\(public\)).{0,40}", re.sub(r"(?s)<.*?>", " ", html)
            )


def test_a_recap_is_a_table(fight):
    fight.play("hurt Ada 2", "end")
    log = render.parts(seat_of(fight, "Ada"))["log"]
    assert '<th scope="row">Ada</th><td>2</td>' in log


def test_each_spend_says_what_it_would_buy(fight):
    fight.play("attack thug1 dice=14566")
    roll = cards(seat_of(fight, "Ada"))[0]
    assert roll.faces == (1, 4, 5, 6, 6)
    assert len(roll.buttons) >= 3
    assert all(button.note for button in roll.buttons)


def test_a_wastburg_player_is_shown_nothing_of_tests(fight):
    fight.play("end")
    wanda = seat_of(fight, "Wanda")
    shown = re.sub(r"<.*?>", " ", "".join(render.parts(wanda)[p] for p in ("top", "now", "sheet")))
    menu = re.findall(r'"verb": "(\w+)"', render.menu(wanda))
    assert "Heavy drinker" in shown
    assert not re.search("reserve|potential|wounds|Test|hargne", shown)
    assert {"ask", "fold", "boost", "give"} <= set(menu)
    assert not {"attack", "test", "exploit", "stance"} & set(menu)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_verb_of_a_seat_is_in_the_menu_and_has_a_form(fight, language):
    fight.play("map 8x6", "put ada B2", "put thug1 C2")
    ada = seat_of(fight, "Ada")
    with speaking(language):
        menu = re.findall(r'"verb": "(\w+)"', render.menu(ada))
        assert sorted(menu) == sorted(verb.name for verb in ada.verbs)
        assert all('type="submit"' in render.form(ada, verb, {}) for verb in menu)


def test_names_and_notes_stay_text(fight):
    tag = "<img src=x onerror='a'>"
    fight.play(f'set Ada name="{tag}" traits="{tag}"', f'set thug1 name="{tag}2"', f"note {tag}")
    ada = seat_of(fight, tag)
    for html in (render.page(ada, ""), *(render.form(ada, verb, {}) for verb in ("ask", "attack"))):
        assert "&lt;img" in html
        assert "<img" not in html


def test_a_tap_on_an_old_screen_never_ends_another_turn(served, fight):
    ada = served["Ada"]
    old = taps(ada)[-1]
    fight.play(*["next"] * 5)
    assert ada.state["fight"]["active"] == "Ada"
    assert ada.post("/submit", old | {"id": "a"}).json()["code"] == "stale"
    fresh = taps(ada)[-1]
    fight.play("note Unrelated")
    assert ada.post("/submit", fresh | {"id": "b"}).status_code == 200
    assert ada.state["fight"]["active"] == "Brice"


def test_a_tap_on_an_old_screen_never_hits_whoever_has_taken_the_name(served, fight):
    ada = served["Ada"]
    old = taps(ada)[0]
    fight.play("hide thug1")
    assert "Thug 1" in ada.state["characters"]
    assert ada.post("/submit", old | {"id": "a"}).json()["code"] == "stale"


def test_a_form_gives_a_seat_none_of_the_gms_powers(served, fight):
    ada, before = served["Ada"], fight.path.read_bytes()
    assert ada.post("/submit", {"verb": "undo", "meant": "", "id": "a"}).status_code == 409
    assert ada.post("/form", {"verb": "secret"}).status_code == 409
    assert fight.path.read_bytes() == before
    attack = taps(ada)[0]
    attack["values"] |= {"damage": ["99"], "force": ["yes"], "who": ["Brice"]}
    assert ada.post("/submit", attack | {"id": "b"}).status_code == 200
    fight.session.refresh()
    step = fight.timeline.steps[-1].command
    assert (step.who, step.damage) == ("Ada", None)
