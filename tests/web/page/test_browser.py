"""The page in a real browser, at a phone's size."""

import re

from playwright.sync_api import expect

from tests.web.page.browsing import check_accessible, count_of, shows, tap
from tests.web.served import until
from tools.browser import touch

VOLLEY = ("end", "add Ada", "add Thug x3 group", "fight surprise=crew")


def test_two_players_and_the_gm_play_a_fight_and_a_call(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    brice = open_phone(served["Brice"], locale="fr-FR", color_scheme="dark")
    shows(brice, "Ada")
    expect(brice.locator("html")).to_have_attribute("lang", "fr")
    expect(ada.locator(".primary").first).to_contain_text("Attack Thug 1")
    expect(ada.locator(".primary").first).to_contain_text("%")
    check_accessible(ada)

    tap(ada, "Options and real dice: Attack Thug 2")
    tap(ada, "My dice", "dialog")
    tap(ada, "Attack", ".form-foot")
    shows(ada, "Tap the dice that you rolled.", "dialog")
    for face in "12666":
        tap(ada, face, ".keys")
    expect(ada.locator("#pad-dice .blank")).to_have_count(0)
    check_accessible(ada)
    tap(ada, "Attack", ".form-foot")
    shows(ada, "2 successes")
    shows(ada, "Exploit: one more die")
    shows(brice, "Ada attaque Thug 2", "#latest")

    fight.play("next")
    tap(brice, "Attaquer Thug 1")
    shows(ada, "Brice attacks Thug 1", "#latest")
    fight.play("next", "attack ada successes=1")
    shows(ada, "Thug 1: 1 success")
    tap(ada, "Options and real dice: React")
    tap(ada, "My successes", "dialog")
    ada.get_by_role("radio", name="2", exact=True).check()
    tap(ada, "React", ".form-foot")
    shows(ada, "2 successes · parry")

    fight.play("ok", 'call ada brice ask "Do you see the rope?"')
    shows(brice, "Do you see the rope?")
    check_accessible(brice)
    brice.get_by_role("button", name="Refuser").dblclick()
    tap(ada, "Roll")
    ada.get_by_role("group", name="Old soldier").get_by_role("radio", name="+").check()
    tap(ada, "Roll for me", "dialog")
    tap(ada, "Answer", ".form-foot")
    until(lambda: fight.session.refresh() is not None and not fight.json["calls"])
    assert [(roll["who"], roll["level"]) for roll in fight.json["rolls"]] == [("Ada", 1)]
    assert fight["Ada"]["wounds"] == 0


def test_several_blows_get_a_pad_each_and_any_answer_can_be_improved(served, fight, open_phone):
    fight.play(*VOLLEY, "@gang: attack ada successes=2/1/2")
    ada = open_phone(served["Ada"])
    tap(ada, "Options and real dice: React to Thug 1 only")
    tap(ada, "My dice", "dialog")
    for face in "1231":
        tap(ada, face, ".keys")
    ada.get_by_role("radio", name="every blow").check()
    expect(ada.locator("#pad-dice .dice")).to_have_count(3)
    expect(ada.locator("#pad-dice .faces [role=img]")).to_have_count(4)
    tap(ada, "Close", "dialog")

    tap(ada, "React to them all")  # This player rolls by hand, so the app must not.
    tap(ada, "React", ".form-foot")
    shows(ada, "Tap the dice that you rolled.", "dialog")
    for face in "6666" + "166" + "66":
        tap(ada, face, ".keys")
    tap(ada, "React", ".form-foot")
    shows(ada, "2 of 3 blows hit")
    shows(ada, "You will lose 12 boxes. That puts you out.")
    expect(ada.locator(".blows p b")).to_have_text(["hits", "stopped", "hits"])
    expect(ada.locator(".blows summary")).to_have_count(2)
    check_accessible(ada)

    ada.locator(".blows summary").first.tap()
    tap(ada, "Exploit: roll again")
    for face in "1111":
        tap(ada, face, ".keys")
    tap(ada, "Exploit", ".form-foot")
    expect(ada.locator(".blows p b")).to_have_text(["stopped", "stopped", "hits"])


def test_an_exploit_on_called_out_successes_asks_for_the_new_total(served, fight, open_phone):
    fight.play("attack thug1 successes=1")
    ada = open_phone(served["Ada"])
    shows(ada, "if it adds a success")
    tap(ada, "Exploit: a higher rank")
    expect(ada.get_by_text("new total of successes").first).to_be_visible()
    expect(ada.locator("dialog")).not_to_contain_text(re.compile("%|Roll for me"))
    ada.get_by_role("radio", name="3", exact=True).check()
    tap(ada, "Exploit", ".form-foot")
    shows(ada, "3 successes")


def test_an_action_is_prepared_out_of_turn_and_played_with_one_tap(served, fight, open_phone):
    brice = open_phone(served["Brice"])
    tap(brice, "Prepare my turn")
    brice.get_by_role("radio", name="Thug 2").check()
    tap(brice, "Prepare for my turn", ".form-foot")
    shows(brice, "Prepared for your turn: Attack Thug 2", "#toast")
    shows(brice, "Attack Thug 2", ".intentions")
    fight.play("next")
    tap(brice, "as prepared")
    shows(brice, "Brice attacks Thug 2", "#latest")


def test_a_plan_made_on_the_map_is_labelled_drawn_and_withdrawn_in_part(served, fight, open_phone):
    fight.play("map 7x6", "put ada A1", "put brice B4", "put thug1 E4")
    brice = open_phone(served["Brice"])
    touch(brice, "D4")
    tap(brice, re.compile("Walk to D4.*for my turn"))
    shows(brice, "Prepared for your turn: Walk to D4", "#toast")
    touch(brice, "E4")
    tap(brice, re.compile("Attack Thug 1.*for my turn"))
    expect(brice.locator(".numbered")).to_have_text(["1", "2"])
    expect(brice.locator(".planned").last).to_have_attribute("points", "3.5,3.5 4.5,3.5 ")
    touch(brice, "B4")
    shows(brice, "Not your turn", "#pick")
    tap(brice, "My game", "#tabs")
    check_accessible(brice)
    tap(brice, "Withdraw: Walk to D4")
    expect(brice.locator(".intentions span")).to_have_text(["Attack Thug 1 (knife)"])


def test_a_walk_is_drawn_and_confirmed_on_the_map(served, fight, open_phone):
    fight.play("map 7x6", "put ada B2", "put thug1 G2", "put sniper D5", 'mark "Fire" A6 hurt=1')
    ada = open_phone(served["Ada"])
    touch(ada, "D2")
    shows(ada, "2 of 4 squares", "#pick")
    shows(ada, "Fire", ".mark")
    expect(ada.locator(".way")).to_have_attribute("points", "1.5,1.5 2.5,1.5 3.5,1.5 ")
    check_accessible(ada)
    tap(ada, "Walk to D2")
    expect(ada.get_by_role("img", name="Ada · D2")).to_be_visible()
    ada.reload()
    expect(ada.get_by_role("img", name="Ada · D2")).to_be_visible()
    touch(ada, "D5")
    tap(ada, "Walk to D5")
    shows(ada, "D4", "#toast")
    ada.locator("#toast").tap()
    expect(ada.locator("#toast")).to_be_empty()
    touch(ada, "G2")
    tap(ada, "Close in")
    expect(ada.get_by_role("img", name=re.compile("Ada · [FG]"))).to_be_visible()
    touch(ada, "G2")
    tap(ada, "Attack")
    expect(ada.locator("#card-roll")).to_be_visible()
    tap(ada, "Sheet", "#tabs")
    check_accessible(ada)


def test_a_doors_button_means_what_it_says(served, fight, open_phone):
    fight.play("end keep", "map 7x5", "paint E1:E5 wall", "paint E2 door", "paint E4 locked")
    fight.play("put ada A1", "put brice D3")
    ada, brice = open_phone(served["Ada"]), open_phone(served["Brice"])
    touch(ada, "E2")
    tap(ada, "Walk to D1")
    expect(ada.get_by_role("img", name="Ada · D1")).to_be_visible()
    touch(brice, "E2")
    late = brice.locator("#pick [data-act]").evaluate("button => JSON.parse(button.dataset.act)")
    touch(ada, "E2")
    tap(ada, "Open the door")
    shows(brice, "Shut the door", "#pick")
    served["Brice"].post("/submit", late | {"id": "late"})
    assert served["Brice"].state["map"]["rows"][1][4] == "/"
    touch(brice, "E4")
    shows(brice, "locked", "#pick")


def test_an_area_is_shown_before_it_is_thrown(served, fight, open_phone):
    fight.play('set Ada weapons="firepot (strike 2 ranged radius=1)"', "map 7x6")
    fight.play("put ada A2", "put thug1 E2", "put thug2 F3")
    ada = open_phone(served["Ada"])
    shows(ada, "Foes in the area")
    touch(ada, "E2")
    expect(ada.locator("#picked .blast")).to_have_attribute("d", "M3 0H6V3H3z")
    touch(ada, "F2")
    shows(ada, "Foes in the area: Thug 1 and 2", "#pick")
    expect(ada.locator("#picked .blast")).to_have_attribute("d", "M4 0H7V3H4z")
    tap(ada, "Firepot")
    until(lambda: count_of(fight, "attack"))
    assert [each["target"] for each in fight.json["outcomes"]] == ["Thug 1", "Thug 2"]


def test_a_player_who_only_asks_can_act_on_a_foe(served, fight, open_phone):
    fight.play("end", "map 7x6", "add Wanda at=B2", "add Thug x1 at=C2", "fight surprise=gang")
    wanda = open_phone(served["Wanda"])
    touch(wanda, "C2")
    tap(wanda, "Ask")
    tap(wanda, "Ask", ".form-foot")
    until(lambda: count_of(fight, "ask"))
    assert fight.state.rolls[0].text == "Do I get the better of Thug 1?"


def test_french_lines_never_break_at_their_punctuation(served, fight, open_phone):
    fight.play('call ada ask "Voyez-vous la corde ?"')
    ada = open_phone(served["Ada"], locale="fr-FR")
    shows(ada, "Voyez-\N{WORD JOINER}vous")
    assert not re.search("« | [»?:%]", ada.locator("body").text_content())


def test_a_traps_news_is_unbroken_and_a_picked_square_stays_in_its_scene(served, fight, open_phone):
    fight.play("end keep", "map 7x6", "put ada B2", 'mark "dalle" C1:C6 hurt=1 hidden')
    ada = open_phone(served["Ada"], locale="fr-FR")
    touch(ada, "E2")
    ada.locator("#pick button").first.tap()
    shows(ada, "dalle", "#toast")
    assert "\N{NO-BREAK SPACE}: dalle" in ada.locator("#toast").text_content()
    touch(ada, "F2")
    shows(ada, "F2", "#pick")
    fight.play("scene Cave", "map 9x9", "send ada at=A1")
    expect(ada.locator("#pick")).to_be_empty()
