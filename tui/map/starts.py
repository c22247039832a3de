"""Which mode each of the map's keys starts, and for whom."""

from collections.abc import Callable
from functools import partial

from engine.model.commands import Walk
from engine.model.state import State
from engine.queries.map import foes_by_distance
from engine.queries.marches import party_on_map
from engine.queries.striking import is_winded
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from tui.map.aiming import Aiming
from tui.map.closing import Closing
from tui.map.marching import Marching
from tui.map.mode import MapHost, Mode, Player
from tui.map.painting import Painting
from tui.map.placing import Placing, is_being_prepared, laying_out
from tui.map.walking import Walking


def mode_starts(
    host: MapHost, player: Player, focus: Square
) -> dict[str, Callable[[], Mode | None]]:
    """By key id, for the keys that have a use just now."""
    state, public = host.view.state, player.session.public
    starts: dict[str, Callable[[], Mode | None]] = {}
    if not public:
        unplaced = state.scene.map and len(state.scene.map.figures) < len(state.lineup)
        in_hand = unplaced or (state.lineup and not is_being_prepared(state))
        starts["paint"] = partial(Painting, host, player, focus)
        starts["put"] = partial(Placing if in_hand else laying_out, host, player, focus)
    if actors := _actors(host, player):
        starts["walk"] = partial(Walking, host, player, actors)
        starts["close_in"] = partial(_close_in, host, player, actors)
        weapons = state.characters[actors[0]].sheet.weapons
        if not public or any(weapon.radius is not None for weapon in weapons):
            starts["area"] = partial(Aiming, host, player, actors[0])
    if not state.fight and (choices := _marchers(state, actors, public=public)):
        starts["walk"] = partial(Marching, host, player, choices)
    return starts


def _actors(host: MapHost, player: Player) -> list[str]:
    """Those on the map whom a key would move: the one selected first, if they may."""
    state, selected = host.view.state, host.selected
    if player.session.public:
        able = [player.session.scope().actor]
    elif state.fight:
        able = [who for who in state.playing if state.is_free(who)] or [state.active]
    else:
        able = [selected]
    figures = state.scene.map.figures if state.scene.map else {}
    return sorted((who for who in able if who and who in figures), key=lambda w: w != selected)


def _marchers(state: State, actors: list[str], *, public: bool) -> list[tuple[str, ...]]:
    """The party, then each alone. A seat marches alone."""
    party = [] if public else party_on_map(state)
    choices = [tuple(party), *((who,) for who in (*actors, *party))]
    return list(dict.fromkeys(filter(None, choices)))


def _close_in(host: MapHost, player: Player, actors: list[str]) -> Closing | None:
    """Of a group, those who have yet to strike go, so that it can be split between two foes."""
    state = host.view.state
    acted = state.fight.acted if state.fight else frozenset()
    actors = sorted(actors, key=lambda who: (*state.playing, who).index(who))
    able = [who for who in actors if not is_winded(state, who)] or actors
    walked = {who for who in able if isinstance(next(player.session.past(who), None), Walk)}
    going = [who for who in able if who not in acted or who in walked] or able
    if not (foes := foes_by_distance(state, *going)):
        host.message = [Span(_("No foe stands on the map."), Tone.WARN)]
        return None
    return Closing(host, player, going, host.selected if host.selected in foes else None)
