"""Sharing from the table, with the real server on 127.0.0.1."""

import socket
import subprocess
import sys

import httpx
import pytest

from presentation.base.spans import Tone
from tests.web.served import CAST, Phone, until
from tui.dialogs.share import ShareDialog
from tui.keys import Press
from tui.sharing import _PROGRAM, LOCAL_NETWORK, THIS_MACHINE, Link, Sharing
from web.server.addresses import qr_rows

INSIDE = (78, 20)
"""The dialog's room at 80×24."""


def text(dialog):
    return "\n".join("".join(span.text for span in row) for row in dialog.rows(*INSIDE))


def press(dialog, *keys):
    for key in keys:
        dialog.press(Press(key, key if len(key) == 1 else ""))


def is_down(url):
    try:
        Phone(url).get()
    except httpx.TransportError:
        return True
    return False


@pytest.fixture
def path(table):
    return table.play(f"import {CAST}").path


def test_the_gm_starts_sharing_sees_who_is_there_renews_a_link_and_stops(path):
    sharing, copied = Sharing(path), []
    dialog = ShareDialog(sharing, copy=copied.append)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        press(dialog, "down", *port, "enter")
        assert sharing.host == THIS_MACHINE
        until(lambda: sharing.fault)
        assert f"Port {port} is already in use" in text(dialog)
    press(dialog, "enter")
    try:
        until(lambda: sharing.links)
        assert sharing.poll()
        assert not sharing.poll()
        press(dialog, "down", "c")
        with Phone(copied[0]).events() as events:
            next(events)
            until(lambda: sharing.summary == "1 phone")
            assert ["Brice" in row for row in text(dialog).splitlines() if "●" in row] == [True]
            press(dialog, "r", "enter")
            assert list(events) == []
        until(lambda: copied[0] not in text(dialog))
    finally:
        press(dialog, "s")
    until(lambda: is_down(copied[0]))
    assert sharing.summary == ""


def test_behind_a_tunnel_links_hold_its_address_and_have_codes(path):
    sharing = Sharing(path)
    dialog = ShareDialog(sharing, copy=print)
    dialog.paste("0 https://table.example.org")
    press(dialog, "down", "enter")
    until(lambda: sharing.links)
    drawn = text(dialog)
    sharing.stop()
    assert "https://table.example.org/" in drawn
    assert "█▀▀▀▀▀█" in drawn


class Unstarted:
    """Notes where it is asked to listen, and listens nowhere."""

    host, port, url, running, links, fault = None, None, "", False, (), ""

    def start(self, host):
        self.host = host


@pytest.mark.parametrize(
    ("keys", "host"),
    [
        ([*"8000"], LOCAL_NETWORK),
        ([*"https://table.example.org"], THIS_MACHINE),
        ([*"8000 https://table.example.org", "down"], THIS_MACHINE),
        (["enter", *"https://table.example.org"], THIS_MACHINE),
        ([*"https://table.example.org", "up", *":8443"], LOCAL_NETWORK),
        ([*"80o", "backspace"], LOCAL_NETWORK),
    ],
)
def test_with_a_tunnel_the_default_is_this_machine_alone(keys, host):
    sharing = Unstarted()
    press(ShareDialog(sharing, copy=print), *keys, "enter")
    assert sharing.host == host


def test_a_tunnel_that_is_pasted_or_remembered_keeps_to_this_machine():
    sharing = Unstarted()
    dialog = ShareDialog(sharing, copy=print)
    dialog.paste("https://table.example.org")
    press(dialog, "enter")
    assert sharing.host == THIS_MACHINE
    press(ShareDialog(sharing, copy=print), "enter")
    assert sharing.host == THIS_MACHINE


def test_the_gm_cycles_through_the_machines_addresses(path, monkeypatch):
    two_networks = (
        "from web.server import addresses\n"
        "addresses.base_urls = lambda host, port: ['http://10.0.0.7', 'http://172.20.10.2']\n"
    )
    monkeypatch.setattr("tui.sharing._PROGRAM", two_networks + _PROGRAM)
    sharing = Sharing(path)
    dialog = ShareDialog(sharing, copy=print)
    press(dialog, "0", "down", "enter")
    try:
        for address in ("10.0.0.7", "172.20.10.2", "10.0.0.7"):
            until(lambda address=address: f"http://{address}/" in text(dialog))
            assert "a" in [hint.key for hint in dialog.hints()]
            press(dialog, "a")
    finally:
        sharing.stop()


def test_the_server_stops_when_the_table_is_killed(path):
    script = (
        "import pathlib, sys, time; from tui.sharing import Sharing\n"
        "sharing = Sharing(pathlib.Path(sys.argv[1])); sharing.port = 0\n"
        "sharing.start('127.0.0.1')\n"
        "while sharing.running and not sharing.links: time.sleep(0.01)\n"
        "print(sharing.links[0].url, flush=True); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as table:
        try:
            url = table.stdout.readline().decode().strip()
            assert Phone(url).state["pot"] == 0
        finally:
            table.kill()
    assert until(lambda: is_down(url))


class Shared:
    """As on a local network, with no server."""

    host, port, url, running = LOCAL_NETWORK, None, "", True

    def __init__(self):
        url = "http://192.168.100.100:8417/" + "x" * 22
        self.links = [Link(str(n), f"Player {n}", url, n, list(qr_rows(url))) for n in range(30)]


def test_the_whole_code_and_link_show_at_80_by_24_however_many_play():
    sharing = Shared()
    dialog = ShareDialog(sharing, copy=print)
    press(dialog, "up")
    rows = dialog.rows(*INSIDE)
    assert len(rows) <= INSIDE[1]
    assert max(map(len, text(dialog).splitlines())) <= INSIDE[0]
    assert [s.text for row in rows for s in row if s.tone is Tone.CODE] == sharing.links[0].code
    assert "▶ Player 29" in text(dialog)
    assert text(dialog).endswith(sharing.links[0].url)


def test_an_ascii_screen_gets_the_link_alone():
    drawn = text(ShareDialog(Shared(), copy=print, ascii=True))
    assert "send the link instead" in drawn
    assert "█" not in drawn


def test_a_code_that_does_not_fit_asks_for_a_larger_terminal():
    rows = ShareDialog(Shared(), copy=print).rows(78, 12)
    assert "Enlarge the terminal" in "".join(span.text for row in rows for span in row)
