"""Chromium at a phone's size, for the tests and the manual's picture."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from engine.rules.geometry.squares import Square

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium() -> str | None:
    return os.environ.get("AUBAINE_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_OFFLINE)
        yield browser
        browser.close()


def phone(browser: Browser, url: str, **options: object) -> Page:
    """The page, once it is following the game."""
    usual = {
        "viewport": {"width": 360, "height": 640},
        "is_mobile": True,
        "has_touch": True,
        "locale": "en-GB",
        "reduced_motion": "reduce",
    }
    page = browser.new_context(**usual | options).new_page()
    page.goto(url)
    page.locator("[data-connection=online]").wait_for()
    return page


def touch(page: Page, square: str) -> None:
    """Taps a square of the map, and waits for what it offers."""
    at = Square.named(square)
    assert at is not None
    page.locator("#tab-map").tap()
    page.locator(".settling").first.wait_for(state="detached")
    place = "(map, [x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON()"
    point = page.locator(".map").evaluate(place, [at.column + 0.5, at.row + 0.5])
    page.touchscreen.tap(point["x"], point["y"])
    page.locator("#pick b", has_text=square).wait_for()
