"""Who is the last of their side."""

from engine.model.state import State


def is_alone(state: State, who: str) -> bool:
    """Whether nobody else of their side stands in the fight, and one has fallen or given up."""
    fight, side = state.fight, state.characters[who].side_key
    if fight is None:
        return False
    has_lost_someone = side in fight.tally.fled
    for other in state.lineup:
        mate = state.characters[other]
        if other == who or mate.side_key != side:
            continue
        is_out = state.is_out(other)
        if not (is_out or mate.waiting):
            return False
        if other in fight.took_part and (is_out or mate.stood_down == "yielded"):
            has_lost_someone = True
    return has_lost_someone
