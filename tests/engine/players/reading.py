"""What the players read of a campaign under test."""

import json

from engine.session.seat import Seat, seat_names
from engine.session.spectator import Spectator
from presentation.export.cutting import messages
from presentation.export.document import Edition, document
from presentation.export.post import post
from presentation.players import feed
from presentation.players.json import players_json
from tests.engine.scripts import run
from web.replay.page import page
from web.replay.picture import picture


def audience(table, name=None):
    campaign = table.session.campaign
    return Seat(campaign, name) if name else Spectator(campaign)


def log_of(table, name=None):
    return [line.text for lines in feed.latest(audience(table, name).log, 999) for line in lines]


def told(table, script, name=None):
    """What the last line of `script` adds to the players' log."""
    earlier, _, last = script.rpartition(";")
    before = log_of(run(table, earlier), name)
    after = log_of(run(table, last), name)
    assert after[: len(before)] == before
    return "\n".join(after[len(before) :])


def history_of(table):
    """Every version of the past that the players get: log, journal, story and replay page."""
    editions = (Edition(players=True, maps=True), Edition(players=True, story=True))
    documents = ("".join(document(table.timeline, "", edition)) for edition in editions)
    return "\n".join([*log_of(table), *documents, page(table.timeline, "", players=True)])


def read_everything(table):
    """All that is made for players, as text: for each seat, for a spectator, and to be sent."""
    timeline, campaign = table.timeline, table.session.campaign
    seats = [Seat(campaign, key, by_key=True) for key in seat_names(campaign)]
    read = [history_of(table), *messages(post(timeline), "md")]
    for each in (Spectator(campaign), *seats):
        view, lines = each.view, [*feed.latest(each.log, 999), feed.outlook(each.log)]
        image = picture(view.known, view.shapes)
        read += [json.dumps(players_json(view)), repr(lines), image.svg if image else ""]
    return "\n".join(read)


def json_of(table, name=None):
    return players_json(audience(table, name).view)
