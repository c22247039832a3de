"""A read-only session, which knows only what the players do."""

from collections.abc import Hashable
from typing import NamedTuple

from engine.players.log import PublicLog
from engine.players.public import PublicView
from engine.players.revisions import Revisions
from engine.players.sight import Sight
from engine.players.view import view_through
from engine.storage.campaign import Campaign


class _Look(NamedTuple):
    version: Hashable
    sight: Sight
    view: PublicView
    log: PublicLog


class Spectator:
    public = True

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.key: str | None = None
        """The true id of a seat's character. It outlasts a renaming, and is not for players."""
        self._latest: _Look | None = None
        self._revisions: Revisions | None = None

    @property
    def version(self) -> Hashable:
        timeline = self.campaign.timeline
        return timeline, timeline.serial

    @property
    def view(self) -> PublicView:
        return self._look().view

    @property
    def log(self) -> PublicLog:
        return self._look().log

    def refresh(self) -> bool:
        return self.campaign.refresh()

    def _look(self) -> _Look:
        if self._latest is None or self._latest.version != self.version:
            timeline = self.campaign.timeline
            sight = Sight.of(timeline.state, self.key)
            if self._revisions is None or self._revisions.timeline is not timeline:
                self._revisions = Revisions(timeline, self.key)
            log = PublicLog(timeline, self.key, revisions=self._revisions)
            self._latest = _Look(self.version, sight, view_through(sight), log)
        return self._latest
