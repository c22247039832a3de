"""The log as it is told to the players."""

from collections.abc import Sequence
from typing import Self

from engine.analysis.recap import Recap
from engine.history.timeline import Moment, Timeline
from engine.model.state import State
from engine.players.log import PublicLog
from engine.session.spectator import Spectator
from presentation.base.spans import Span
from presentation.log.narrator import WIDTH, Narrator
from presentation.players import feed
from presentation.players.sentences import lines_of, revision_line


class PublicNarrator(Narrator):
    public = True

    def __init__(
        self, timeline: Timeline, viewer: str | None = None, *, every_scene: bool = False
    ) -> None:
        """`viewer` and `every_scene` are as for `PublicLog`."""
        super().__init__(timeline)
        self.log = PublicLog(timeline, viewer, every_scene=every_scene)

    @classmethod
    def of(cls, spectator: Spectator) -> Self:
        narrator = cls(spectator.campaign.timeline)
        narrator.log = spectator.log
        return narrator

    def tell(self, moment: Moment) -> list[Span]:
        return lines_of(self.log.told(moment))

    def asides(self, number: int) -> list[Span]:
        """That the GM undid or corrected something after this step, if the players had seen it."""
        return [revision_line(revision) for revision in self.log.revisions(number)]

    def known_at(self, number: int) -> State:
        return self.log.view_at(number).known

    def recap(self, number: int, moments: Sequence[Moment] = ()) -> Recap | None:
        return self.log.recap(number, moments)

    def outlook(self, number: int, width: int = WIDTH) -> list[Span]:
        return feed.outlook(self.log, number, width)

    def due(self, number: int) -> dict[str, int]:
        return feed.due(self.log, number)
