"""The initiative queue of a state, and why each combatant stands where they do."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Literal

from attrs import evolve

from engine.base.record import record
from engine.model.scene import Fight, place_of
from engine.model.state import State
from engine.rules import initiative
from engine.rules.initiative import Criterion, Standing


@record
class Reason:
    """Why `standing` comes where it does, compared with its neighbour."""

    standing: Standing
    cause: Criterion | Literal["alone", "delayed", "placed", "fixed"]
    """`fixed`: a sheet has changed since this sequence's order was set."""
    other: Standing | None = None
    ahead: bool = False
    """Whether it comes before `other`."""


def standings(state: State, *, afresh: bool = False) -> dict[str, Standing]:
    """Everyone but the waiting, in the stances that this sequence began with unless `afresh`."""
    fight = state.fight or Fight()
    found = {}
    for arrival, who in enumerate(state.fighters):
        character = state.characters[who]
        former = None if afresh else fight.former_stances.get(who)
        stance = former[0] if former else character.stance
        sheet = character.sheet
        stance = stance if sheet.attitudes else None
        value = sheet.dice_in(stance) if stance else 0
        tie = fight.ties.get(who, ())
        found[who] = Standing(who, stance, value, sheet.size, sheet.potential, tie, arrival)
    groups = state.fighting_groups if afresh or state.fight is None else fight.groups
    for group, members in _members(state, groups).items():
        best = min((evolve(found[who], tie=()) for who in members), key=lambda s: s.key)
        tie = fight.ties.get(place_of(best.who, group), ())
        found |= {who: evolve(best, who=who, tie=tie, member=at) for at, who in enumerate(members)}
    return found


def _members(state: State, groups: Mapping[str, str]) -> dict[str, list[str]]:
    """Each group's, by number."""
    members = defaultdict(list)
    for who in sorted(groups, key=lambda who: state.characters[who].number):
        members[groups[who]].append(who)
    return members


def queue(state: State) -> tuple[str, ...]:
    """The order of play; before a fight, the order that it would have but for tie-breaks."""
    if state.fight:
        return state.fight.order
    return initiative.in_order(standings(state).values(), ())


def next_order(state: State) -> tuple[str, ...]:
    """The order of a new sequence. Whoever was placed stays just ahead of the same person."""
    order = initiative.in_order(standings(state, afresh=True).values(), ())
    if state.fight is None or not state.fight.placings:
        return order
    placed = dict(state.fight.placings)
    # Read from the order itself: a placing goes stale when the other person moves or leaves.
    for follower, who in pairwise([None, *reversed(_without_delays(state, state.fight))]):
        if who is not None and who in placed:
            order = initiative.moved(order, who, follower)
    # A group goes where the first of its members has gone.
    groups = state.fighting_groups
    members = _members(state, groups)
    together = (each for who in order for each in members.get(groups.get(who, ""), [who]))
    return tuple(dict.fromkeys(together))


def _without_delays(state: State, fight: Fight) -> list[str]:
    line = [who for who in fight.order if who not in fight.delayed]
    usual = initiative.in_order(standings(state).values(), fight.placings)
    for at, who in enumerate(usual):
        if who in fight.delayed:
            line.insert(line.index(usual[at - 1]) + 1 if at else 0, who)
    return line


def out_of_place(fight: Fight) -> frozenset[str]:
    """Those whose place owes nothing to their standing."""
    return fight.delayed.union(who for who, _ in fight.placings)


def reason(state: State, who: str) -> Reason:
    fight = state.fight or Fight()
    ranked = standings(state)
    mine = ranked[who]
    placings = dict(fight.placings)
    mates = {other for other in ranked if other != who and ranked[other].key == mine.key}
    later = fight.order[fight.order.index(who) + 1 :] if who in fight.order else ()
    behind = [other for other in later if other not in mates]
    if who in fight.delayed and placings.get(who) not in behind:
        return Reason(mine, "delayed")
    if who in placings:
        # The person named may since have been moved ahead: give the one who follows now.
        follower = placings[who] if placings[who] in behind else next(iter(behind), "")
        return Reason(mine, "placed", ranked.get(follower), ahead=True)
    moved = out_of_place(fight) | mates
    order = [other for other in queue(state) if other not in moved]
    if len(order) == 1:
        return Reason(mine, "alone")
    ahead = order[0] == who
    other = ranked[order[1] if ahead else order[order.index(who) - 1]]
    if (mine.key < other.key) != ahead:
        return Reason(mine, "fixed", other, ahead)
    return Reason(mine, initiative.separated_by(mine, other), other, ahead)
