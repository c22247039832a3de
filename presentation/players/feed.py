"""The end of the players' log, for a page that follows the game."""

from collections import Counter, deque
from itertools import islice

from engine.model import events as ev
from engine.players.log import PublicLog
from engine.players.revisions import Revision
from engine.session.spectator import Spectator
from presentation.base.i18n import Language, spoken
from presentation.base.spans import Span
from presentation.log.narrator import WIDTH
from presentation.log.recap import recap_lines
from presentation.players.sentences import lines_of, revision_line


class Feed:
    """`latest` for one seat or spectator, kept up to date by telling only the new steps."""

    def __init__(self, spectator: Spectator, most: int = 60) -> None:
        self._spectator = spectator
        self._most = most
        self._lines: deque[list[Span]] = deque(maxlen=most)
        self._told: tuple[PublicLog, Language] | None = None

    def latest(self) -> list[list[Span]]:
        log, language = self._spectator.log, spoken()
        new = log.since(self._told[0]) if self._told and self._told[1] == language else None
        if new is None:
            self._lines = deque(latest(log, self._most), self._most)
        else:
            self._lines.extend(filter(None, map(lines_of, new)))
        self._told = (log, language)
        return list(self._lines)


def latest(log: PublicLog, most: int = 60) -> list[list[Span]]:
    """The lines of each of the last steps that the players noticed, oldest first."""
    told = (
        [revision_line(each)] if isinstance(each, Revision) else lines_of(each)
        for each in log.latest()
    )
    return list(islice(filter(None, told), most))[::-1]


def outlook(log: PublicLog, number: int | None = None, width: int = WIDTH) -> list[Span]:
    """What follows a step, by default the last: how the open rolls stand, or a recap."""
    if ended := log.standing_recap(number):
        return recap_lines(ended, width)
    return lines_of(log.pending(number), due=True)


def due(log: PublicLog, number: int | None = None) -> dict[str, int]:
    """The boxes that each player's character will lose when the open rolls are settled."""
    boxes: Counter[str] = Counter()
    for sighting, _known in log.pending(number):
        if isinstance(sighting, ev.Wounded | ev.Died):
            boxes[sighting.who] += sighting.boxes
    return boxes
