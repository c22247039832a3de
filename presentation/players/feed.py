"""The end of the players' log, for a page that follows the game."""

from collections.abc import Iterator
from itertools import islice

from engine.players.log import PublicLog
from engine.session.spectator import Spectator
from presentation.base.i18n import Language, spoken
from presentation.base.spans import Span
from presentation.log.narrator import WIDTH
from presentation.players.narrator import PublicNarrator

_Entry = tuple[int | None, list[Span]]
"""A step's number and its lines. A word on an undo or a correction has no number."""


class Feed:
    """`latest` for one seat or spectator, kept up to date by telling only the new steps."""

    def __init__(self, spectator: Spectator, most: int = 60) -> None:
        self._spectator = spectator
        self._most = most
        self._entries: list[_Entry] = []
        self._told: tuple[PublicLog, Language] | None = None

    def latest(self) -> list[list[Span]]:
        log, language = self._spectator.log, spoken()
        known = log.extends(self._told[0]) if self._told and self._told[1] == language else None
        if known is None:
            self._entries = _entries(log, self._most)
        else:
            self._extend(_narrator(log), known)
        self._told = (log, language)
        return [lines for _number, lines in self._entries]

    def _extend(self, narrator: PublicNarrator, known: int) -> None:
        for moment in narrator.timeline.moments(known + 1):
            for piece in narrator.read(moment).pieces:
                cause = narrator.cause_of(piece) if piece.accounts else None
                if cause is not None and cause <= known:
                    results = narrator.word_accounts(piece.accounts)
                    self._entries = [
                        (number, lines + results if number == cause else lines)
                        for number, lines in self._entries
                    ]
            if lines := narrator.lines(moment):
                self._entries.append((moment.number, lines))
        del self._entries[: -self._most]


def latest(log: PublicLog, most: int = 60) -> list[list[Span]]:
    """The lines of each of the last steps that the players noticed, oldest first."""
    return [lines for _number, lines in _entries(log, most)]


def outlook(log: PublicLog, number: int | None = None, width: int = WIDTH) -> list[Span]:
    """What follows a step, by default the last: how the open rolls stand, or a recap."""
    return _narrator(log).outlook(len(log.timeline.steps) if number is None else number, width)


def due(log: PublicLog, number: int | None = None) -> dict[str, int]:
    """The boxes that each player's character will lose when the open rolls are settled."""
    return _narrator(log).due(len(log.timeline.steps) if number is None else number)


def _narrator(log: PublicLog) -> PublicNarrator:
    return PublicNarrator(log.timeline, log=log)


def _entries(log: PublicLog, most: int) -> list[_Entry]:
    return list(islice(_newest_first(_narrator(log)), most))[::-1]


def _newest_first(narrator: PublicNarrator) -> Iterator[_Entry]:
    for moment in narrator.timeline.moments_back(len(narrator.timeline.steps)):
        yield from ((None, [line]) for line in reversed(narrator.asides(moment.number)))
        if lines := narrator.lines(moment):
            yield moment.number, lines
    yield from ((None, [line]) for line in reversed(narrator.asides(0)))
