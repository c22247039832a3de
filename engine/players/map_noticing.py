"""What the players notice of the map's events. A kind that is not listed here is secret."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from attrs import evolve

from engine.model import events as ev
from engine.model.people import people_named, with_people
from engine.model.state import State
from engine.players.noticing import rebuilt
from engine.players.sight import Sight
from engine.players.sightings import Sighting
from engine.queries.map import footprint
from engine.queries.map_fog import is_seen, players_map, public_mark
from engine.queries.marks import visible_marks
from engine.rules.geometry.ground import UNKNOWN

ON_THE_MAP: Final = frozenset(
    {
        *(ev.MapLaid, ev.FigurePut, ev.Moved, ev.Turned, ev.DoorMoved),
        *(ev.Explored, ev.Marked, ev.Sprung, ev.Unmarked),
    }
)


class Ends(NamedTuple):
    """The states on either side of an event, or of its step."""

    before: State
    after: State


def map_sightings(sight: Sight, event: ev.Event, own: Ends, step: Ends) -> Iterator[Sighting]:
    """The fog lifts as a step ends, so figures and doors are judged from the ends of the step."""
    match event:
        case ev.Moved(who) if sight.is_ally(who):
            fields = ("start", "end", "squares", "facing", "stopped", "march")
            yield rebuilt(event, fields, who=sight.id(who))
        case ev.Explored(rumoured=True):
            yield ev.Explored("", rumoured=True)
        case ev.Sprung(name, at):
            yield ev.Sprung(name, at)
        case ev.Explored() | ev.Marked():
            had = {mark.name for mark in visible_marks(own.before)}
            new = (mark for mark in visible_marks(own.after) if mark.name not in had)
            yield from (ev.Marked(public_mark(mark)) for mark in new)
        case ev.Unmarked(name, why):
            if any(mark.name == name for mark in visible_marks(own.before)):
                yield ev.Unmarked(name, why)
        case _:
            seen = _of_figures_and_doors(event, *step)
            if isinstance(seen, ev.DoorMoved) and not sight.sees(seen.by):
                seen = evolve(seen, by=None)
            if seen is not None and all(map(sight.sees, people_named(seen))):
                yield with_people(seen, sight.id)


def _of_figures_and_doors(event: ev.Event, before: State, after: State) -> ev.Event | None:

    def seen(state: State, who: str | None) -> bool:
        return who is not None and footprint(state, who) is not None and is_seen(state, who)

    map = players_map(after)
    match event:
        case ev.MapLaid():
            return ev.MapLaid(map.grid if map else None)
        case ev.FigurePut(who, at, facing) if seen(after if at else before, who):
            return ev.FigurePut(who, at, facing)
        case ev.Moved(who) if seen(after, who):
            stayed = event.start if event.start == event.end else None
            return ev.Moved(who, stayed, event.end, facing=event.facing, stopped=event.stopped)
        case ev.Moved(who) if seen(before, who):
            return ev.Moved(who)
        case ev.Turned(who, facing, attacking=False) if seen(after, who):
            return ev.Turned(who, facing)
        case ev.DoorMoved(square, open, secret, by) if map and map.grid.ground[square] != UNKNOWN:
            return ev.DoorMoved(square, open, secret, by if seen(after, by) else None)
    return None
