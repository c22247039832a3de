"""A campaign served on 127.0.0.1, from a thread or by the real program."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Thread

import httpx

from engine.storage.campaign import Campaign
from tui.config import state_folder
from web.page.forms import form_request
from web.server import addresses
from web.server.game import Game
from web.server.runner import Server

AUBAINE = os.environ.get("AUBAINE_UNDER_TEST") or Path(sys.executable).with_name("aubaine")
CAST = Path(__file__).with_name("cast.toml")
FIGHT = (
    "add Ada",
    "add Brice",
    "add Thug x2",
    "add Sniper x1 hidden",
    'fight "The yard"',
    "place thug1 before=thug2",
)
"""Ada plays first, then Brice, the thugs and the sniper."""

_client = httpx.Client(trust_env=False, verify=False, timeout=20)
_ids = count()


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.01)
    return found


def submit_form(seat, verb, values, meant):
    seat.submit(form_request(seat, verb, values), meant)


class Phone:
    def __init__(self, url):
        self.url = url

    def get(self, route="", **options):
        return _client.get(self.url + route, **options)

    def post(self, route, body=None, **options):
        return _client.post(self.url + route, json=body, **options)

    def play(self, line, id=None, **more):
        return self.post("/play", {"line": line, "id": id or f"tap-{next(_ids)}", **more})

    @property
    def state(self):
        return self.get("/state").raise_for_status().json()

    @contextmanager
    def events(self, route="/events"):
        with _client.stream("GET", self.url + route) as response:
            assert response.headers["content-type"].startswith("text/event-stream")
            lines = response.iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))


class Served:
    def __init__(self, path, port=0):
        self.invitations, self.errors = [], []
        listener = addresses.listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        self.base = f"http://127.0.0.1:{self.port}"
        self.game = Game(Campaign.open(Path(path)), state_folder(), "en")
        self.server = Server(self.game, self.base, self._note, self.errors.append)
        self._thread = Thread(target=self.server.run, args=([listener],), daemon=True)
        self._thread.start()
        until(lambda: self.invitations)

    def _note(self, invitations):
        self.invitations = invitations

    def invitation(self, name):
        return next((each for each in self.invitations if each.name == name), None)

    def __getitem__(self, name):
        """The shared screen's name is empty."""
        return Phone(until(lambda: self.invitation(name)).url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        if self.errors:
            raise self.errors[0]

    def stop(self):
        self.server.should_exit = True
        self._thread.join()


@contextmanager
def serving(path):
    """The real program. Gives the process and what it printed."""
    command = [AUBAINE, "serve", path, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(path).parent) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()
