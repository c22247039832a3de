"""The replay in a real browser, opened from a file with the network off."""

import re
from bisect import bisect_right
from contextlib import suppress
from itertools import chain
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.base.refusal import Refusal
from engine.importers.shipped import shipped
from engine.players.log import PublicLog
from engine.rules.geometry.squares import Square
from engine.storage.campaign import Campaign
from presentation.base.i18n import speaking
from presentation.export.document import narrator_for
from presentation.export.passage import Passage
from presentation.players.json import players_json
from presentation.state_json import gm_json
from tests.random_play import play_steps, step_line
from tools.browser import chromium, find_chromium
from web.replay.frames import Frames
from web.replay.page import page as page_text
from web.replay.page import writing

pytestmark = pytest.mark.skipif(
    not find_chromium(), reason="no browser: install Chromium, or set AUBAINE_CHROMIUM"
)
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}

# What is on the stage at each of these moments. The ground is read square by square.
STAGES = """(moments) => moments.map(([number, width, height]) => {
  show(number);
  $("board").hidden = false;
  const layers = all("#ground > g > path").reverse();
  const kind = (x, y) => layers.find((path) => path.isPointInFill(new DOMPoint(x + .5, y + .5)));
  return {
    people: all("#order li").map(({ children }) =>
      [children[1].firstChild.data, children[2].textContent]),
    figures: all("#figures > g").map((g) => [g.firstChild.ariaLabel, g.style.transform]),
    ground: Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => kind(x, y)?.classList[0][0] ?? "?").join("")),
  };
})"""
GROUND = str.maketrans("#o123456789.+/SL", "wltttttttttfffff")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def opened(browser, tmp_path):
    """No page may throw, complain or ask for anything."""
    faults, file = [], tmp_path / "replay.html"

    def opening(timeline, address="", *, players=True, session=None, title="Title", **options):
        file.write_text(page_text(timeline, title, players=players, session=session), "utf-8")
        page = browser.new_context(offline=True, **PHONE | options).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request", lambda request: request.is_navigation_request() or faults.append(request)
        )
        page.goto(file.as_uri() + address)
        return page

    yield opening
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def brawl(table):
    table.play(f"import {shipped('roster')}", "session", "map 12x5", "add Bastien at=A1")
    table.play("add Sbire x1 at=E1", "fight Brawl surprise=gang", "walk D1")
    return table.play("attack sbire1 dice=111 force", "note Thwack.", "end").timeline


@pytest.mark.parametrize("players", [True, False])
def test_each_step_of_a_long_campaign_agrees_with_show(opened, table, players):
    random = Random(4)
    play_steps(table, random, 20)
    for _ in range(6):  # Whatever has been drawn, there are soon figures again.
        lines = ("scene", "send players", "map 7x5", "put all C3")
        for line in chain(lines, (step_line(random, table.state) for _ in range(70))):
            with suppress(Refusal):
                table.play(line)
    timeline, log = table.timeline, PublicLog(table.timeline, every_scene=True)
    frames = Frames(Passage(narrator_for(timeline, players=players)))
    for moment in timeline.moments():
        frames.add(moment)
    shown = {}
    for step in range(frames.steps[0], len(timeline.steps) + 1):
        number = bisect_right(frames.steps, step)
        state = timeline.state_at(step)
        # `show` stays with the GM, and does not land a blow ahead of the step that settles it.
        with_the_gm = timeline.steps[frames.steps[number - 1] - 1].scene is None
        if with_the_gm and not any(scene.rolls for scene in state.scenes.values()):
            shown[step, number] = (
                players_json(log.view_at(step)) if players else gm_json(state, step)
            )
    maps = [json["map"] or {"width": 0, "height": 0, "rows": []} for json in shown.values()]
    moments = [[n, map["width"], map["height"]] for (_, n), map in zip(shown, maps, strict=True)]
    stages = opened(timeline, players=players).evaluate(STAGES, moments)
    for ((step, _), json), map, stage in zip(shown.items(), maps, stages, strict=True):
        assert stage["ground"] == [row.translate(GROUND) for row in map["rows"]], step
        check_people(stage, json["characters"], timeline.state_at(step))
    assert sum(len(stage["figures"]) for stage in stages) > 200


def check_people(stage, characters, state):
    squares = {
        label.split(" · ")[0]: str(Square(*map(int, re.findall(r"\d+", place))))
        for label, place in stage["figures"]
    }
    assert squares == dict(label.split(" · ")[:2] for label, _place in stage["figures"])
    # The GM's JSON has the figures of every scene.
    away = {state.name(who) for who in state.characters if state.is_elsewhere(who)} - set(squares)
    placed = {name: each.get("at") for name, each in characters.items() if name not in away}
    assert squares == {name: at for name, at in placed.items() if at}
    for name, wounds in stage["people"]:
        character = characters[name]
        if "condition" in character:
            assert wounds == character["condition"]
        elif not character["dead"]:
            ticked = re.match(r"\d+(?=/)", wounds)
            assert int(ticked[0] if ticked else 0) == character["wounds"]


