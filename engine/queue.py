"""The initiative queue of a state, and why each combatant stands where they do."""

from typing import Literal

from attrs import frozen

from engine.model.state import Fight, State
from engine.rules import initiative
from engine.rules.initiative import Criterion, Standing


@frozen
class Reason:
    """Why `standing` comes where it does, compared with its neighbour."""

    standing: Standing
    cause: Criterion | Literal["alone", "delayed", "placed", "fixed"]
    """`fixed`: a sheet has changed since this sequence's order was set."""
    other: Standing | None = None
    ahead: bool = False
    """Whether it comes before `other`."""


def standings(state: State, *, afresh: bool = False) -> dict[str, Standing]:
    """Everyone lined up, in the stances that this sequence began with unless `afresh`."""
    fight = state.fight or Fight()
    found = {}
    for arrival, who in enumerate(state.lineup):
        character = state.characters[who]
        former = None if afresh else fight.former_stances.get(who)
        stance = former[0] if former else character.stance
        sheet = character.sheet
        value = sheet.dice_in(stance) if stance else 0
        tie = fight.ties.get(who, ())
        found[who] = Standing(who, stance, value, sheet.size, sheet.potential, tie, arrival)
    return found


def queue(state: State) -> tuple[str, ...]:
    """The order of play; before a fight, the order that it would have but for tie-breaks."""
    if state.fight:
        return state.fight.order
    return initiative.in_order(standings(state).values(), ())


def out_of_place(fight: Fight) -> frozenset[str]:
    """Those whose place owes nothing to their standing."""
    return fight.delayed.union(who for who, _ in fight.placings)


def reason(state: State, who: str) -> Reason:
    fight = state.fight or Fight()
    ranked = standings(state)
    mine = ranked[who]
    if who in fight.delayed:
        return Reason(mine, "delayed")
    if who in (placings := dict(fight.placings)):
        return Reason(mine, "placed", ranked.get(placings[who]), ahead=True)
    moved = out_of_place(fight)
    order = [other for other in queue(state) if other not in moved]
    if len(order) == 1:
        return Reason(mine, "alone")
    ahead = order[0] == who
    other = ranked[order[1] if ahead else order[order.index(who) - 1]]
    if (mine.key < other.key) != ahead:
        return Reason(mine, "fixed", other, ahead)
    return Reason(mine, initiative.separated_by(mine, other), other, ahead)
