"""Clocks, as they are made, moved and removed."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import _, pgettext
from presentation.base.spans import Span, Tone, labelled
from presentation.log.sentences import Sentence, Share, tells
from presentation.phrases import clock_text, quoted, with_details


@tells(ev.ClockMade)
def _made(event: ev.ClockMade, state: State, due: bool) -> Iterator[Sentence]:
    clock = event.clock
    head = _("A new clock, {name}").format(name=quoted(clock.name))
    hidden = pgettext("clock", "hidden") if clock.hidden else ""
    yield Span(with_details(labelled(head, clock_text(clock)), [hidden]) + ".")


@tells(ev.ClockMoved)
def _moved(event: ev.ClockMoved, state: State, due: bool) -> Iterator[Sentence]:
    """The moves of one settling come to one line."""

    def tell(moves: list[tuple[int, State]]) -> Iterator[Span]:
        clock = moves[-1][1].clocks[event.name]
        change = sum(change for change, _after in moves)
        head = _move_text(change, due=due).format(clock=quoted(clock.name), count=abs(change))
        line = labelled(head, clock_text(clock))
        yield Span(line + ".", Tone.WARN if due or clock.full else Tone.STRONG)

    yield Share((ev.ClockMoved, event.name), (event.change, state), tell, last=True)


def _move_text(change: int, *, due: bool) -> str:
    if change > 0:
        return _("{clock} will rise by {count}") if due else _("{clock} rises by {count}")
    if change < 0:
        return _("{clock} will fall by {count}") if due else _("{clock} falls by {count}")
    return _("{clock} stays as it is")


@tells(ev.ClockRemoved)
def _removed(event: ev.ClockRemoved, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(_("The clock {name} is removed.").format(name=quoted(event.name)), Tone.DIM)
