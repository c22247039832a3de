"""Starting and ending a fight or a contest, and the commands that move the turn or the order."""

from typing import Literal

from engine.base.refusal import Impossible, Refusal
from engine.base.text import matching
from engine.judge import checks, turns
from engine.judge.conditions import end_conditions, end_conditions_until
from engine.judge.draft import Draft, judges
from engine.judge.map.marks import end_marks
from engine.judge.settling import drop_calls, settle
from engine.judge.supplies import refill_for
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State


@judges(cmd.StartFight)
def _fight(draft: Draft, command: cmd.StartFight) -> None:
    settle(draft)
    if not draft.state.in_contest:
        start_fight(draft, command.title, command.surprise)
    elif command.surprise:
        raise Refusal(Impossible.NO_SURPRISE_NOW)
    else:
        draft.emit(ev.CameToBlows(command.title))


@judges(cmd.StartContest)
def _contest(draft: Draft, command: cmd.StartContest) -> None:
    settle(draft)
    start_fight(draft, command.title, command.surprise, "contest")


def start_fight(
    draft: Draft, title: str, surprise: str, kind: Literal["fight", "contest"] = "fight"
) -> None:
    state = draft.state
    if state.fight is not None:
        raise Refusal(Impossible.FIGHT_RUNNING, contest=state.in_contest)
    if not state.fighters:
        raise Refusal(Impossible.EMPTY_LINEUP, waiting=bool(state.lineup))
    _someone_must_stand(state)
    sides = list(state.sides)
    surprised = matching(surprise, sides)
    if surprise and len(surprised) != 1:
        raise Refusal(Impossible.NO_SUCH_SIDE, side=surprise, known=sides)
    draft.emit(ev.FightBegan(title, surprised[0] if surprised else "", kind))
    turns.begin_next_turn(draft)


@judges(cmd.End)
def _end(draft: Draft, command: cmd.End) -> None:
    if draft.state.fight is None and not draft.state.lineup:
        raise Refusal(Impossible.NO_FIGHT)
    settle(draft)
    drop_calls(draft)
    state, fighters = draft.state, turns.done_fighting(draft.state)
    lined_up, kept = set(state.lineup), []
    for who, character in state.characters.items():
        goes_on = command.keep and character.sheet.player and not character.dead
        stays = command.stay or character.waiting or goes_on
        if who in lined_up and stays:
            kept.append(who)
        vanishes = who in lined_up and not stays and character.origin is not None
        if who in fighters and not vanishes:
            _recover_from_fight(draft, who)
    end_marks(draft, with_fight=True)
    draft.emit(
        ev.FightEnded(tuple(kept), command.stay, state.fight.kind if state.fight else "fight")
    )
    if command.stay:
        friends = {each.side_key for each in state.characters.values() if each.sheet.player}
        foes = (who for who in state.fighters if state.characters[who].side_key not in friends)
        draft.emit(*(ev.Waited(who, "stayed") for who in foes))
    end_conditions_until(draft, fighters)


def _recover_from_fight(draft: Draft, who: str) -> None:
    end_conditions(draft, who, lambda condition: condition.timed)
    refill_for(draft, who, "fight")
    draft.emit(*(ev.Reloaded(who, weapon) for weapon in draft.character(who).unloaded))


@judges(cmd.Next)
def _next(draft: Draft, command: cmd.Next) -> None:
    if draft.state.fight is None:
        raise Refusal(Impossible.NO_FIGHT)
    settle(draft)
    if command.who is not None:
        checks.must_have_turn(draft, draft.fighter(command.who).id)
    state, who = draft.state, command.who
    _someone_must_stand(state)
    others_to_play = any(state.is_free(other) for other in state.playing if other != who)
    if command.alone and who in state.playing and others_to_play:
        turns.end_turn(draft, who)
        draft.emit(ev.PartEnded(who))
    else:
        turns.pass_turn(draft)


@judges(cmd.Delay)
def _delay(draft: Draft, command: cmd.Delay) -> None:
    settle(draft)
    fight, character = draft.fight, draft.fighter(command.who)
    members = fight.sharing_place(command.who)
    checks.must_stand(draft, command.who)
    checks.must_have_turn(draft, command.who)
    if all(turns.misses_turn(draft, who) for who in fight.yet_to_play if who not in members):
        raise Refusal(Impossible.LAST_TO_PLAY, who=character.name)
    draft.emit(*map(ev.Delayed, members))
    if command.who not in fight.playing:
        return
    # A member who had no part in this turn gains none by its being put off.
    for who in members:
        if who not in fight.playing:
            draft.emit(turns.misses_turn(draft, who) or ev.TurnMissed(who, "late"))
    turns.begin_next_turn(draft)


@judges(cmd.Place)
def _place(draft: Draft, command: cmd.Place) -> None:
    fight, character = draft.fight, draft.fighter(command.person)
    members = fight.sharing_place(command.person)
    if draft.fighter(command.before).id in members:
        raise Refusal(Impossible.PLACED_BEFORE_SELF, who=character.name)
    before = fight.sharing_place(command.before)[0]
    draft.emit(*(ev.Placed(who, before) for who in members))


def _someone_must_stand(state: State) -> None:
    if not turns.anyone_stands(state):
        raise Refusal(Impossible.NOBODY_STANDING)
