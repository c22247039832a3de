"""Pages behind bad connections, tunnels and old browsers."""

import re
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread

import httpx
import pytest
from playwright.sync_api import expect

from tests.table import ROOT
from tests.web.page.browsing import count_of, shows, tap
from tests.web.served import Phone, Served
from web.server.links import Links


class Relay(BaseHTTPRequestHandler):
    """As some tunnels do, it sends no answer on until it is whole, and 404 while it is down."""

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        with suppress(httpx.TransportError, OSError):
            answer = httpx.Response(404)
            if not self.server.down:
                url = self.server.origin + self.path
                answer = httpx.request(
                    self.command, url, content=body, trust_env=False, verify=False
                )
            self.send_response(answer.status_code)
            for name in answer.headers.keys() - {
                "content-encoding",
                "content-length",
                "transfer-encoding",
            }:
                self.send_header(name, answer.headers[name])
            self.end_headers()
            self.wfile.write(answer.content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def tunnel(served):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        relay.origin, relay.down = served.base, False
        Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        yield relay
        relay.shutdown()


def test_a_tunnel_that_holds_streams_or_is_down_loses_no_player(served, fight, tunnel, open_phone):
    url = served["Ada"].url.replace(str(served.port), str(tunnel.server_port), 1)
    ada = open_phone(Phone(url))
    tap(ada, "End my turn")
    shows(ada, "Brice's turn", "#top")
    tunnel.down = True
    expect(ada.locator("header").get_by_text("Offline")).to_be_visible()
    expect(ada.get_by_text("no longer works")).to_be_hidden()
    fight.play("hurt Ada 1")
    tunnel.down = False
    shows(ada, "1/12", "#top")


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


def test_a_reload_while_the_answer_is_awaited_plays_nothing_twice(served, fight, open_phone):
    ada = open_phone(served["Ada"])
    tap(ada, "Note")
    ada.get_by_role("textbox").fill("Kept")
    ada.route("**/submit", lambda route: route.abort())
    tap(ada, "Note", ".form-foot")
    ada.reload()
    expect(ada.get_by_role("textbox")).to_have_value("Kept")

    ada.route("**/submit", lambda route: route.fetch())  # It is played, and never answered.
    tap(ada, "Note", ".form-foot")
    shows(ada, "Kept", "#latest")
    ada.reload()
    shows(ada, "already played", "#toast")
    expect(ada.locator("dialog")).to_be_hidden()
    assert count_of(fight, "note") == 1


def test_a_browser_that_is_too_old_is_told_so(served, open_phone):
    ada = open_phone(served["Ada"])
    expect(ada.locator("#too-old")).to_have_count(0)
    ada.add_init_script("delete window.HTMLDialogElement")
    ada.reload()
    expect(ada.get_by_text("iOS 15.4")).to_be_visible()


def test_the_shared_screen_uses_nothing_that_a_television_of_2020_lacks(served):
    names, static = (
        re.findall(r"static/(\w+\.(?:css|js))", served[""].get().text),
        ROOT / "web/static",
    )
    for name in names:
        code = re.sub(r"(?m)^\s*//.*|(?s:/\*.*?\*/)", "", (static / name).read_text("utf-8"))
        names += set(re.findall(r'"\./(\w+\.js)"', code)) - set(names)
        newer = r"\?\.|\?\?|\|\|=|replaceChildren|:(is|has)\(|\b(min|max|clamp)\(|inset:|-inline:"
        assert not re.search(newer, code), name
    assert "connection.js" in names
