"""Nothing typed on a phone is lost, and nothing is played that the player has not seen."""

from playwright.sync_api import expect

from tests.web.page.browsing import count_of, shows, tap
from tests.web.served import until


def notes(table):
    table.session.refresh()
    return [step.command.text for step in table.timeline.steps if step.command.verb == "note"]


def test_a_typed_command_outlasts_a_reload_and_is_forgotten_once_played(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "More…")
    ada.get_by_role("textbox").fill("note From the list")
    ada.reload()
    expect(ada.get_by_role("textbox")).to_have_value("note From the list")
    tap(ada, "Send", "dialog")
    shows(ada, "From the list", "#latest")
    tap(ada, "More…")
    expect(ada.get_by_role("textbox")).to_have_value("")


def test_a_note_outlasts_a_stray_tap_a_blow_and_a_new_link(served, fight, open_phone):
    fight.play("next", "next")
    ada = open_phone(served["Ada"])
    tap(ada, "Note")
    ada.get_by_role("textbox").fill("The key is under")
    expect(ada.locator(".settling")).to_have_count(0)
    ada.touchscreen.tap(180, 20)
    fight.play("attack ada successes=2")
    tap(ada, "You are attacked", "dialog")
    expect(ada.locator(".unsent")).to_have_text("Note")
    tap(ada, "React")
    until(lambda: count_of(fight, "react"))

    old = served["Ada"].url
    served.server.renew(served.invitation("Ada").key)
    until(lambda: served["Ada"].url != old)
    ada = ada.context.new_page()
    ada.goto(served["Ada"].url)
    tap(ada, "Note")
    expect(ada.get_by_role("textbox")).to_have_value("The key is under")


def test_a_note_changed_after_no_answer_is_not_taken_for_the_one_played(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "Note")
    ada.get_by_role("textbox").fill("Two guards")
    ada.route("**/played", lambda route: route.abort())
    ada.route("**/submit", lambda route: (route.fetch(), route.abort()))
    tap(ada, "Note", ".form-foot")
    shows(ada, "No answer", "dialog")
    ada.get_by_role("textbox").fill("Two guards and a dog")
    ada.unroute_all()
    tap(ada, "Note", ".form-foot")
    shows(ada, "Your changes are still here", "dialog")
    assert notes(fight) == ["Two guards"]
    tap(ada, "Note", ".form-foot")
    shows(ada, "and a dog", "#latest")
    assert notes(fight) == ["Two guards", "Two guards and a dog"]


def test_dice_show_as_they_are_tapped_even_offline_and_only_the_pool_is_taken(
    served, fight, open_phone
):
    ada = open_phone(served["Ada"])
    tap(ada, "Options and real dice: Attack Thug 1")
    tap(ada, "My dice", "dialog")
    ada.route("**/form", lambda route: route.abort())
    for face in "1666611":
        ada.locator(f"[data-face='{face}']").tap(force=True)
    shown = ada.locator(".faces .die").evaluate_all("all => all.map(die => die.ariaLabel)")
    assert shown == list("16666")
    tap(ada, "Attack", ".form-foot")
    until(lambda: count_of(fight, "attack"))
    assert fight.state.rolls[0].faces == (1, 6, 6, 6, 6)


def test_the_second_of_a_double_tap_does_not_hide_the_roll(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "Options and real dice: Attack Thug 1")
    # A real second tap could come too late on a busy machine, so ask where one would land.
    ada.evaluate(
        """() => document.querySelector("dialog").addEventListener("close", () => {
          const { x, y } = document.getElementById("tab-log").getBoundingClientRect();
          window.under = document.elementFromPoint(x + 20, y + 20).closest("button")?.id ?? "";
        })"""
    )
    tap(ada, "Attack", ".form-foot")
    expect(ada.locator("#card-roll")).to_be_visible()
    assert until(lambda: ada.evaluate("window.under === undefined ? null : [window.under]")) == [""]


def test_the_app_rolls_no_question_for_someone_who_calls_out_successes(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "Options and real dice: Attack Thug 1")
    tap(ada, "My successes", "dialog")
    tap(ada, "Close", "dialog")
    tap(ada, "Ask")
    ada.get_by_role("textbox").first.fill("Is it locked?")
    tap(ada, "Ask", ".form-foot")
    shows(ada, "Tap the dice that you rolled.", "dialog")
    assert count_of(fight, "ask") == 0


def test_a_double_tap_on_a_notice_plays_nothing_that_it_covered(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    fight.play("reveal sniper")
    shows(ada, "In sight", "#toast")
    expect(ada.locator(".settling")).to_have_count(0)
    takes_a_tap = """() => {
      document.getElementById("toast").click();
      return getComputedStyle(document.querySelector("[data-act]")).pointerEvents !== "none";
    }"""
    assert not ada.evaluate(takes_a_tap)
    expect(ada.locator("#toast")).to_be_empty()


def test_a_typed_command_outlasts_a_blow(served, fight, open_phone):
    fight.play("next", "next")
    ada = open_phone(served["Ada"])
    tap(ada, "More…")
    ada.get_by_role("textbox").fill("note Half a")
    fight.play("attack ada successes=2")
    shows(ada, "You are attacked", "dialog")
    expect(ada.get_by_role("textbox")).to_have_value("note Half a")
    tap(ada, "You are attacked", "dialog")
    tap(ada, "More…")
    expect(ada.get_by_role("textbox")).to_have_value("note Half a")
