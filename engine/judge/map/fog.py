"""Recording what the players come to see, so that replaying a fight needs no geometry."""

from collections.abc import Iterable, Sequence
from typing import Final

from engine.judge.draft import Draft, judges
from engine.judge.map import checks
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State
from engine.queries.map import footprint, footprints
from engine.queries.map_fog import in_view, shows_in
from engine.rules.geometry.area import Area
from engine.rules.geometry.view import with_walls

_BEARS_ON_SIGHT: Final = frozenset(
    {
        *(ev.MapLaid, ev.FogSet, ev.Painted, ev.DoorMoved, ev.FigurePut, ev.Moved),
        *(ev.Joined, ev.Arrived, ev.Left, ev.Sent, ev.FightEnded, ev.Appeared),
        *(ev.Died, ev.Healed, ev.CounterSet, ev.SheetWritten, ev.RulesChanged),
    }
)


def update_after_step(draft: Draft) -> None:
    """Update the fog here, and wherever else the step has touched someone."""
    events = [event for event in draft.events if type(event) in _BEARS_ON_SIGHT]
    if not events:
        return
    update_fog(draft)
    people, elsewhere = draft.state.characters, draft.state.elsewhere
    touched = (people.get(event.who) for event in events if isinstance(event, ev.Happened))
    for name in dict.fromkeys(each.scene for each in touched if each and each.scene in elsewhere):
        if news := _news(draft.state.within(name)):
            with draft.within(name):
                draft.emit(*news)


def update_fog(draft: Draft, passed: Area | None = None) -> None:
    """`passed` is what a marcher saw on the way."""
    draft.emit(*_news(draft.state, passed))


def news_of_sight(state: State) -> list[ev.Event]:
    """Which known NPCs have gone out of sight or come back, and are not yet recorded so."""
    return [event for event in _news(state) if isinstance(event, ev.LostSight | ev.SeenAgain)]


def _news(state: State, passed: Area | None = None) -> list[ev.Event]:
    map, people, memories = state.scene.map, state.characters, state.scene.memories
    fog = map is not None and map.fog
    npcs = [people[who] for who in state.lineup if not people[who].sheet.player]
    party = [people[who] for who in state.lineup if people[who].sheet.player]
    events: list[ev.Event] = [ev.Noticed(each.id) for each in party if each.unnoticed]
    events += [ev.SeenAgain(each.id) for each in party if each.id in memories]
    if map is None or not (fog or memories or any(npc.unnoticed for npc in npcs)):
        return events
    seen = in_view(state) | (passed or Area())
    if fog and (explored := with_walls(map.grid.ground, seen) - map.known):
        events.append(ev.Explored(explored.written))
    figures = footprints(state)
    showing = {who for who, figure in figures.items() if shows_in(seen, figure)}
    strangers = [npc for npc in npcs if npc.unnoticed or (fog and not npc.met)]
    sighted = tuple(npc.id for npc in strangers if npc.id in showing and not npc.hidden)
    if sighted:
        events.append(ev.Sighted(sighted))
    events += [ev.Fogged(npc.id) for npc in strangers if not (npc.unnoticed or npc.id in sighted)]
    events += [ev.Noticed(who) for who in sighted if people[who].unnoticed]
    back = (npc.id for npc in npcs if npc.id in showing or not (fog or npc.unnoticed))
    events += [ev.SeenAgain(who) for who in back if who in memories and who in figures]
    if fog:
        events += _lost(state, [n.id for n in npcs if n.met and n.id not in memories], seen)
    return events


def _lost(state: State, people: Iterable[str], seen: Area) -> list[ev.Event]:
    """Those of them whose figure is out of sight. The fog hides nobody who is off the map."""
    figures = {who: footprint(state, who) for who in people}
    return [
        ev.LostSight(who)
        for who, figure in figures.items()
        if figure and not shows_in(seen, figure) and not state.characters[who].sheet.player
    ]


def make_known(draft: Draft, people: Sequence[str]) -> None:
    """By the GM's word, whether or not anyone sees them."""
    unknown = tuple(who for who in people if draft.character(who).unnoticed)
    if unknown:
        draft.emit(ev.Sighted(unknown), *map(ev.Noticed, unknown))
    draft.emit(*(ev.SeenAgain(who) for who in people if who in draft.state.scene.memories))


@judges(cmd.Fog)
def _fog(draft: Draft, command: cmd.Fog) -> None:
    map = checks.map_of(draft.state)
    if command.show is not None:
        checks.must_be_on_map(draft.state, *command.show)
        shown = Area.rectangle(command.show[0], command.show[-1])
        draft.emit(ev.Explored(shown.written, rumoured=True))
        return
    draft.emit(ev.FogSet(command.on))
    if not command.on:
        people = draft.state.characters
        draft.emit(*(ev.Noticed(who) for who in map.figures if people[who].unnoticed))
        draft.emit(*(ev.SeenAgain(who) for who in draft.state.scene.memories))
