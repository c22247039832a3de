"""The map's events. A crowd's moves share a line."""

from collections.abc import Iterator, Sequence

from engine.model import events as ev
from engine.model.events import Event
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, labelled
from presentation.log.sentences import Sentence, Share, tells
from presentation.map.log import EVENTS, tell_map_event
from presentation.phrases import copy_stem, people


@tells(*EVENTS)
def _on_the_map(event: Event, state: State, due: bool) -> Iterator[Sentence]:
    match event:
        case ev.FigurePut(who, at) if at:
            yield Share(ev.FigurePut, (state.name(who), event), lambda each: _placed(each, state))
        case ev.Moved(who, end=end, stopped=False) if end:
            yield Share(ev.Moved, (state.name(who), event), lambda each: _walked(each, state))
        case _:
            yield from tell_map_event(event, state)


def _placed(each: Sequence[tuple[str, ev.FigurePut]], state: State) -> list[Span]:
    if len(each) == 1:
        return tell_map_event(each[0][1], state)
    squares = ", ".join(str(put.at) for _name, put in each)
    text = _("{who} are on {squares}.")
    return [Span(text.format(who=people(name for name, _put in each), squares=squares), Tone.DIM)]


def _walked(each: Sequence[tuple[str, ev.Moved]], state: State) -> list[Span]:
    if len(each) == 1:
        return tell_map_event(each[0][1], state)
    names = [name for name, _walk in each]
    stem, *other_stems = {copy_stem(name) for name in names}
    ways = (
        _way(name if other_stems or not stem else "#" + name.removeprefix(stem), walk)
        for name, walk in each
    )
    return [Span(labelled(_("{who} walk").format(who=people(names)), ", ".join(ways)) + ".")]


def _way(who: str, walk: ev.Moved) -> str:
    if walk.start is None:  # The players are told only where a foe ends up.
        return _("{who} to {square}").format(who=who, square=walk.end)
    if walk.start == walk.end:
        return _("{who} stays on {square}").format(who=who, square=walk.end)
    return f"{who} {walk.start}→{walk.end} ({walk.squares})"