def test_it_opens_on_the_story_and_a_sentence_leads_to_its_moment(opened, brawl):
    page = opened(brawl)
    expect(page.locator("#stage")).to_be_hidden()
    page.get_by_role("link", name="Bastien fells Sbire 1").tap()
    expect(page.locator("#caption")).to_contain_text("Thwack.")
    expect(page.locator("#figures .out")).to_have_count(1)
    expect(page.locator(".blow")).to_have_count(1)
    expect(page.get_by_text("rank 3")).to_be_hidden()
    page.get_by_role("button", name="Dice and arithmetic").tap()
    expect(page.get_by_text("rank 3")).to_be_visible()
    expect(page.locator("#dice .die")).to_have_count(3)

    page.reload()
    expect(page.locator("#log")).to_contain_text("Bastien attacks Sbire 1")
    expect(page.locator("#log")).to_be_visible()
    page.go_back()
    expect(page.locator("#stage")).to_be_hidden()


def test_buttons_keys_and_the_slider_move_the_address(opened, brawl):
    page = opened(brawl, "#6", players=False, **LAPTOP)
    page.get_by_role("button", name="Next step").click()
    assert page.url.endswith("#7")
    for key, step in (("ArrowLeft", 6), ("Home", 1), ("ArrowLeft", 1), ("End", 10)):
        page.keyboard.press(key)
        assert page.url.endswith(f"#{step}")
    page.get_by_role("slider").fill("8")
    assert page.url.endswith("#8")
    expect(page.locator(".sentence[aria-current]")).to_contain_text("Bastien fells")


def test_it_plays_pauses_and_ends_on_the_recap_and_its_chart(opened, brawl):
    page = opened(brawl, "#7", players=False)
    page.clock.install()
    page.keyboard.press("Space")
    page.get_by_role("button", name="Play or pause").tap()
    page.clock.run_for(60_000)
    assert page.url.endswith("#8")
    page.get_by_role("button", name="Play or pause").tap()
    page.clock.run_for(60_000)
    assert page.url.endswith("#10")
    expect(page.locator("#ending figcaption span")).to_have_text(["crew 0%", "gang 100%"])
    expect(page.locator("#ending table")).to_be_visible()


def test_the_button_shows_one_sign_whether_it_plays_or_not(opened, brawl):
    page = opened(brawl, "#6", players=False)
    page.clock.install()
    sign = page.locator("#play path:visible")
    stopped = sign.get_attribute("d")
    page.get_by_role("button", name="Play or pause").tap()
    expect(sign).to_have_count(1)
    assert sign.get_attribute("d") != stopped


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_figures_glide_unless_motion_is_unwanted(opened, brawl, motion, moving):
    page = opened(brawl, "#6", players=False, reduced_motion=motion)
    glides = """() => { document.body.offsetWidth; move(7);
      return document.getAnimations().map((each) => each.transitionProperty); }"""
    animations = page.evaluate(glides)
    assert ("transform" in animations, bool(animations)) == (moving, moving)


def test_someone_unmasked_counts_once_in_the_chart(opened, table):
    table.play("new Ada player=yes", "new Duke alias=Mask", "add Ada", "add Duke", "fight")
    page = opened(table.play("hurt duke 1", "unmask duke", "kill duke", "end").timeline)
    expect(page.locator("#story figcaption span")).to_have_text(["players 0%", "foes 100%"])


def test_a_fall_is_shown_with_its_sentence_and_not_before(opened, table):
    table.play(f"import {shipped('roster')}", "map 40x5", "add Bastien at=A1", "add Sbire x1 at=B1")
    table.play("add Capucine at=AN5", "hurt bastien 11", "fight surprise=crew")
    table.play("attack bastien successes=9 force", "react successes=1", "note Ouch.", "next")
    page = opened(table.timeline)
    page.get_by_role("link", name="fells Bastien").tap()
    fallen = page.locator("#figures .out")
    expect(fallen).to_be_in_viewport()
    expect(page.locator("#order .out")).to_contain_text("Bastien")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#telling")).to_contain_text("Ouch.")
    expect(fallen).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#log")).to_contain_text("attacks Bastien")
    expect(page.locator("#caption")).not_to_contain_text("fells")
    expect(fallen).to_have_count(0)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
