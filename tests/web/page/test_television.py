"""The shared screen, at 1920 × 1080."""

from playwright.sync_api import expect

from tests.web.page.browsing import TELEVISION, check_accessible, shows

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
    assert {"Ada", "Brice"} <= set(legible(screen, ".people li > :nth-child(2)"))
    expect(screen.get_by_text("and 18 more")).to_be_in_viewport(ratio=1)


def test_wounds_leave_room_for_a_name_in_french(served, fight, open_phone):
    fight.play("set ada name=Capucine", "hurt capucine 4")
    screen = open_phone(served[""], locale="fr-FR", **TELEVISION)
    name = screen.locator(".people li > span", has_text="Capucine")
    assert name.evaluate("each => each.scrollWidth <= each.clientWidth")
