"""The end of the players' log, kept up for each seat and language."""

from functools import lru_cache

from engine.session.spectator import Spectator
from presentation.base.i18n import Language, spoken
from presentation.base.spans import Span
from presentation.players.feed import Feed

STEPS = 40


class RecentLog:
    def __init__(self, session: Spectator) -> None:
        self._feed = Feed(session, STEPS)
        self.steps: list[list[Span]] = []
        """Newest first."""
        self.repeats = 0
        """Counts the new steps that left it reading the same, as one more of a note would."""

    def catch_up(self) -> None:
        before, self.steps = self.steps, self._feed.latest()[::-1]
        if before == self.steps and any(lines is before[0] for lines in self.steps[1:]):
            self.repeats += 1


def recent_log(session: Spectator) -> RecentLog:
    log = _log_of(session, spoken())
    log.catch_up()
    return log


@lru_cache(maxsize=128)
def _log_of(session: Spectator, _language: Language) -> RecentLog:
    return RecentLog(session)
