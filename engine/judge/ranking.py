"""Tie-breaks, and the places of those who join a fight under way."""

from collections.abc import Mapping, Sequence

from engine.judge.draft import Draft
from engine.model import events as ev
from engine.model.scene import Fight, place_of
from engine.queries import queue
from engine.rules import initiative


def break_ties(draft: Draft, *, afresh: bool) -> None:
    """One member rolls for a whole group."""
    groups = draft.state.fighting_groups if afresh else draft.fight.groups
    standings = queue.standings(draft.state, afresh=afresh).values()
    rolled = initiative.break_ties(
        (standing for standing in standings if not standing.member),
        lambda who, so_far: draft.dice.tie_break(place_of(who, groups.get(who, "")), so_far),
    )
    draft.emit(*(ev.TieRolled(who, faces, groups.get(who, "")) for who, faces in rolled.items()))


def take_places(draft: Draft, newcomers: Sequence[str]) -> None:
    break_ties(draft, afresh=False)
    ranked = {who: standing.key for who, standing in queue.standings(draft.state).items()}
    for who in newcomers:
        if who in draft.fight.groups and (members := draft.fight.sharing_place(who)):
            _join_group(draft, who, members)
        else:
            _take_place(draft, who, ranked)


def _join_group(draft: Draft, who: str, members: list[str]) -> None:
    fight = draft.fight
    behind = fight.order[fight.order.index(members[-1]) + 1 :]
    draft.emit(ev.Ranked(who, behind[0] if behind else None))
    if not (fight.done | fight.delayed).isdisjoint(members):
        draft.emit(ev.TurnMissed(who, "late"))


def _take_place(draft: Draft, who: str, ranked: Mapping[str, initiative.Key]) -> None:
    fight = draft.fight
    placed = dict(fight.placings)
    later = (
        other
        for other in fight.order
        if other in fight.delayed or (other not in placed and ranked[who] < ranked[other])
    )
    before = next(later, None)
    # Go ahead of whoever was placed just before that person, as the next sequence will have it.
    while before and (at := fight.order.index(before)) and fight.order[at - 1] in placed:
        before = fight.order[at - 1]
    draft.emit(ev.Ranked(who, before and fight.sharing_place(before)[0]))
    if fight.playing and _has_gone_by(draft.fight, who):
        draft.emit(ev.TurnMissed(who, "late"))


def _has_gone_by(fight: Fight, who: str) -> bool:
    """Whether that place's turn is past. `place` can carry the marker anywhere in the order."""
    at, moved = fight.order.index(who), queue.out_of_place(fight)
    still_to_come = any(
        other not in fight.done and other not in moved for other in fight.order[:at]
    )
    return not still_to_come and not fight.done.isdisjoint(fight.order[at + 1 :])
