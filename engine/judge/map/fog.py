"""Recording what the players come to see, so that replaying a fight needs no geometry."""

from engine.judge.draft import Draft
from engine.model.events import Event, Explored, Fogged, Noticed, Sighted
from engine.model.state import State
from engine.queries.map import footprints
from engine.queries.map_fog import in_view, shows_in
from engine.rules.geometry.area import Area
from engine.rules.geometry.view import with_walls


def update_fog(draft: Draft) -> None:
    """Called at the end of every step, and in a scene that someone is sent to."""
    if events := _news(draft.state):
        draft.emit(*events)


def _news(state: State) -> list[Event]:
    map, people = state.scene.map, state.characters
    events: list[Event] = []
    lurking = set()
    if map is not None and map.fog:
        seen = in_view(state)
        if explored := with_walls(map.grid.ground, seen) - map.known:
            events.append(Explored(_written(explored)))
        strangers = {
            who: not people[who].hidden and shows_in(seen, figure)
            for who, figure in footprints(state).items()
            if not people[who].met and not people[who].sheet.player
        }
        if sighted := tuple(who for who, shows in strangers.items() if shows):
            events.append(Sighted(sighted))
        lurking = strangers.keys() - sighted
    events += [Fogged(who) for who in state.lineup if who in lurking and not people[who].unnoticed]
    events += [Noticed(who) for who in state.lineup if people[who].unnoticed and who not in lurking]
    return events


def _written(area: Area) -> str:
    corners = area.rectangles()
    return " ".join(str(first) if first == last else f"{first}:{last}" for first, last in corners)
