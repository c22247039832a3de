"""Makes docs/pictures/phone.png by playing the demo on a phone: `python -m tools.phone_picture`."""

import json
import os
import shutil
import subprocess
import sys
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from engine.importers.shipped import shipped
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.browser import chromium, phone, touch

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "phone.png"
_FRAME = "width:360px; margin:12px; border:7px solid #3b3b4b; border-radius:28px"


def screens(browser: Browser, gm: GmSession, links: dict[str, str]) -> list[bytes]:
    def shot(page: Page, text: str) -> bytes:
        page.get_by_text(text).first.wait_for()
        return page.screenshot()

    bastien = phone(browser, links["Bastien"], color_scheme="dark", device_scale_factor=2)
    capucine = phone(browser, links["Capucine"], device_scale_factor=2)
    gm.play("sbire1-2: attack bastien successes=2/1")
    blows = shot(bastien, "You face 2 blows")
    gm.play("react to=all successes=2/1")
    gm.play("next")
    capucine.get_by_text("Your turn").first.wait_for()
    touch(capucine, "E8")
    board = shot(capucine, "Walk to E8")
    touch(capucine, "C5")
    capucine.get_by_role("button", name="Options and real dice").tap()
    capucine.get_by_role("button", name="My dice").tap()
    for face in "125":
        capucine.locator(f"[data-face='{face}']").tap()
    capucine.locator(".dice [aria-label='5']").wait_for()
    return [blows, board, shot(capucine, "My dice")]


def side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    page = browser.new_page(device_scale_factor=1.5)
    sources = (f"data:image/png;base64,{b64encode(picture).decode()}" for picture in pictures)
    images = "".join(f'<img style="{_FRAME}" src="{source}">' for source in sources)
    page.set_content(f'<div style="display:inline-flex">{images}</div>')
    return page.locator("div").screenshot(omit_background=True)


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        path = shutil.copyfile(shipped("demo"), Path(folder, "demo.toml"))
        command = [Path(sys.executable).with_name("aubaine"), "serve", path, "--port=0", "--json"]
        environment = {**os.environ, "XDG_STATE_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                links = json.loads(server.stdout.readline())["seats"]
                pictures = screens(browser, GmSession(Campaign.open(path), seed=1), links)
            finally:
                server.terminate()
        PICTURE.write_bytes(side_by_side(browser, pictures))


if __name__ == "__main__":
    main()
