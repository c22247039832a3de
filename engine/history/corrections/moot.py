"""Later steps that a correction leaves with nothing to do."""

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


def without_the_gone(command: cmd.Command, state: State) -> cmd.Command | None:
    """For the others, if it was for several people. None if that leaves nobody."""
    match command:
        case cmd.Collective(people=people) if people:
            left = tuple(who for who in people if who in state.characters)
            return evolve(command, people=left) if left else None
        case cmd.Call(each=each):
            called = tuple(one for one in each if one.actor in state.characters)
            return evolve(command, each=called) if called else None
    return command
