"""What the page offers, and what its buttons play."""

import json
import re

import pytest

from engine.model import commands as cmd
from engine.options.asking import KINDS, offered_on
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from presentation.base.i18n import speaking
from presentation.base.spans import dotted
from tests.web.served import submit_form
from web.page import render
from web.page.cards import cards
from web.page.forms import drawn_form
from web.page.menu import sections
from web.page.squares import pick


def seat_of(table, name):
    return Seat(table.session.campaign, name)


def offered(table, name):
    found = cards(seat_of(table, name))
    return {card.kind: [button.label for button in card.buttons] for card in found}


def taps(phone):
    return [json.loads(act) for act in re.findall(r"data-act='(.*?)'", phone.get().text)]


def test_what_is_wanted_comes_first(fight):
    assert offered(fight, "Ada") == {"turn": ["Attack Thug 1", "Attack Thug 2", "End my turn"]}
    assert turn(fight, "Brice")[0] == "You play next."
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
    return [*filter(None, card.details), *(dotted(each.label, each.note) for each in card.buttons)]


def test_an_archer_reloads_or_draws_a_knife_and_never_walks_into_the_foe(archer):
    archer.play("map 9x3", "put ada A2", "put thug1 H2", "attack thug1 successes=0", *["next"] * 4)
    assert turn(archer)[0] == "Reload: crossbow"
    archer.play("put thug1 B2")
    assert any(each.startswith("Attack Thug 1 · knife") for each in turn(archer))
    archer.play("use bolts")
    assert turn(archer)[0] == "crossbow: no bolts left."
    assert not any("Reload" in each for each in turn(archer))


def test_a_quick_shot_names_the_range_that_it_reuses(archer):
    archer.play('set Ada weapons="bow (strike 1 ranged)"', "attack thug1 range=long", *["next"] * 4)
    assert turn(archer)[0] == "Attack Thug 1 · bow · long range"


def test_the_turns_card_says_why_nothing_can_be_done(archer):
    archer.play("call brice test notice", "brice: answer")
    assert turn(archer) == ["Someone else's roll is open: wait for the GM to settle it."]
    archer.play("ok", 'feat "Pick the lock" cost=3')
    assert any("Pick the lock" in each for each in turn(archer))


def test_with_no_bolt_left_the_card_offers_the_knife_or_says_that_she_is_breathing(archer):
    archer.play("map 9x3", "put ada A2", "put thug1 E2", "use bolts 2")
    assert turn(archer)[0] == "crossbow: no bolts left."
    assert turn(archer)[1].startswith("Walk to D")
    archer.play("put thug1 B2", "attack thug1 with=knife successes=0", *["next"] * 4, "breathe")
    assert "breather" in " ".join(cards(seat_of(archer, "Ada"))[-1].details)


def test_with_no_dice_left_the_card_says_so_and_offers_no_attack(fight):
    fight.play(*["attack thug1 successes=0 force"] * 6, "ok")
    assert turn(fight)[0].startswith("No dice left for Ada")
    assert not any(each.startswith("Attack") for each in turn(fight))


def test_a_square_offers_its_walk_and_every_area_weapon(fight):
    weapons = "firepot (strike 2 ranged radius=1) | net (strike 0 ranged radius=0)"
    fight.play(f'set Ada weapons="{weapons}"', "map 7x5", "paint C1:C5 wall", "paint C2 door")
    fight.play("put ada B2", "put thug1 F2", "door C2 open")

    def labels(square):
        return [each.label for each in pick(seat_of(fight, "Ada"), Square.named(square)).buttons]

    assert labels("C2") == ["Walk to C2", "Shut the door (C2)", "Firepot", "Net"]
    assert {"Firepot", "Net"} <= set(labels("F2"))


def test_a_stance_can_be_changed_now_out_of_turn(fight):
    assert "stance" in [item.verb for item in sections(seat_of(fight, "Brice"))["Now"]]


def test_a_new_kind_of_option_is_drawn_and_played_with_no_change_to_the_page(fight, monkeypatch):
    kinds = list(KINDS)
    for module in ("engine.options", "engine.options.asking"):
        monkeypatch.setattr(f"{module}.KINDS", kinds)

    @offered_on("turn")
    def shout(asking):
        return [asking.tried(cmd.Note(who=asking.who, text="Yield!"))]

    ada = seat_of(fight, "Ada")
    button = next(each for each in cards(ada)[0].buttons if each.verb == "note")
    submit_form(ada, button.verb, button.values, button.meant)
    assert (button.label, fight.timeline.steps[-1].command.text) == ("Note: Yield!", "Yield!")


def test_a_blow_prepared_at_someone_fallen_is_not_recommended(fight):
    fight.play("Brice: intend attack thug2", "next")
    assert drawn_form(seat_of(fight, "Brice"), "proceed", {}).title.startswith("Attack Thug 2")
    fight.play("hurt thug2 80")
    card = cards(seat_of(fight, "Brice"))[0]
    assert "Thug 2" in card.details[0]
    assert "proceed" not in [button.verb for button in card.buttons]


def test_an_empty_intention_says_that_it_drops_the_plan(fight):
    seat = seat_of(fight.play("Brice: intend attack thug2"), "Brice")
    assert drawn_form(seat, "intend", {}).action == "Drop my plan"
    assert drawn_form(seat, "intend", {"command": ["walk"]}).action == "Prepare for my turn"


def test_someone_unhurt_who_is_not_lined_up_is_not_told_that_they_are_down(fight):
    fight.play("hurt Brice 12")
    with speaking("fr"):
        assert "à terre" not in turn(fight, "Wanda")[0]
        assert turn(fight, "Brice")[0] == "Vous êtes à terre."


def test_a_result_stands_with_its_cause_in_the_log(fight):
    ada = seat_of(fight, "Ada")
    fight.play("next", "next", "attack ada successes=2")
    render.parts(ada)
    fight.play("next")
    turn_passed, blow = ([span.text for span in step] for step in render.recent_log(ada).steps[:2])
    assert turn_passed == ["Thug 2's turn."]
    assert blow[0].startswith("Thug 1 attacks Ada")
    assert "Ada" in blow[-1]
    assert len(blow) > 1


def test_an_opposed_test_is_answered_with_its_talent_and_speaks_of_no_blow(fight):
    fight.play("end keep", 'set Thug talents+="notice (SUB) 2"', "add Thug x1", "contest")
    fight.play("thug1: test notice target=ada successes=3 force")
    card = cards(seat_of(fight, "Ada"))[0]
    assert (card.title, card.blows[0].verdict) == ("You are challenged", "succeeds")
    assert [button.label for button in card.buttons] == ["React", "Defend with a question"]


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
    fight.play("map 8x6", "put ada B2", "put thug1 C2", "gain Ada rope", "gain stash torch")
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
