"""Whether the foes would be caught unawares by a fight."""

from collections.abc import Sequence

from engine.model.state import State
from engine.queries.map import bearing


def unaware_side(state: State, woken: Sequence[str] = ()) -> str:
    """The foes' side if, with these woken, none has a player's character in front or beside.

    Empty where the map cannot tell, and against several sides, of which one alone can be surprised.
    """
    there = state.characters
    standing = [who for who in (*state.fighters, *woken) if not state.track(who).out]
    party = [who for who in standing if there[who].sheet.player]
    friendly = {there[who].side_key for who in party}
    foes = [who for who in standing if there[who].side_key not in friendly]
    if not party or len({there[who].side_key for who in foes}) != 1:
        return ""
    if any(_may_see(state, foe, hero) for foe in foes for hero in party):
        return ""
    return there[foes[0]].side


def _may_see(state: State, foe: str, hero: str) -> bool:
    seen_from = bearing(state, hero, foe)
    if seen_from is None:
        return True
    in_view = seen_from.in_sight and seen_from.distance <= state.rules.sight
    return in_view and seen_from.direction != "back" and not state.characters[hero].hidden
