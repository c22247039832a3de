"""Two campaigns that differ only in hidden things send a seat the same bytes."""

import json
import re
from random import Random

import httpx
import pytest

from engine.base.refusal import Refusal
from engine.storage.campaign import Campaign
from tests.table import Table
from tests.web.served import CAST
from tui.config import state_folder
from web.page import render
from web.server.game import Game, Visitor
from web.server.hub import Hub
from web.server.routes import application, sight

OPENING = (
    "map 12x6",
    "paint G1:G6 wall",
    "fog on",
    "add Ada at=B2",
    "add Brice at=B4",
    "add Thug x2 at=C3",
    "fight",
)
SHOWN = (
    "note Rain",
    "hurt Ada 1",
    "heal Ada 1",
    "hurt thug1 1",
    "aubaine pot +1",
    "thug1: attack ada successes=2 force",
    "call ada test notice",
    'call players ask "Seen?"',
    "ada: stance adresse",
)
HIDDEN = (
    "secret The floor gives way",
    "new Spy{n} notes=Traitor",
    'prepare "Second wave {n}" Thug x3',
    "set thug1 armour={n}",
    "set Ada notes=Cursed{n}",
    "state thug2 cursed{n}",
    "aubaine thug1 +{n}",
    "roll {n}d6 hidden",
    "paint G{n} secret",
    "paint J{n} low",
    "set Sniper move={n}",
)
TYPED = ("attack sniper", "attack spy1", "walk J2", "door G1", "door G2", "undo", "note Hello")


class World:
    def __init__(self, path):
        self.table = Table(path).play(f"import {CAST}", *OPENING)
        self.game = Game(Campaign.open(path), state_folder(), "en")
        direct = httpx.ASGITransport(application(Hub(self.game, print, print)))
        self.client = httpx.AsyncClient(transport=direct, base_url="http://127.0.0.1")

    def attempt(self, line):
        try:
            self.table.play(line)
        except Refusal as refusal:
            return refusal.code

    def streams(self, guest):
        """What the two streams compare, and send if it differs."""
        self.game.catch_up()
        visitor = Visitor(guest.key, guest.secret, "en")
        return [self.game.show(visitor, draw) for draw in (sight, render.parts)]

    async def answers(self, guest, typed, id):
        link, client = f"/{guest.secret}", self.client
        page = await client.get(link)
        forms = re.findall(r"data-(?:open|act)='(.*?)'", page.text)
        forms = [*map(json.loads, forms[:3]), {"verb": "walk", "values": {"square": ["J2"]}}]
        answers = [
            page,
            await client.get(f"{link}/state"),
            await client.post(f"{link}/menu", json={}),
            *[await client.post(f"{link}/form", json=form) for form in forms],
            await client.post(f"{link}/play", json={"line": typed, "id": id}),
        ]
        return [(answer.status_code, answer.headers.raw, answer.text) for answer in answers]


@pytest.mark.parametrize("seed", range(3))
async def test_hidden_things_change_no_byte_and_send_no_event(tmp_path, seed):
    random = Random(seed)
    plain, secretive = World(tmp_path / "a.toml"), World(tmp_path / "b.toml")
    watched = secretive.game.guests[0]
    secretive.table.play("add Thug x1 hidden at=D5", "add Sniper x1 at=K3")
    for turn in range(8):
        before = secretive.streams(watched)
        for line in random.sample(HIDDEN, 3):
            line = line.format(n=random.randint(1, 6))
            if secretive.attempt(line) is None and random.random() < 0.2:
                secretive.table.play("undo")
        assert secretive.streams(watched) == before
        line = random.choice(SHOWN)
        assert plain.attempt(line) == secretive.attempt(line)
        at, typed = random.choice((0, 0, 1, 2, 3)), random.choice(TYPED)
        one, other = [
            await world.answers(world.game.guests[at], typed, str(turn))
            for world in (plain, secretive)
        ]
        assert one == other
        assert plain.streams(plain.game.guests[0]) == secretive.streams(watched)
