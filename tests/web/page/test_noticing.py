"""What a player should notice, on whichever tab and wherever the map is scrolled to."""

import re

from playwright.sync_api import expect

from tests.web.page.browsing import TELEVISION, check_accessible, shows, tap
from tools.browser import touch

BROKEN_WORDS = """() => [...document.querySelectorAll("button, .options span")].flatMap(button => {
  const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
})"""


def test_a_foe_revealed_off_screen_is_announced_and_pointed_to(served, fight, open_phone):
    fight.play("map 40x30", "put ada B2", "put sniper AK27")
    ada = open_phone(served["Ada"])
    tap(ada, "Map", "#tabs")
    fight.play("reveal sniper")
    shows(ada, "In sight: Sniper 1 (AK27)", "#toast")
    sniper = ada.get_by_role("img", name="Sniper 1 · AK27")
    expect(sniper).not_to_be_in_viewport()
    ada.locator("#beyond i").tap()
    expect(sniper).to_be_in_viewport()
    expect(ada.locator("#beyond i")).to_have_count(0)
    expect(ada.locator(".across").get_by_text("AK")).to_be_in_viewport()
    expect(ada.locator(".down").get_by_text("27")).to_be_in_viewport()
    check_accessible(ada)


def test_a_march_that_stops_short_and_an_aubaine_earned_are_announced(served, fight, open_phone):
    fight.play("end keep", "map 9x3", "paint E1:E3 wall", "paint E2 door")
    fight.play("put ada B2", "put brice A2")
    brice = open_phone(served["Brice"])
    fight.play("march H2")
    shows(brice, "A shut door bars the way.", "#toast")
    fight.play('call brice ask "Do you hold your nerve?"')
    tap(brice, "Fold")
    shows(brice, "an aubaine")
    fight.play("ok")
    shows(brice, "You now have 1 aubaine.", "#toast")
    fight.play("rule aubaine_goes_to=pot", "brice: fold", "ok")
    shows(brice, "The pot now holds 1 aubaine.", "#toast")


def test_an_open_area_attack_is_drawn_until_it_lands(served, fight, open_phone):
    fight.play('set Ada weapons="firepot (strike 2 ranged radius=1)"', "map 7x6")
    fight.play("put ada A2", "put thug1 E2", "attack at=E2")
    pages = open_phone(served["Brice"]), open_phone(served[""], **TELEVISION)
    for page in pages:
        expect(page.locator(".blast.open")).to_have_attribute("d", "M3 0H6V3H3z")
    fight.play("ok")
    for page in pages:
        expect(page.locator(".blast.open")).to_have_attribute("d", "")


def test_no_line_breaks_inside_a_buttons_word(served, fight, open_phone):
    weapons = "arbalète (strike 1 ranged) | grenade incendiaire (strike 2 ranged radius=1)"
    fight.play(f'set Ada weapons="{weapons}"', "map 7x6", "put ada A2", "put thug1 E2")
    ada = open_phone(served["Ada"], locale="fr-FR", viewport={"width": 320, "height": 568})
    assert ada.evaluate(BROKEN_WORDS) == []
    for opener in ("#quick > :last-child", ".choice > :nth-child(2)"):
        ada.locator(opener).first.tap()
        expect(ada.locator("dialog")).to_be_visible()
        assert ada.evaluate(BROKEN_WORDS) == []
        tap(ada, "Fermer", ".form-head")
    for square in ("E2", "C3", "A2"):
        touch(ada, square)
        assert ada.evaluate(BROKEN_WORDS) == []


def test_news_goes_once_it_is_untrue_and_newer_news_does_not_keep_it(served, fight, open_phone):
    brice = open_phone(served["Brice"])
    brice.clock.install()
    fight.play("brice: intend attack thug1")
    shows(brice, "Prepared for your turn", "#toast")
    fight.play("brice: intend")
    brice.clock.pause_at(brice.evaluate("Date.now() / 1000") + 1)
    expect(brice.locator("#toast")).to_be_empty()
    fight.play("reveal sniper")
    shows(brice, "In sight", "#toast")
    brice.clock.run_for(4000)
    fight.play("aubaine brice +1")
    shows(brice, "1 aubaine", "#toast")
    brice.clock.run_for(4000)
    expect(brice.locator("#toast")).to_have_text("You now have 1 aubaine.")


def test_french_that_a_script_shows_is_unbroken_too(served, fight, open_phone):
    ada = open_phone(served["Ada"], locale="fr-FR")
    fight.play("reveal sniper")
    shows(ada, "Sniper 1", "#toast")
    texts = [*ada.evaluate("Object.values(document.body.dataset)"), ada.text_content("#toast")]
    assert any("\N{NO-BREAK SPACE}:" in text for text in texts)
    assert not any(re.search("« | [»?!:;%]", text) for text in texts)


def test_news_that_comes_during_a_form_outlasts_it(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "Note")
    expect(ada.locator("dialog:not(.settling)")).to_be_visible()
    fight.play("reveal sniper")
    shows(ada, "In sight", "#form-toast")
    tap(ada, "Close", "dialog")
    shows(ada, "In sight: Sniper 1", "#toast")
