"""Later steps that a correction leaves with nothing to do, or with fewer people to do it to."""

from collections.abc import Sequence

from attrs import evolve

from engine.history.corrections.turns import Turn, is_to_come, turn_of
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
        case cmd.Next() if state.fight is not None and state.current == turn.scene:
            return not turn_of(state).overlaps(turn) and not is_to_come(state, turn)
        case cmd.React(to=cmd.EVERY_BLOW) | cmd.Defend(to=cmd.EVERY_BLOW):
            return not blows_waiting(state, command.who)
        case cmd.React(to=str(attacker)) | cmd.Defend(to=str(attacker)):
            return exchange_to_answer(state, command.who, attacker) is None
    return False


def without_the_gone(command: cmd.Command, state: State) -> cmd.Command:
    """For the others, if it was for several people. If none is left, it stays as it is."""

    def left(people: Sequence[str]) -> tuple[str, ...]:
        return tuple(who for who in people if who in state.characters) or tuple(people)

    match command:
        case cmd.Collective(people=people) | cmd.Loot(people=people):
            command = evolve(command, people=left(people))
        case cmd.Take(sources=sources):
            command = evolve(command, sources=left(sources))
        case cmd.Presence() | cmd.Put() | cmd.Set() | cmd.Motivate():
            person, *others = left((command.person, *command.others))
            command = evolve(command, person=person, others=tuple(others))
        case cmd.Call(each=each):
            called = tuple(one for one in each if one.actor in state.characters)
            command = evolve(command, each=called or each)
    return command
