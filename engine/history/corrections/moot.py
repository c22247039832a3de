"""Later steps that a correction leaves with nothing to do, or with fewer people to do it to."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import spelt_as_known
from engine.history.corrections.turns import Turn, is_to_come, turn_of
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.exchange import blows_waiting, exchange_to_answer
from engine.rules.geometry.ground import DOORS, OPEN_DOOR


def is_moot(command: cmd.Command, state: State, turn: Turn) -> bool:
    """Whether it would now change nothing, or what it was for is gone."""
    match command:
        case cmd.Wake(people=people) | cmd.Wait(people=people) if set(people) <= set(state.lineup):
            wished = isinstance(command, cmd.Wait)
            npcs = (c for who in people if not (c := state.characters[who]).sheet.player)
            return all(npc.waiting == wished for npc in npcs)
        case cmd.Door(square=square, open=bool(wished)) if state.scene.map:
            letter = state.scene.map.grid.ground[square]
            return letter in DOORS and (letter == OPEN_DOOR) == wished
        case cmd.Settle():
            return not state.rolls
        case cmd.StartFight() if turn.sequence:  # It turned a contest into a fight.
            return state.fight is not None and not state.in_contest
        case cmd.Next() if state.fight is not None and state.current == turn.scene:
            return not turn_of(state).overlaps(turn) and not is_to_come(state, turn)
        case cmd.React(to=cmd.EVERY_BLOW) | cmd.Defend(to=cmd.EVERY_BLOW):
            return not blows_waiting(state, command.who)
        case cmd.React(to=str(attacker)) | cmd.Defend(to=str(attacker)):
            return exchange_to_answer(state, command.who, attacker) is None
    return False


def without_the_gone(command: cmd.Command, state: State) -> cmd.Command:
    """With no clock that is gone, and for those to whom it can still be done, if there are any."""
    match command:
        case cmd.Test(fills=fills, empties=empties) | cmd.Ask(fills=fills, empties=empties):
            if spelt_as_known(fills or empties, state.clocks) is None:
                command = evolve(command, fills="", empties="")
            return command
        case cmd.Take(sources=sources):  # What it takes may be more than any one of them has.
            left = tuple(who for who in sources if who in state.characters)
            return evolve(command, sources=left or sources)
        case cmd.Call(each=each):
            requests = (without_the_gone(one, state) for one in each)
            called = tuple(
                one for one in requests if _can_stand(evolve(command, each=(one,)), state)
            )
            return evolve(command, each=called or each)
    people = _people_of(command)
    if len(people) < 2:
        return command
    left = tuple(who for who in people if _can_stand(_for(command, [who]), state))
    return _for(command, left or people)


def _people_of(command: cmd.Command) -> tuple[str, ...]:
    match command:
        case cmd.Collective() | cmd.Loot():
            return command.people
        case cmd.Attack():
            return command.targets
        case cmd.Add():
            return command.sheet, *command.others
        case cmd.Presence() | cmd.Put() | cmd.Set() | cmd.Motivate() | cmd.Grant():
            return (command.person, *command.others) if command.person else ()
    return ()


def _for(command: cmd.Command, people: Sequence[str]) -> cmd.Command:
    """With these in place of `_people_of` it."""
    first, others = people[0], tuple(people[1:])
    match command:
        case cmd.Collective() | cmd.Loot():
            command = evolve(command, people=tuple(people))
        case cmd.Attack():
            command = evolve(command, targets=tuple(people))
        case cmd.Add():
            command = evolve(command, sheet=first, others=others)
        case cmd.Presence() | cmd.Put() | cmd.Set() | cmd.Motivate() | cmd.Grant():
            command = evolve(command, person=first, others=others)
    return command


def _can_stand(command: cmd.Command, state: State) -> bool:
    """If only as a ruling."""
    try:
        decide(state, command, DiceSource.seeded(), EVERY_RULE)
    except Refusal:
        return False
    return True
