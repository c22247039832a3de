"""Beginning and ending turns and sequences. A turn belongs to one person, or to a group."""

from engine.base.text import match_key
from engine.judge.actions import work_on_feat
from engine.judge.conditions import end_conditions, end_conditions_until, let_conditions_act
from engine.judge.draft import Draft
from engine.judge.map.marks import end_marks, suffer_marks
from engine.judge.ranking import break_ties
from engine.judge.supplies import refill_for
from engine.model import events as ev
from engine.model.character import Condition
from engine.model.state import State
from engine.queries import queue


def pass_turn(draft: Draft) -> None:
    for who in draft.state.playing:
        end_turn(draft, who)
    begin_next_turn(draft)


def end_turn(draft: Draft, who: str) -> None:
    work_on_feat(draft, who)
    end_conditions(draft, who, lambda condition: condition.turns == 0)


def begin_next_turn(draft: Draft) -> None:
    """Give the turn to the next who can take it, through as many sequences as that needs."""
    while anyone_stands(draft.state):
        if not draft.fight.yet_to_play:
            _begin_sequence(draft)
        fight = draft.fight
        members = [
            who for who in fight.sharing_place(fight.yet_to_play[0]) if who not in fight.done
        ]
        if _begin_turn(draft, members):
            return


def _begin_turn(draft: Draft, members: list[str]) -> bool:
    """Whether any of those who share this place is left to play it."""
    resumed = members[0] in draft.fight.delayed
    able = []
    for who in members:
        if missed := misses_turn(draft, who):
            draft.emit(missed)
            if resumed:
                end_turn(draft, who)
        else:
            able.append(who)
    group = draft.fight.groups.get(members[0], "")
    if group and able:
        draft.emit(ev.GroupTurnBegan(group, tuple(able), resumed))
    draft.emit(*(ev.TurnBegan(who, resumed, in_group=bool(group)) for who in able))
    if not resumed:
        end_conditions_until(draft, members)
        for who in able:
            refill_for(draft, who, "turn")
            let_conditions_act(draft, who)
            suffer_marks(draft, who)
    for who in able:
        _pass_if_unable(draft, who, resumed=resumed)
    return bool(able and draft.state.playing)


def _pass_if_unable(draft: Draft, who: str, *, resumed: bool) -> None:
    """Someone whom a state has just felled, or makes skip, loses the turn that has begun."""
    skipping = [condition for condition in draft.character(who).conditions if condition.skip]
    if draft.state.is_out(who):
        draft.emit(ev.TurnMissed(who, "out"))
    elif skipping and _someone_will_play(draft.state):
        draft.emit(ev.TurnSkipped(who, skipping[0].name))
        if resumed:
            draft.emit(*(ev.ConditionCounted(who, each.name) for each in skipping if each.turns))
    else:
        return
    end_turn(draft, who)


def anyone_stands(state: State) -> bool:
    people = state.characters
    return any(not (people[who].waiting or state.is_out(who)) for who in state.lineup)


def _someone_will_play(state: State) -> bool:
    """If everyone standing skips for ever, the marker has to stop somewhere."""
    fighters = state.fighters

    def for_ever(condition: Condition) -> bool:
        return condition.skip and condition.turns is None and condition.until not in fighters

    return any(
        not state.is_out(who) and not any(map(for_ever, state.characters[who].conditions))
        for who in fighters
    )


def misses_turn(draft: Draft, who: str) -> ev.TurnMissed | None:
    if draft.state.is_out(who):
        return ev.TurnMissed(who, "out")
    fight = draft.fight
    if fight.sequence == 1 and draft.character(who).side_key == match_key(fight.surprised):
        return ev.TurnMissed(who, "surprised")
    return None


def _begin_sequence(draft: Draft) -> None:
    break_ties(draft, afresh=True)
    fight = draft.fight
    order = queue.next_order(draft.state)
    draft.emit(ev.SequenceBegan(fight.sequence + 1, () if order == fight.order else order))
    end_marks(draft)
    # Those who have left the fight would have had a turn by the end of this sequence.
    if gone := done_fighting(draft.state).difference(order):
        end_conditions_until(draft, gone)


def done_fighting(state: State) -> frozenset[str]:
    """Those who have taken part in this scene's fight, and are not now in another."""
    others = {who for scene in state.elsewhere.values() if scene.fight for who in scene.lineup}
    return state.fight.took_part - others if state.fight else frozenset()
