"""Who is the last of their side."""

from engine.model.state import State


def is_alone(state: State, who: str) -> bool:
    """Whether nobody else of their side stands in the fight, and one has fallen or given up."""
    fight, side = state.fight, state.characters[who].side_key
    if fight is None:
        return False
    has_lost_someone = side in fight.tally.sides_with_losses
    for other in state.lineup:
        mate = state.characters[other]
        if other == who or mate.side_key != side:
            continue
        if not (mate.waiting or state.is_out(other)):
            return False
        has_lost_someone = has_lost_someone or is_lost_to_their_side(state, other)
    return has_lost_someone


def is_lost_to_their_side(state: State, who: str) -> bool:
    """Whether they took part in the fight under way, and are out or have surrendered."""
    if state.fight is None or who not in state.fight.took_part:
        return False
    return state.is_out(who) or state.characters[who].stood_down == "yielded"
