"""What the browser tests do to a page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=20_000)

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}


def tap(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name).first.tap()


def shows(page, text, within="#now"):
    expect(page.locator(within)).to_contain_text(text)


def check_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def count_of(table, verb):
    table.session.refresh()
    return sum(step.command.verb == verb for step in table.timeline.steps)
