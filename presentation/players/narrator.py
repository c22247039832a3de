"""The log as it is told to the players."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from engine.analysis.recap import Recap
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from engine.players.account import Account, Piece, Traced, accounts_of
from engine.players.log import PublicLog
from engine.players.sightings import Renamed
from engine.session.spectator import Spectator
from presentation.base.spans import Span
from presentation.log.narrator import WIDTH, Narrator, Reading
from presentation.log.recap import recap_lines
from presentation.log.steps import still_to_land
from presentation.players.sentences import account_lines, lines_of, revision_line


class PublicNarrator(Narrator):
    public = True

    def __init__(
        self,
        timeline: Timeline,
        viewer: str | None = None,
        *,
        every_scene: bool = False,
        log: PublicLog | None = None,
    ) -> None:
        """`viewer` and `every_scene` are as for `PublicLog`, unless a `log` is at hand."""
        super().__init__(timeline)
        self.log = log or PublicLog(timeline, viewer, every_scene=every_scene)

    @classmethod
    def of(cls, spectator: Spectator) -> Self:
        return cls(spectator.campaign.timeline, log=spectator.log)

    def lines(self, moment: Moment, until: int | None = None) -> list[Span]:
        """A result whose roll they did not see stays at the head of the step that lands it."""
        reading, lines = self.read(moment), []
        for piece in reading.pieces:
            if piece.accounts and self.cause_of(piece) is None:
                lines += account_lines(piece.accounts)
        lines += self._own(reading)
        return lines if reading.rolled_in is None else lines + self.results(moment, until)

    def own(self, moment: Moment) -> list[Span]:
        return self._own(self.read(moment))

    def _own(self, reading: Reading) -> list[Span]:
        told = [each for piece in reading.pieces for _at, each in piece.told]
        return lines_of(told) if told else []

    def word(self, told: Iterable[Traced]) -> list[Span]:
        return lines_of(each for _at, each in told)

    def word_accounts(self, accounts: Iterable[Account]) -> list[Span]:
        return account_lines(accounts)

    def _traced(self, moment: Moment) -> Iterable[Traced]:
        return self.log.traced(moment)

    def _takes_results(self, moment: Moment, piece: Piece) -> bool:
        """A new name counts as a roll: their sightings of the results already use it."""
        renames = (isinstance(told.sighting, ev.Unmasked | Renamed) for _at, told in piece.told)
        return super()._takes_results(moment, piece) or any(renames)

    def asides(self, number: int) -> list[Span]:
        """That the GM undid or corrected something after this step, if the players had seen it."""
        return [revision_line(revision) for revision in self.log.revisions(number)]

    def known_at(self, number: int) -> State:
        return self.log.view_at(number).known

    def recap(self, number: int, moments: Sequence[Moment] = ()) -> Recap | None:
        return self.log.recap(number, moments)

    def outlook(self, number: int, width: int = WIDTH) -> list[Span]:
        if ended := self.log.standing_recap(number):
            return recap_lines(ended, width)
        state, traced = self.log.traced_pending(number)
        if not traced:
            return []
        return account_lines(accounts_of(state, still_to_land(state), traced), due=True)

    def due(self, number: int) -> dict[str, int]:
        boxes: Counter[str] = Counter()
        for sighting, _known in self.log.pending(number):
            if isinstance(sighting, ev.Wounded | ev.Died):
                boxes[sighting.who] += sighting.boxes
        return boxes
