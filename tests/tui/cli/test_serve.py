"""`aubaine serve`, as a program."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.web.served import CAST, FIGHT, Phone, Served, serving, until
from tui.cli.main import main
from tui.presence import is_seated
from web.server.runner import Server


@pytest.fixture
def path(table):
    return str(table.play(f"import {CAST}", *FIGHT).path)


@pytest.fixture
def printed(path, monkeypatch, capsys):
    """What the program prints before it is stopped."""

    async def stop_at_once(server):
        pass

    def run(*flags):
        monkeypatch.setattr(Server, "main_loop", stop_at_once)
        assert main(["serve", path, "--port", "0", *flags]) == 0
        return capsys.readouterr().out

    return run


def test_an_acknowledged_step_and_its_link_survive_kill_9(path):
    with serving(path) as (process, links):
        assert list(links["seats"]) == ["Ada", "Brice", "Wanda"]
        assert links["spectator"].startswith("http://127.0.0.1:")
        assert Phone(links["seats"]["Ada"]).play("next", "once").status_code == 200
        process.kill()
    with Served(path) as again:
        assert again["Ada"].url.split("/")[-1] == links["seats"]["Ada"].split("/")[-1]
        assert again["Ada"].play("next", "once").json()["fight"]["active"] == "Brice"


def test_a_table_elsewhere_learns_whose_phone_is_connected(path):
    with serving(path) as (_process, links), Phone(links["seats"]["Ada"]).events():
        until(lambda: is_seated(Path(path), "Ada"))
        assert not is_seated(Path(path), "Brice")


def test_on_loopback_it_says_how_to_reach_phones_instead_of_drawing_codes(printed):
    text = printed()
    assert text.count("http://127.0.0.1:") == 4
    assert "--host 0.0.0.0" in text
    assert "█" not in text


def test_behind_a_tunnel_each_link_has_its_code(printed):
    text = printed("--url", "https://table.example.org/game/")
    assert text.count("  https://table.example.org/game/") == 4
    assert text.count("█▀▀▀▀▀█") >= 12


def test_a_code_too_wide_for_the_terminal_is_not_drawn(printed, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "30")
    text = printed("--url", "https://table.example.org")
    assert "Enlarge the terminal" in text
    assert "█" not in text


def test_a_port_in_use_gets_a_plain_message(path, capsys):
    with Served(path) as first:
        assert main(["serve", path, "--port", str(first.port)]) == 1
    assert capsys.readouterr().err.startswith(f"Port {first.port} is already in use")


def test_a_link_is_renewed_while_the_server_runs(path, capsys):
    with Served(path) as served:
        ada, screen = served["Ada"], served[""]
        assert main(["serve", path, "--renew", "ada"]) == 0
        assert (ada.get().status_code, screen.get().status_code) == (404, 200)
        printed = capsys.readouterr().out.split()[-1]
        assert Phone(printed).state == screen.state
        assert main(["serve", path, "--renew"]) == 0
        assert screen.get().status_code == 404


def test_the_table_imports_nothing_of_the_server():
    script = "import sys, tui.cli.screens, tui.dialogs.share; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"web", "starlette", "uvicorn", "jinja2", "segno", "ifaddr"} & set(loaded)
