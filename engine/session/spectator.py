"""A read-only session, which knows only what the players do."""

from typing import NamedTuple

from engine.base.memo import Memo
from engine.players.log import PublicLog
from engine.players.public import PublicView
from engine.players.revisions import Revisions
from engine.players.sight import Sight
from engine.players.view import view_through
from engine.storage.campaign import Campaign


class _Look(NamedTuple):
    sight: Sight
    view: PublicView
    log: PublicLog


class Spectator:
    public = True

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.key: str | None = None
        """The true id of a seat's character. It outlasts a renaming, and is not for players."""
        self._looks = Memo[_Look]()
        self._revisions = Memo[Revisions]()

    @property
    def version(self) -> int:
        return self.campaign.timeline.version

    @property
    def view(self) -> PublicView:
        return self._look().view

    @property
    def log(self) -> PublicLog:
        return self._look().log

    def refresh(self) -> bool:
        return self.campaign.refresh()

    def _look(self) -> _Look:
        return self._looks.get(self.version, self._look_afresh)

    def _look_afresh(self) -> _Look:
        timeline = self.campaign.timeline
        sight = Sight.of(timeline.state, self.key)
        revisions = self._revisions.get(timeline, lambda: Revisions(timeline, self.key))
        return _Look(sight, view_through(sight), PublicLog(timeline, self.key, revisions=revisions))
