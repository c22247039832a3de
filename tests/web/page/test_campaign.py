"""Gear, the stash, a second character and clocks, on a phone."""

from playwright.sync_api import expect

from tests.web.page.browsing import TELEVISION, check_accessible, count_of, shows, tap
from tests.web.served import until


def test_a_thing_is_handed_to_a_friend_in_three_taps(served, fight, open_phone):
    fight.play("add Wanda", "gain Ada rope kg=2", "gain Ada torch x3")
    ada, wanda = open_phone(served["Ada"]), open_phone(served["Wanda"])
    tap(ada, "Sheet", "#tabs")
    tap(ada, "torch")
    tap(ada, "Hand to Wanda", "dialog")
    shows(ada, "torch ×2", "#sheet")
    shows(ada, "Wanda", "#toast")
    shows(wanda, "You now have: torch", "#toast")
    check_accessible(ada)


def test_a_thing_is_taken_from_the_stash_which_shows_only_while_it_holds_one(
    served, fight, open_phone
):
    ada = open_phone(served["Ada"])
    tap(ada, "Sheet", "#tabs")
    expect(ada.locator("#sheet")).not_to_contain_text("Gear")
    fight.play("gain stash gelders x50")
    tap(ada, "gelders")
    ada.get_by_role("textbox", name="How many").fill("50")
    tap(ada, "Take", ".form-foot")
    shows(ada, "Gear", "#sheet")
    expect(ada.locator("#sheet")).not_to_contain_text("stash")
    fight.session.refresh()
    assert fight["Ada"]["gear"] == {"gelders": 50}


def test_a_phone_switches_to_its_dog_until_the_dog_is_archived(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    expect(ada.locator("#cast")).to_be_hidden()
    fight.play('new Rex played_by=Ada traits="Good nose"', "add Rex", 'call rex ask "A scent?"')
    shows(ada, "The table is waiting for Rex.", "#toast")
    check_accessible(ada)
    ada.locator("#toast").tap()
    ada.get_by_role("link", name="Rex").tap()
    tap(ada, "Decline")
    until(lambda: count_of(fight, "decline"))
    assert fight.timeline.steps[-1].command.who == "Rex"
    fight.play("archive Rex")
    expect(ada).to_have_url(served["Ada"].url)
    expect(ada.locator("h1")).to_have_text("Ada")


def test_a_link_plays_only_its_own_characters_and_ends_with_an_archived_one(served, fight):
    ada, brice = served["Ada"], served["Brice"]
    others = brice.get().text.partition('data-me="')[2].partition('"')[0]
    assert ada.post(f"/play?as={others}", {"line": "note Hi", "id": "a"}).status_code == 409
    assert ada.get(f"/state?as={others}").json() == ada.state
    fight.play("archive Brice")
    assert (brice.get().status_code, brice.play("note Hi").status_code) == (404, 404)


def test_a_contest_shows_its_clock_and_a_roll_is_put_to_it(served, fight, open_phone):
    fight.play("end keep", 'clock "The gate" 6', 'clock "Patrol" 4 hidden', 'contest "Parley"')
    ada, screen = open_phone(served["Ada"]), open_phone(served[""], **TELEVISION)
    shows(ada, "Contest: Parley")
    expect(ada.locator("#now")).not_to_contain_text("Attack")
    tap(ada, "Make a test")
    ada.locator("#field-fills").get_by_role("radio", name="The gate").check()
    shows(ada, "to fill “The gate”", "dialog")
    tap(ada, "My successes", "dialog")
    ada.locator("#pad-successes").get_by_role("radio", name="2", exact=True).check()
    tap(ada, "Test", ".form-foot")
    for page in (ada, screen):
        expect(page.locator("#clocks .due").first).to_be_visible()
        expect(page.locator("body")).not_to_contain_text("Patrol")
        check_accessible(page)
    fight.play("ok", "add Thug x1", "thug1: test club target=ada successes=3 force")
    shows(ada, "You are challenged")
    expect(screen.locator("#clocks .ticked").first).to_be_visible()
