"""Whom the fight is waiting for, and the next stage of their move. The one chooser."""

from collections.abc import Iterable

from engine.base.refusal import Code, Refusal, Rule, says
from engine.base.text import N_
from engine.fold import apply
from engine.judge import pending
from engine.model import commands as cmd
from engine.model.events import Event
from engine.model.state import State
from engine.queries.exchange import blows_waiting
from engine.queries.intentions import is_reaction, next_intention
from engine.tactics.knowledge import as_known_to
from engine.tactics.morale import giving_up
from engine.tactics.move import Move, MoveKind, MovePart
from engine.tactics.stages import actions, plain_part, reactions
from engine.tactics.weighing import Weigher


class TacticsFault(Code):
    FIGHT_IS_OVER = says(
        N_("No foe is left standing, so the fight can end."), advice=N_("`end` ends it.")
    )


def next_stage(
    state: State, obstacles: Iterable[Event] = (), *, force: bool, shown: bool = True
) -> Move:
    """Raises the Refusal that `go` meets.

    `obstacles` are what a player's character has just run into. A move that is not `shown` does
    the same more quickly: it has no ways, and settles open rolls by a step of its own, which an
    NPC's next step would otherwise do.
    """
    people = state.characters
    npcs = [who for who in state.playing if not people[who].sheet.player]
    players = [who for who in state.playing if people[who].sheet.player]
    settled = state
    if state.rolls:
        if answers := _answers(state):
            return answers
        if not (shown and npcs):
            return _settle(state)
        settled = apply(state, pending(state))
    if _is_over(settled):
        if state.rolls:
            return _settle(state)
        raise Refusal(TacticsFault.FIGHT_IS_OVER)
    stage = (
        (giving_up(settled, npcs) or actions(settled, npcs, shown=shown)) if npcs else Move((), ())
    )
    if stage.commands:
        return stage
    if players and state.rolls:
        return _settle(state)
    parts, awaited = list(stage.parts), []
    for who in players:
        if next_intention(state, who):
            return _alone(who, "proceed", cmd.Proceed(who=who))
        if people[who].sheet.tactic or force:
            stage = _as_a_player(state, who, obstacles, shown=shown)
            if stage.commands:
                return stage
            parts += stage.parts
        elif not state.is_out(who):
            awaited.append(who)
    if awaited:
        raise Refusal(Rule.PLAYERS_TURN, who=state.name(awaited[0]))
    return Move((cmd.Next(),), tuple(parts))


def _as_a_player(state: State, who: str, obstacles: Iterable[Event], *, shown: bool) -> Move:
    """Chosen from what they know, when there is anything to choose."""
    if state.in_contest or not state.is_free(who):
        return actions(state, [who])
    if part := plain_part(state, who, Weigher(state)):
        return Move(part.commands, (part,))
    return actions(apply(as_known_to(state, who), obstacles), [who], shown=shown)


def _answers(state: State) -> Move | None:
    """An intended reaction goes before those that a tactic chooses."""
    blows = blows_waiting(state)
    for blow in blows:
        is_attack = blow.exchange.action is not None and blow.exchange.action.is_attack
        if is_attack and any(map(is_reaction, state.characters[blow.target].intends)):
            return _alone(blow.target, "proceed", cmd.Proceed(who=blow.target))
    stage = reactions(state, blows)
    return stage if stage.commands else None


def _is_over(state: State) -> bool:
    """Whether one side at most is left, and nobody standing has an intention still to play."""
    if state.in_contest or is_disputed(state):
        return False
    return not any(next_intention(state, who) for who in state.fighters if not state.is_out(who))


def _settle(state: State) -> Move:
    return _alone(state.rolls[0].who, "settle", cmd.Settle())


def _alone(who: str, kind: MoveKind, command: cmd.Command) -> Move:
    return Move((command,), (MovePart(who, kind, (command,)),))


def is_disputed(state: State) -> bool:
    """Whether two sides still stand in the fight. Asked at every step, it stops at the second."""
    first = None
    for who in state.lineup:
        character = state.characters[who]
        if character.waiting or character.side_key == first or state.is_out(who):
            continue
        if first is not None:
            return True
        first = character.side_key
    return False
