"""The map under fog, timed through a pseudo-terminal against `n` in the same fight with no map."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from engine.importers.maps.text import map_text
from engine.queries.map import occupants
from engine.queries.map_walks import way_to
from engine.rules.geometry.ground import FLOOR, LOW, OPEN_DOOR, WALL, Ground
from engine.rules.geometry.squares import Square
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.bench import screens
from tools.bench.campaigns import Campaigns
from tools.bench.rows import AUBAINE, Row, ratio
from tools.terminal import KEYS

WALKS = 25
_STEPS = 500
_ROOM = 10


class Walks(NamedTuple):
    """Medians."""

    cursor_seconds: float
    cursor_bytes: float
    walk_seconds: float
    file_bytes: float


def dungeon() -> Ground:
    """60 × 70: rooms with pillars and tables, each open to its neighbours."""
    ground, random = Ground((WALL * 60,) * 70), Random(1)
    for top in range(0, 70, _ROOM):
        for left in range(0, 60, _ROOM):
            ground = ground.painted(Square(left + 1, top + 1), Square(left + 8, top + 8), FLOOR)
            for letter in (WALL, WALL, LOW, "2"):
                at = Square(left + random.randint(3, 7), top + random.randint(3, 7))
                ground = ground.painted(at, at, letter)
            if left:
                row = top + random.randint(1, 8)
                ground = ground.painted(Square(left - 1, row), Square(left, row), OPEN_DOOR)
            if top:
                column = left + random.randint(1, 8)
                ground = ground.painted(Square(column, top - 1), Square(column, top), OPEN_DOOR)
    return ground


def open_field() -> Ground:
    return Ground((FLOOR * 200,) * 200)


def measure(campaigns: Campaigns) -> Iterator[Row]:
    bare = campaigns.played("no-map", ["map none"], campaigns.of(_STEPS))
    with screens.start([AUBAINE, "play", bare], "Help")[0] as terminal:
        nexts = median(screens.key_to_paint(terminal, "n")[0] for _ in range(WALKS * 2))
    rooms, field = (_walks(campaigns.of(_STEPS), ground) for ground in (dungeon(), open_field()))
    name = "`n` with no map"
    yield ratio("A cursor move, 60 × 70 under fog", rooms.cursor_seconds, nexts, name, 1.5)
    yield ratio("A walk, 60 × 70 under fog", rooms.walk_seconds, nexts, name, 3)
    yield ratio("A walk, open 200 × 200 under fog", field.walk_seconds, nexts, name, 10)
    sent, added = rooms.cursor_bytes, rooms.file_bytes
    yield "Bytes sent for a cursor move", f"{sent:.0f}", "", "< 1,000", sent < 1_000
    yield "Bytes that a walk adds to the file", f"{added:.0f}", "", "< 600", added < 600


def _walks(campaign: Path, ground: Ground) -> Walks:
    """Lays `ground` under the campaign's fight, and walks a player's character across it."""
    route = _set_up(campaign, ground)
    cursor, walks, sizes = [], [], [campaign.stat().st_size]
    with screens.start([AUBAINE, "play", campaign], "Help")[0] as terminal:
        for start, end in pairwise(route):
            screens.key_to_paint(terminal, "w")
            cursor += [screens.key_to_paint(terminal, key) for key in _arrows(start, end)]
            walks.append(screens.key_to_paint(terminal, KEYS["enter"])[0])
            sizes.append(campaign.stat().st_size)
    added = [after - before for before, after in pairwise(sizes)]
    assert all(added), "A walk was refused"
    seconds, sent = map(median, zip(*cursor, strict=True))
    return Walks(seconds, sent, median(walks), median(added))


def _set_up(campaign: Path, ground: Ground) -> list[Square]:
    """The party is in the first room, the others in the rest. Gives where each walk ends."""
    file = campaign.with_suffix(".txt")
    file.write_text(map_text(ground), encoding="utf-8")
    session = GmSession(Campaign.open(campaign), seed=1)
    session.play(f"map {file} fog")
    state = session.timeline.state
    rooms = (Square(left + 2, top + 2) for top in range(10, 70, 10) for left in range(0, 60, 10))
    porch = (Square(column, row) for row in (1, 2) for column in (1, 2, 3))
    for who in state.lineup:
        square = next(porch if state.characters[who].sheet.player else rooms)
        session.play(f'put "{state.name(who)}" {square}')
    state = session.timeline.state
    while not (state.active and state.characters[state.active].sheet.player):
        session.play("next")
        state = session.timeline.state
    far_corner = Square(ground.width - 2, ground.height - 2)
    way = way_to(state, state.active, far_corner)
    assert way is not None
    (start, *steps), move = way.steps(), state.characters[state.active].sheet.move
    stops = [start]
    for step, beyond in pairwise(step for step in steps if not occupants(state, step.square)):
        if beyond.length - stops[-1].length > move:
            stops.append(step)
    return [stop.square for stop in stops[: WALKS + 1]]


def _arrows(start: Square, end: Square) -> Iterator[str]:
    across, down = end.column - start.column, end.row - start.row
    yield from [KEYS["right" if across > 0 else "left"]] * abs(across)
    yield from [KEYS["down" if down > 0 else "up"]] * abs(down)
