"""How an event's sentence is declared, and how several events come to share one."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.model.events import Event
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from presentation.phrases import people


class Share(NamedTuple):
    """One event's part in lines that it shares with its like, as eight thugs share one walk."""

    key: Hashable
    """Shares with the same key are told together, unless a plain line comes between them."""
    item: Any
    tell: Callable[[list[Any]], Iterable[Span]]
    """From all their items."""
    last: bool = False
    """Whether it follows the shares around it, as a sum or a consequence does."""


Sentence: TypeAlias = Span | Share
Teller: TypeAlias = Callable[[Any, State, bool], Iterable[Sentence]]
"""From an event, the state after it, and whether it is still to land."""

TELLERS: dict[type[Event], Teller] = {}
"""An event with none is bookkeeping, and goes unsaid."""

_T = TypeVar("_T", bound=Teller)


def tells(*kinds: type[Event]) -> Callable[[_T], _T]:
    def register(teller: _T) -> _T:
        TELLERS.update(dict.fromkeys(kinds, teller))
        return teller

    return register


def shared(
    who: str, one: str, many: str, tone: Tone = Tone.PLAIN, *, last: bool = False, **facts: object
) -> Share:
    """A sentence about `{who}`, marked with `N_` for one person and for several."""

    def tell(names: list[str]) -> list[Span]:
        template = _(many if len(set(names)) > 1 else one)
        return [Span(template.format(who=people(names), **facts), tone)]

    return Share((one, *facts.values()), who, tell, last)


def lines_of(sentences: Iterable[Sentence]) -> list[Span]:
    lines: list[Span] = []
    waiting: dict[Hashable, list[Share]] = {}
    for sentence in sentences:
        if isinstance(sentence, Share):
            waiting.setdefault(sentence.key, []).append(sentence)
            continue
        if waiting:
            lines += _told_together(waiting)
            waiting = {}
        lines.append(sentence)
    return lines + _told_together(waiting) if waiting else lines


def _told_together(waiting: Mapping[Hashable, list[Share]]) -> list[Span]:
    return [
        line
        for shares in sorted(waiting.values(), key=lambda shares: shares[0].last)
        for line in shares[0].tell([share.item for share in shares])
    ]
