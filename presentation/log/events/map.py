"""The map's events, the GM's or the players' copies of them. A crowd's moves share a line."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.map import KnownMark
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.map.words import (
    commas,
    facing_name,
    mark_place,
    mark_text,
    size_text,
    square_count,
    square_name,
)
from presentation.phrases import in_order, people, quoted

_HALTS = {"door": N_("A shut door bars the way."), "sighting": N_("Someone is in sight.")}
"""Why a march fell short. A trap speaks for itself."""


@tells(ev.MapLaid)
def _laid(event: ev.MapLaid, state: State, due: bool) -> Iterator[Sentence]:
    if grid := event.grid:
        yield Span(labelled(_("Map"), commas(grid.title, size_text(grid.width, grid.height))) + ".")
    else:
        yield Span(_("The map is put away."))


@tells(ev.Painted)
def _painted(event: ev.Painted, state: State, due: bool) -> Iterator[Sentence]:
    squares = str(event.first) if event.first == event.last else f"{event.first}:{event.last}"
    yield Span(labelled(squares, square_name(event.kind)) + ".", Tone.DIM)


@tells(ev.FogSet)
def _fog(event: ev.FogSet, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(_("The fog is on.") if event.on else _("The fog is off."), Tone.DIM)


@tells(ev.Explored)
def _explored(event: ev.Explored, state: State, due: bool) -> Iterator[Sentence]:
    if event.rumoured and event.squares:
        yield Span(_("More of the map is shown to the players."))
    elif event.rumoured:
        yield Span(_("More of the map is known."))


@tells(ev.EntranceSet)
def _entrance(event: ev.EntranceSet, state: State, due: bool) -> Iterator[Sentence]:
    text = _("The entrance is on {square}.") if event.square else _("The map has no entrance now.")
    where = commas(str(event.square), facing_name(event.facing) if event.facing else "")
    yield Span(text.format(square=where), Tone.DIM)


@tells(ev.Annotated)
def _annotated(event: ev.Annotated, state: State, due: bool) -> Iterator[Sentence]:
    if event.text:
        yield Span(
            labelled(_("A note on {square}").format(square=event.square), event.text), Tone.NOTE
        )
    else:
        yield Span(_("The note on {square} is removed.").format(square=event.square), Tone.DIM)


@tells(ev.Marked)
def _marked(event: ev.Marked, state: State, due: bool) -> Iterator[Sentence]:
    seen = isinstance(event.mark, KnownMark)
    text = _("In sight on {place}: {mark}.") if seen else _("A mark on {place}: {mark}.")
    yield Span(text.format(place=mark_place(event.mark), mark=mark_text(event.mark)))


@tells(ev.Sprung)
def _sprung(event: ev.Sprung, state: State, due: bool) -> Iterator[Sentence]:
    text = _("A trap springs on {square}: {name}.")
    yield Span(text.format(square=event.at, name=event.name), Tone.WARN)


@tells(ev.Unmarked)
def _unmarked(event: ev.Unmarked, state: State, due: bool) -> Iterator[Sentence]:
    text = _("{name} is taken off the map.") if event.why == "removed" else _("{name} is gone.")
    line = Span(text.format(name=quoted(event.name)), Tone.DIM)
    yield Share(line, line, lambda lines: lines[:1], last=True)


@tells(ev.DoorMoved)
def _door(event: ev.DoorMoved, state: State, due: bool) -> Iterator[Sentence]:
    if event.secret:
        text = _("A secret door opens on {square}.")
    elif event.locked and event.by:
        text = _("{who} unlocks the door on {square}, and opens it.")
    elif event.locked:
        text = _("The door on {square} is unlocked, and opens.")
    elif event.by is None:
        text = _("The door on {square} opens.") if event.open else _("The door on {square} shuts.")
    elif event.open:
        text = _("{who} opens the door on {square}.")
    else:
        text = _("{who} shuts the door on {square}.")
    yield Span(text.format(who=state.name(event.by or ""), square=event.square))


@tells(ev.Turned)
def _turned(event: ev.Turned, state: State, due: bool) -> Iterator[Sentence]:
    if not event.attacking:
        texts = N_("{who} turns, {facing}."), N_("{who} turn, {facing}.")
        yield shared(state.name(event.who), *texts, facing=facing_name(event.facing))


@tells(ev.FigurePut)
def _put(event: ev.FigurePut, state: State, due: bool) -> Iterator[Sentence]:
    who = state.name(event.who)
    if event.grew and event.at:
        text = _("{who} no longer fits there, and moves to {square}.")
        yield Span(text.format(who=who, square=event.at), Tone.WARN)
    elif event.grew:
        yield Span(
            _("{who} no longer fits anywhere, and leaves the map.").format(who=who), Tone.WARN
        )
    elif event.at:
        yield Share(ev.FigurePut, (who, event), _placed)
    else:
        texts = N_("{who} is taken off the map."), N_("{who} are taken off the map.")
        yield shared(who, *texts, Tone.DIM)


def _placed(puts: list[tuple[str, ev.FigurePut]]) -> Iterator[Span]:
    latest = in_order(dict(puts).items())
    if len(latest) > 1:
        text = _("{who} are on the map.").format(who=people(dict(latest)))
    else:
        ((who, put),) = latest
        where = _("{who} is on {square}").format(who=who, square=put.at)
        text = commas(where, facing_name(put.facing)) + "."
    yield Span(text, Tone.DIM)


@tells(ev.Moved)
def _moved(event: ev.Moved, state: State, due: bool) -> Iterator[Sentence]:
    who = state.name(event.who)
    if event.end is None:
        yield shared(who, N_("{who} walks out of sight."), N_("{who} walk out of sight."))
    elif event.stopped:
        text = _("{who} stops short, on {end}: something is in the way.")
        yield Span(text.format(who=who, end=event.end))
    elif event.march == "followed":
        yield shared(who, N_("{who} follows."), N_("{who} follow."), Tone.DIM)
    elif event.march == "stayed":
        yield shared(who, N_("{who} has no way to follow."), N_("{who} have no way to follow."))
    elif event.march:
        text = (
            _("{who} stays on {end}.") if event.start == event.end else _("{who} marches to {end}.")
        )
        halt = _(_HALTS.get(event.march, ""))
        yield Span(f"{text.format(who=who, end=event.end)} {halt}".rstrip())
    else:
        yield Share(ev.Moved, (who, event), _walked)


def _walked(walks: list[tuple[str, ev.Moved]]) -> Iterator[Span]:
    """Where a crowd went is left to the map."""
    moving = [(who, walk) for who, walk in walks if walk.start != walk.end]
    staying = [(who, walk) for who, walk in walks if walk.start == walk.end]
    for alike, text in ((moving, _("{who} walk.")), (staying, _("{who} stay where they are."))):
        if len(alike) > 1:
            yield Span(text.format(who=people(dict(alike))))
        elif alike:
            yield Span(_walk(*alike[0]))


def _walk(who: str, walk: ev.Moved) -> str:
    facts = {"who": who, "start": walk.start, "end": walk.end}
    if walk.start is None:  # The players are told only where a foe ends up.
        return commas(_("{who} walks to {end}").format(**facts), facing_name(walk.facing)) + "."
    if walk.start == walk.end:
        return _("{who} stays on {end}.").format(**facts)
    way = _("{who} walks from {start} to {end}").format(**facts)
    return dotted(way, commas(square_count(walk.squares), facing_name(walk.facing)))
