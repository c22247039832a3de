"""Two campaigns that differ only in hidden things send a seat the same bytes."""

import json
import re
from itertools import chain

import httpx
import pytest

from engine.storage.campaign import Campaign
from tests.random_play import seeds
from tests.twins import SEATS, Twins, die
from tui.config import state_folder
from web.page import render
from web.server.game import Game, Visitor
from web.server.hub import Hub
from web.server.routes import application, sight

BEHIND_THE_WALL = {"verb": "walk", "values": {"square": ["J3"]}}


class World:
    def __init__(self, table):
        self.game = Game(Campaign.open(table.path), state_folder(), "en")
        self.visitors = {g.name: Visitor(g.key, g.secret, "en") for g in self.game.guests}
        direct = httpx.ASGITransport(application(Hub(self.game, print, print)))
        self.client = httpx.AsyncClient(transport=direct, base_url="http://127.0.0.1")

    def streams(self, name):
        """What the two event streams compare, and send if it differs."""
        self.game.catch_up()
        return [self.game.show(self.visitors[name], draw) for draw in (sight, render.parts)]

    async def answers(self, name, line, seed):
        link, client = f"/{self.visitors[name].secret}", self.client
        self.game.ask(self.visitors[name], lambda seat: setattr(seat, "roll", die(seed)))
        page = await client.get(link)
        forms = map(json.loads, re.findall(r"data-open='(.*?)'", page.text)[:1])
        answers = [
            page,
            await client.get(f"{link}/state"),
            await client.post(f"{link}/menu", json={}),
            *[await client.post(f"{link}/form", json=form) for form in (*forms, BEHIND_THE_WALL)],
            *[await client.post(f"{link}/square", json={"column": x, "row": 2}) for x in (3, 6, 9)],
            await client.post(f"{link}/play", json={"line": line, "id": str(seed)}),
        ]
        return [(answer.status_code, answer.headers.raw, answer.text) for answer in answers]


@pytest.mark.parametrize("seed", seeds(2))
async def test_hidden_things_change_no_byte_and_send_no_event(tmp_path, seed):
    twins = Twins(tmp_path, seed)
    plain, rich = map(World, twins.tables)
    statuses = set()
    accepted_and_refused = [(SEATS[0], "note Done.", 0.25), (SEATS[0], "undo", 0.5)]
    for turn, (name, line, dice) in enumerate(chain(twins.rounds(8), accepted_and_refused)):
        answers = await plain.answers(name, line, dice)
        assert await rich.answers(name, line, dice) == answers
        statuses.add(answers[-1][0])
        watcher = (*SEATS, "")[turn % 3]
        for table in twins.tables:
            table.session.refresh()
        twins.add_a_secret()
        assert rich.streams(watcher) == plain.streams(watcher)
    assert statuses == {200, 409}