def test_play_begins_at_the_fight_chosen_in_the_contents(opened, brawl, table, screen):
    table.play("add Bastien at=A1", "add Sbire x1 at=E1", "fight Rematch", "next", "end")
    page = opened(table.timeline, **screen)
    page.get_by_role("navigation").get_by_text("Rematch").click()
    page.get_by_role("button", name="Play or pause").click()
    expect(page.locator("#headline")).to_contain_text("Rematch")


def test_an_area_is_drawn_under_the_figures(opened, brawl, table):
    table.play("add Bastien at=A1", "add Sbire x2 at=E2", "fight surprise=gang")
    table.play("Bastien: attack at=E2 radius=1 talent=lancer att=adresse successes=0 force")
    page = opened(table.timeline)
    page.keyboard.press("End")
    expect(page.locator("#areas .blast")).to_have_count(1)
    assert page.evaluate("$('areas').nextElementSibling === $('figures')")


def test_the_coordinates_stay_in_view_and_in_line_with_the_squares(opened, table):
    table.play("new Ada player=yes", "map 60x40", "add Ada at=AZ30", "fight")
    page = opened(table.timeline, reduced_motion="reduce")
    page.keyboard.press("End")
    figure = page.get_by_role("img", name="Ada · AZ30").locator(".body").bounding_box()
    for ruler, name, axis, size in (
        ("columns", "AZ", "x", "width"),
        ("lines", "30", "y", "height"),
    ):
        label = page.locator(f"#{ruler}").get_by_text(name, exact=True)
        expect(label).to_be_in_viewport()
        box = label.bounding_box()
        assert abs(box[axis] + box[size] / 2 - figure[axis] - figure[size] / 2) < 3


def test_a_moment_can_be_passed_on(opened, brawl):
    page = opened(brawl, "#3", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Pass on this moment").tap()
    expect(page.get_by_label("Link to this moment")).to_have_value("replay.html#3")
    expect(page.get_by_role("status")).to_have_text("The link is copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith("replay.html#3")
    page.get_by_role("button", name="Next step").tap()
    expect(page.locator("#passing")).to_be_hidden()


def test_it_shows_the_clocks_that_its_readers_see(opened, table):
    table.play("new Ada player=yes", "add Ada", "clock Gate 4", "clock Doom 6 hidden", "contest")
    table.play("test climb att=adresse fills=Gate diff=0 successes=1 force", "ok")
    page = opened(table.timeline)
    page.keyboard.press("End")
    filled = table.state.clocks["Gate"].filled
    expect(page.locator("#clocks li")).to_have_text([f"Gate {filled}/4"])
    assert filled and "Doom" not in page.content()
    page = opened(table.timeline, players=False)
    page.keyboard.press("End")
    expect(page.locator("#clocks li").last).to_contain_text("Doom (hidden)")


def test_writing_it_tells_how_far_it_has_got(brawl):
    shares = list(writing(brawl, "Title", players=True))
    assert shares == sorted(shares) and shares[0] < shares[-1] == 1


def test_with_scripts_off_it_is_the_story(opened, brawl):
    page = opened(brawl, java_script_enabled=False)
    assert "Bastien fells Sbire 1" in page.inner_text("body")
    assert page.get_by_role("button").count() == 0


def test_one_session_and_the_gms_warning(opened):
    timeline = Campaign.open(shipped("chronicle")).timeline
    page = opened(timeline, session=2, players=False)
    expect(page.get_by_role("banner")).to_contain_text("secrets")
    assert "toll" not in page.content()
    assert opened(timeline).get_by_role("banner").count() == 0


def test_an_empty_campaign_says_so(opened, table):
    assert "Nothing has happened yet." in opened(table.timeline).inner_text("body")


def test_names_and_notes_stay_text(opened, table):
    text = "</script></template><img src=x onerror=alert(1)><!--"
    table.play(f'new "{text}" player=yes side="{text}"', f'session "{text}"', f'scene "{text}"')
    table.play("send players", "map 5x5", "put players A1", f'mark "{text}" B2', f'fight "{text}"')
    page = opened(table.play("hurt players 1", f"note {text}", "end").timeline, title=text)
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    for where in (
        "#story h1",
        "#headline",
        "#order",
        "#telling",
        "#story figcaption",
        "#story table",
    ):
        expect(page.locator(where)).to_contain_text(text)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("fr", "dark")])
@pytest.mark.parametrize("address", ["", "#8", "#10"])
def test_it_is_accessible_and_fits_a_phone(opened, brawl, language, scheme, address):
    with speaking(language):
        page = opened(brawl, address, players=False, color_scheme=scheme, reduced_motion="reduce")
    assert page.get_attribute("html", "lang") == language
    assert page.evaluate("all('html, #story, #below').every((e) => e.scrollWidth <= innerWidth)")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
