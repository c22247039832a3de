"""The map's events as sentences."""

from engine.model import events as ev
from engine.model.events import Event
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.map.words import commas, facing_name, size_text, square_count, square_name

EVENTS = (
    ev.MapLaid,
    ev.FigurePut,
    ev.Moved,
    ev.Turned,
    ev.DoorMoved,
    ev.Painted,
    ev.FogSet,
    ev.Explored,
    ev.Sighted,
)


def tell_map_event(event: Event, state: State) -> list[Span]:
    """The GM's event, or the players' copy of it. `state` serves only for names."""
    match event:
        case ev.MapLaid(None):
            return [Span(_("The map is put away."))]
        case ev.MapLaid(grid) if grid:
            size = size_text(grid.width, grid.height)
            return [Span(labelled(_("Map"), commas(grid.title, size)) + ".")]
        case ev.FigurePut(who, None):
            return [Span(_("{who} is taken off the map.").format(who=state.name(who)), Tone.DIM)]
        case ev.FigurePut(who, at, facing):
            text = _("{who} is on {square}").format(who=state.name(who), square=at)
            return [Span(commas(text, facing_name(facing)) + ".", Tone.DIM)]
        case ev.Moved():
            return [Span(_walk(event, state.name(event.who)))]
        case ev.Turned(who, facing, attacking=False):
            text = _("{who} turns").format(who=state.name(who))
            return [Span(commas(text, facing_name(facing)) + ".")]
        case ev.DoorMoved():
            return [Span(_door(event).format(who=state.name(event.by or ""), square=event.square))]
        case ev.Painted(first, last, kind):
            squares = str(first) if first == last else f"{first}:{last}"
            return [Span(labelled(squares, square_name(kind)) + ".", Tone.DIM)]
        case ev.FogSet(on):
            return [Span(_("The fog is on.") if on else _("The fog is off."), Tone.DIM)]
    return []


def _walk(event: ev.Moved, who: str) -> str:
    facts = {"who": who, "start": event.start, "end": event.end}
    if event.end is None:
        return _("{who} walks out of sight.").format(**facts)
    if event.stopped:
        return _("{who} stops short, on {end}: something is in the way.").format(**facts)
    if event.start is None:
        return commas(_("{who} walks to {end}").format(**facts), facing_name(event.facing)) + "."
    if event.start == event.end:
        return _("{who} stays on {end}.").format(**facts)
    walk = _("{who} walks from {start} to {end}").format(**facts)
    return dotted(walk, commas(square_count(event.squares), facing_name(event.facing)))


def _door(event: ev.DoorMoved) -> str:
    if event.secret:
        return _("A secret door opens on {square}.")
    if event.by is None:
        return _("The door on {square} opens.") if event.open else _("The door on {square} shuts.")
    if event.open:
        return _("{who} opens the door on {square}.")
    return _("{who} shuts the door on {square}.")
