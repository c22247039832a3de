"""Event streams: what wakes them, what cuts them, and what a stalled one costs."""

import asyncio
import socket

from engine.storage.campaign import Campaign
from tests.web.served import until
from tui.config import state_folder
from web.page.render import STEPS
from web.server import limits
from web.server.game import Game, Visitor
from web.server.hub import Hub, Topic
from web.server.links import Links


def test_an_event_on_connecting_then_one_for_each_step_that_the_seat_may_see(served, fight):
    ada = served["Ada"]
    with ada.events() as events:
        assert next(events) == ada.state
        for secret in ("secret A trap", "hurt sniper 2", "set thug1 armour=3", "undo"):
            fight.play(secret)
            ada.get("/state")
        fight.play("hurt Ada 2")
        assert next(events)["characters"]["Ada"]["wounds"] == 2
        fight.play("note Rain")
        assert next(events) == ada.state
        served["Ada"].play("next")
        assert next(events)["fight"]["active"] == "Brice"


def test_one_more_of_the_same_note_is_still_an_event(served, fight):
    fight.play(*["note Again"] * STEPS)
    with served[""].events() as events:
        state = next(events)
        fight.play("note Again")
        assert next(events) == state


def test_a_page_is_sent_only_the_parts_that_changed(served, fight):
    with served["Brice"].events("/live") as updates:
        assert {"now", "sheet", "log"} <= set(next(updates))
        fight.play("note Rain")
        assert set(next(updates)) == {"latest", "log"}


def test_renewing_a_link_cuts_its_pages_and_no_other(served, fight):
    ada, brice = served["Ada"], served["Brice"]
    with ada.events() as cut, brice.events() as kept:
        next(cut), next(kept)
        until(lambda: served.invitation("Ada").connected == 1)
        Links(served.game.links.path.parent).renew(served.invitation("Ada").key)
        assert ada.get("/state").status_code == ada.play("next").status_code == 404
        assert list(cut) == []
        until(lambda: served["Ada"].url != ada.url)
        served["Ada"].play("next")
        assert next(kept)["fight"]["active"] == "Brice"
    until(lambda: not any(each.connected for each in served.invitations))


def test_past_the_limit_a_link_loses_its_oldest_stream(served, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_PER_LINK", 1)
    with served["Ada"].events() as old:
        next(old)
        with served["Ada"].events() as new:
            assert next(new)
            assert list(old) == []


def test_a_connection_that_asks_nothing_is_dropped(served, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", served.port), timeout=20) as silent:
        assert silent.recv(1) == b""


async def test_a_stalled_phone_delays_nobody_and_then_gets_only_the_latest(fight):
    game = Game(Campaign.open(fight.path), state_folder(), "en")
    hub = Hub(game, lambda: None, print)
    key, _name, secret = game.guests[0]
    topic = Topic(Visitor(key, secret, "en"), lambda seat: {"pot": seat.view.pot})
    running = asyncio.create_task(hub.run())
    stalled, awake = hub.follow(topic), hub.follow(topic)
    assert await anext(stalled) == await anext(awake) == {"pot": 0}
    for pot in range(1, 6):
        fight.play("aubaine pot +1")
        assert await anext(awake) == {"pot": pot}
    assert await anext(stalled) == {"pot": 5}
    running.cancel()
