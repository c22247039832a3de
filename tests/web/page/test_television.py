"""The shared screen, at 1920 × 1080."""

from playwright.sync_api import expect

from engine.session.spectator import Spectator
from tests.web.page.browsing import TELEVISION, check_accessible, shows
from web.page.people import people
from web.page.television import roster

SIZES = """elements => elements.map(each => {
  const box = each.getBoundingClientRect();
  const frame = (each.closest("svg.map") ?? document.body).getBoundingClientRect();
  const scale = each.getScreenCTM?.().d ?? 1;
  const within = box.top >= frame.top && box.bottom <= frame.bottom
    && box.left >= frame.left && box.right <= frame.right;
  const size = parseFloat(getComputedStyle(each).fontSize) * scale;
  return within ? [each.firstChild.textContent, size] : [];
}).filter(each => each.length)"""


def legible(page, selector):
    """The texts that are wholly in view, none of them under 24 pixels."""
    found = page.locator(selector).evaluate_all(SIZES)
    assert min(size for _text, size in found) >= 24
    return [text for text, _size in found]


def test_a_crowd_in_a_dungeon_is_read_from_a_sofa(served, fight, open_phone):
    fight.play("end", "map 60x70", "add Ada at=T30", "add Brice at=V30", "add Wanda at=X30")
    fight.play("add Thug x17 at=U33", "fight surprise=crew")
    screen = open_phone(served[""], **TELEVISION)
    assert (
        len(legible(screen, ".figure text"))
        == len(legible(screen, ".people li > :nth-child(2)"))
        == 20
    )
    box = screen.locator("#map").bounding_box()
    assert box["width"] * box["height"] > 1920 * 1080 / 2

    fight.play("end keep", "add Thug x17 group at=U33", "fight surprise=crew")
    fight.play("put ada A1", "put brice BH70", "thug1-9: attack ada brice wanda spread force")
    shows(screen, "Thug ×17", "#order")
    expect(screen.locator(".pending p")).to_have_count(3)
    assert len(legible(screen, ".pending p")) == 3
    assert {"A", "B", "W"} <= set(legible(screen, ".figure text"))
    expect(screen.get_by_role("button")).to_have_count(0)
    check_accessible(screen)


def test_the_party_keeps_its_rows_however_many_fight(served, fight, open_phone):
    fight.play("end", "add Thug x40", "add Ada", "add Brice", "fight surprise=crew")
    screen = open_phone(served[""], **TELEVISION)
    assert {"Ada", "Brice"} <= set(legible(screen, ".people li:not([hidden]) > :nth-child(2)"))
    expect(screen.locator("#more")).to_be_in_viewport(ratio=1)


def test_wounds_leave_room_for_a_name_in_french(served, fight, open_phone):
    fight.play("set ada name=Capucine", "hurt capucine 4")
    screen = open_phone(served[""], locale="fr-FR", **TELEVISION)
    name = screen.locator(".people li > span", has_text="Capucine")
    assert name.evaluate("each => each.scrollWidth <= each.clientWidth")


def test_foes_beside_a_hero_keep_their_rows_and_the_column_is_filled(served, fight, open_phone):
    fight.play("end", "map 40x40", "add Thug x40 at=AG33", "add Ada at=B2", "fight surprise=crew")
    fight.play("put thug38 B3", "put thug39 C2", "put thug40 A2")
    screen = open_phone(served[""], **TELEVISION)
    expect(screen.locator("#more")).to_be_in_viewport(ratio=1)
    names = legible(screen, ".people li:not([hidden]) > :nth-child(2)")
    assert {"Ada", "Thug 38", "Thug 39", "Thug 40"} <= set(names)
    expect(screen.locator("#more")).to_have_text(f"and {41 - len(names)} more")
    last = screen.locator("#more").bounding_box()
    assert last["y"] + 3 * last["height"] > 1080


def test_a_group_bears_the_letter_of_someone_who_stands(fight):
    fight.play("end", "map 9x9", "add Ada at=A1", "add Thug x3 group at=E5", "fight surprise=crew")
    fight.play("hurt thug1 80")
    view = Spectator(fight.session.campaign).view
    everyone = people(view.known, view.shapes)
    group = next(row for row in roster(everyone, view)[0] if "×3" in row.name)
    assert group.letter in [each.letter for each in everyone if each.foe and not each.out]
