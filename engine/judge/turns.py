"""Starting and ending a fight, and moving the turn marker."""

from collections.abc import Mapping

from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key, matching
from engine.judge import checks
from engine.judge.actions import work_on_feat
from engine.judge.draft import Draft, judges
from engine.judge.settling import settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import Fight, State
from engine.queries import queue
from engine.rules import initiative


@judges(cmd.StartFight)
def _fight(draft: Draft, command: cmd.StartFight) -> None:
    settle(draft)
    start_fight(draft, command.title, command.surprise)


def start_fight(draft: Draft, title: str, surprise: str) -> None:
    state = draft.state
    if state.fight is not None:
        raise Refusal(Impossible.FIGHT_RUNNING)
    if not state.lineup:
        raise Refusal(Impossible.EMPTY_LINEUP)
    _someone_must_stand(state)
    sides = list(dict.fromkeys(state.characters[who].side for who in state.lineup))
    surprised = matching(surprise, sides)
    if surprise and len({match_key(side) for side in surprised}) != 1:
        raise Refusal(Impossible.NO_SUCH_SIDE, side=surprise, known=sides)
    draft.emit(ev.FightBegan(title, surprised[0] if surprised else ""))
    begin_next_turn(draft)


@judges(cmd.End)
def _end(draft: Draft, command: cmd.End) -> None:
    if draft.state.fight is None and not draft.state.lineup:
        raise Refusal(Impossible.NO_FIGHT)
    settle(draft)
    for character in draft.state.sheets:
        timed = [condition for condition in character.conditions if condition.turns is not None]
        draft.emit(*(ev.ConditionEnded(character.id, condition.name) for condition in timed))
    draft.emit(ev.FightEnded())


@judges(cmd.Next)
def _next(draft: Draft, command: cmd.Next) -> None:
    active = draft.fight.active
    settle(draft)
    if command.who is not None:
        checks.must_have_turn(draft, draft.lined_up(command.who).id)
    _someone_must_stand(draft.state)
    if active is not None:
        end_turn(draft, active)
    begin_next_turn(draft)


@judges(cmd.Delay)
def _delay(draft: Draft, command: cmd.Delay) -> None:
    settle(draft)
    waiting = [who for who in draft.fight.waiting if who != command.who]
    character = draft.lined_up(command.who)
    checks.must_stand(draft, command.who)
    checks.must_have_turn(draft, command.who)
    if all(_misses_turn(draft, who) for who in waiting):
        raise Refusal(Impossible.LAST_TO_PLAY, who=character.name)
    draft.emit(ev.Delayed(command.who))
    if draft.state.active == command.who:
        begin_next_turn(draft)


@judges(cmd.Place)
def _place(draft: Draft, command: cmd.Place) -> None:
    if draft.state.fight is None:
        raise Refusal(Impossible.NO_FIGHT)
    character = draft.lined_up(command.person)
    if draft.lined_up(command.before) is character:
        raise Refusal(Impossible.PLACED_BEFORE_SELF, who=character.name)
    draft.emit(ev.Placed(command.person, command.before))


def end_turn(draft: Draft, who: str) -> None:
    work_on_feat(draft, who)
    spent = [condition for condition in draft.character(who).conditions if condition.turns == 0]
    draft.emit(*(ev.ConditionEnded(who, condition.name) for condition in spent))


def begin_next_turn(draft: Draft) -> None:
    """Give the turn to the next who can take it, through as many sequences as that needs."""
    while _anyone_stands(draft.state):
        if not draft.fight.waiting:
            _begin_sequence(draft)
        who = draft.fight.waiting[0]
        resumed = who in draft.fight.delayed
        if missed := _misses_turn(draft, who):
            draft.emit(missed)
            if resumed:
                end_turn(draft, who)
            continue
        draft.emit(ev.TurnBegan(who, resumed))
        skipping = [state for state in draft.character(who).conditions if state.skip]
        if not skipping or not _someone_will_play(draft.state):
            return
        draft.emit(ev.TurnSkipped(who, skipping[0].name))
        end_turn(draft, who)


def take_places(draft: Draft, newcomers: list[str]) -> None:
    """Rank those who have joined a fight under way."""
    _break_ties(draft, afresh=False)
    ranked = {who: standing.key for who, standing in queue.standings(draft.state).items()}
    for who in newcomers:
        _take_place(draft, who, ranked)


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
    draft.emit(ev.Ranked(who, before))
    if fight.active is not None and _has_gone_by(draft.fight, who):
        draft.emit(ev.TurnMissed(who, "late"))


def _has_gone_by(fight: Fight, who: str) -> bool:
    """Not simply "is ahead of the marker", which `place` can carry anywhere in the order."""
    at, moved = fight.order.index(who), queue.out_of_place(fight)
    still_to_come = any(
        other not in fight.done and other not in moved for other in fight.order[:at]
    )
    return not still_to_come and not fight.done.isdisjoint(fight.order[at + 1 :])


def _anyone_stands(state: State) -> bool:
    return any(not state.track(who).out for who in state.lineup)


def _someone_must_stand(state: State) -> None:
    if not _anyone_stands(state):
        raise Refusal(Impossible.NOBODY_STANDING)


def _someone_will_play(state: State) -> bool:
    """If everyone standing skips for ever, the marker has to stop somewhere."""
    return any(
        not state.track(who).out
        and not any(c.skip and c.turns is None for c in state.characters[who].conditions)
        for who in state.lineup
    )


def _misses_turn(draft: Draft, who: str) -> ev.TurnMissed | None:
    if draft.state.track(who).out:
        return ev.TurnMissed(who, "out")
    fight = draft.fight
    if fight.sequence == 1 and match_key(draft.character(who).side) == match_key(fight.surprised):
        return ev.TurnMissed(who, "surprised")
    return None


def _begin_sequence(draft: Draft) -> None:
    _break_ties(draft, afresh=True)
    fight = draft.fight
    order = queue.next_order(draft.state)
    draft.emit(ev.SequenceBegan(fight.sequence + 1, () if order == fight.order else order))


def _break_ties(draft: Draft, *, afresh: bool) -> None:
    ranked = queue.standings(draft.state, afresh=afresh)
    rolled = initiative.break_ties(ranked.values(), draft.dice_source.tie_break)
    draft.emit(*(ev.TieRolled(who, faces) for who, faces in rolled.items()))
