"""The end of the players' log, for a page that follows the game."""

from collections import Counter
from itertools import islice

from engine.model import events as ev
from engine.players.log import PublicLog, Revision
from presentation.base.spans import Span
from presentation.log.recap import recap_lines
from presentation.players.sentences import lines_of, revision_line


def latest(log: PublicLog, most: int = 60) -> list[list[Span]]:
    """The lines of each of the last steps that the players noticed, oldest first."""
    told = (
        [revision_line(each)] if isinstance(each, Revision) else lines_of(each)
        for each in log.latest()
    )
    return list(islice(filter(None, told), most))[::-1]


def outlook(log: PublicLog, number: int | None = None) -> list[Span]:
    """What follows a step, by default the last: how the open rolls stand, or a recap."""
    if ended := log.recap(number):
        return recap_lines(ended)
    return lines_of(log.pending(number), due=True)


def due(log: PublicLog, number: int | None = None) -> dict[str, int]:
    """The boxes that each player's character will lose when the open rolls are settled."""
    boxes: Counter[str] = Counter()
    for sighting, _known in log.pending(number):
        if isinstance(sighting, ev.Wounded | ev.Died):
            boxes[sighting.who] += sighting.boxes
    return boxes
