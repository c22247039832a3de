"""The page in a real browser, at a phone's size."""

from itertools import count

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.rules.geometry.squares import Square
from tests.web.served import Served, until
from tools.browser import chromium, find_chromium, phone
from web.server.links import Links

pytestmark = pytest.mark.skipif(
    not find_chromium(), reason="no browser: install Chromium, or set AUBAINE_CHROMIUM"
)
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_phone(browser):
    """No page may throw, or break its own security policy."""
    faults = []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def opening(link, **options):
        page = phone(browser, link.url, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        return page

    yield opening
    for context in browser.contexts:
        context.close()
    assert faults == []


def tap(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name).first.tap()


def touch(page, square):
    """Taps a square of the map, once the page takes taps."""
    column, row = Square.named(square)
    expect(page.locator(".settling")).to_have_count(0)
    place = """(map, [x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON()"""
    point = page.locator(".map").evaluate(place, [column + 0.5, row + 0.5])
    page.touchscreen.tap(point["x"], point["y"])


def shows(page, text, within="#now"):
    expect(page.locator(within)).to_contain_text(text)


def check_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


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


def test_a_phone_loses_nothing_to_a_bad_connection(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "Note")
    ada.get_by_role("textbox").fill("<b>Half</b> a")
    fight.play("hurt Ada 1")
    shows(ada, "1/12", "#top")
    served.stop()
    expect(ada.locator("dialog").get_by_text("Offline")).to_be_visible()
    fight.play("hurt Ada 1")
    with Served(fight.path, served.port) as again:
        shows(ada, "2/12", "#top")
        expect(ada.locator("dialog").get_by_text("Offline")).to_be_hidden()
        ada.keyboard.type(" thought")
        tries = count()
        # The first try is played, but its answer is lost.
        ada.route("**/submit", lambda r: r.continue_() if next(tries) else (r.fetch(), r.abort()))
        tap(ada, "Note", ".form-foot")
        expect(ada.locator("dialog")).to_be_hidden()
        shows(ada, "<b>Half</b> a thought", "#latest")
        assert (next(tries), fight.path.read_text("utf-8").count('verb = "note"')) == (2, 1)

        Links(again.game.links.path.parent).renew(again.invitation("Ada").key)
        expect(ada.get_by_text("no longer works")).to_be_visible()
        expect(ada.locator("main")).to_be_hidden()


def test_the_map_is_tapped_and_the_other_views_are_accessible(served, fight, open_phone):
    fight.play("map 8x6", "put ada B2", "put thug1 E2")
    ada = open_phone(served["Ada"])
    tap(ada, "Map", "nav")
    touch(ada, "D2")
    shows(ada, "2 of 4 squares", "#pick")
    tap(ada, "Walk to D2")
    expect(ada.get_by_role("img", name="Ada · D2")).to_be_visible()
    check_accessible(ada)
    touch(ada, "E2")
    tap(ada, "Options and real dice")
    expect(ada.get_by_role("radio", name="Thug 1")).to_be_checked()
    tap(ada, "Close", "dialog")
    tap(ada, "Sheet", "nav")
    check_accessible(ada)

    television = open_phone(served[""], viewport={"width": 1280, "height": 720}, is_mobile=False)
    fight.play("next")
    shows(television, "Brice's turn", "#top")
    expect(television.get_by_role("button")).to_have_count(0)
    check_accessible(television)
