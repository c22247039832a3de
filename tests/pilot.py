"""A screen driven by Textual's pilot, and read as text."""

from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import patch

from textual import events

from engine.session.seat import Seat
from engine.session.spectator import Spectator
from engine.storage.campaign import Campaign
from tests.table import Table
from tools.screenshots import table_on, until_still
from tui import crash
from tui.app import AubaineApp
from tui.config import Config
from tui.screens.mending import Mending
from tui.screens.navigation import replay_screen
from tui.screens.seat import SeatScreen, Watch


class Seated:
    def __init__(self, pilot, errors=None):
        self.pilot, self.app, self.errors = pilot, pilot.app, errors
        self.keys_pressed = 0

    async def press(self, *keys):
        """All at once, as a slow link delivers them."""
        self.keys_pressed += len(keys)
        for key in keys:
            character = key if len(key) == 1 else " " if key == "space" else None
            self.app.post_message(events.Key("space" if key == " " else key, character))
        await until_still(self.pilot)

    async def type(self, text, *then):
        await self.press(*text, *then)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def meanwhile(self, *lines):
        """Another GM plays these on the table's campaign, and the screens look at once."""
        table = self.app.first_screen
        Table(table.campaign.path).play(*lines)
        table._follower._poll(bool)
        if isinstance(self.screen, Mending):
            self.screen._follow_the_table()
        await until_still(self.pilot)

    async def click(self, text, nth=0):
        places = [(line.index(text), y) for y, line in enumerate(self.lines) if text in line]
        await self.pilot.click(offset=places[nth])
        await self.pilot.pause()

    async def until(self, text):
        for _ in range(400):
            if text in self.text:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(f"{text!r} never came:\n{self.text}")

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def row(self, text):
        return next(line for line in self.lines if text in line)


@asynccontextmanager
async def showing(make, size=(80, 24), **config):
    """An error that a screen outlives still fails the test, unless that has cleared it."""
    with (
        patch("tui.commands.moves._PAUSE_SECONDS", 0),
        patch("tui.crash._logged", wraps=crash._logged) as errors,
    ):
        async with AubaineApp(make, Config(**config)).run_test(size=size) as pilot:
            await pilot.pause()  # The table loads what plays after its first frame.
            await until_still(pilot)
            yield Seated(pilot, errors)
            if errors.called:
                raise errors.call_args_list[0].args[0]


def at_table(table, size=(80, 24), **config):
    return showing(partial(table_on, table.session), size, **config)


def at_seat(table, name, size=(80, 24), **config):
    return showing(partial(SeatScreen, seat=Seat(Campaign.open(table.path), name)), size, **config)


def watching(table, size=(80, 24), **config):
    return showing(partial(Watch, spectator=Spectator(Campaign.open(table.path))), size, **config)


def replaying(campaign, step=1, size=(80, 24), public=False, **config):
    make = partial(replay_screen, campaign=campaign, step=step, public=public)
    return showing(make, size, **config)
