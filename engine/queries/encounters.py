"""The foes who wait in the party's sight, or come into it."""

from engine.model.state import State
from engine.queries.map_fog import in_sight


def waiting_in_sight(state: State) -> list[str]:
    """The fresh foes who wait where the party sees them, and the rest of their groups."""
    there = state.characters
    friendly = {there[who].side_key for who in state.lineup if there[who].sheet.player}
    waiting = [
        who
        for who in state.lineup
        if there[who].waiting
        and not there[who].stood_down
        and there[who].side_key not in friendly
        and not state.is_out(who)
    ]
    if not (waiting and friendly and state.scene.map):
        return []
    seen = set(in_sight(state)).intersection(waiting)
    groups = {there[who].group for who in seen} - {""}
    return [who for who in waiting if who in seen or there[who].group in groups]


def come_into_sight(before: State, now: State) -> list[str]:
    """The NPCs whom the party sees now, and did not."""
    old, new = before.scene.map, now.scene.map
    if old is new or old is None or new is None or before.current != now.current:
        return []
    seen = set(in_sight(before))
    return [who for who in in_sight(now) if who not in seen]


def is_a_parley(state: State) -> bool:
    """Whether the party faces only unarmed people, with a clock to fill."""
    here = [state.characters[who] for who in state.fighters]
    friendly = {each.side_key for each in here if each.sheet.player}
    others = [each for each in here if each.side_key not in friendly]
    unarmed = bool(friendly and others) and not any(each.sheet.weapons for each in others)
    return unarmed and any(not clock.full for clock in state.clocks.values())
