"""Which of a character's intentions `proceed` would play."""

from typing import TypeAlias

from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.exchange import blows_waiting
from engine.queries.memories import as_last_seen

Answering: TypeAlias = cmd.React | cmd.Defend | cmd.Exploit | cmd.Boost | cmd.Reroll
"""Their `to` is the attacker of a blow."""


def is_reaction(command: cmd.Command) -> bool:
    return isinstance(command, cmd.React | cmd.Defend)


def next_intention(state: State, who: str) -> cmd.Command | None:
    """The oldest. A reaction waits for a blow, and then goes ahead of the others."""
    intends = state.characters[who].intends if who in state.characters else ()
    reactions = [command for command in intends if is_reaction(command)]
    if reactions and blows_waiting(state, who):
        return reactions[0]
    return next((command for command in intends if not is_reaction(command)), None)


def deed_of(state: State, command: cmd.Command) -> cmd.Command:
    """The intention that a `proceed` would play. Any other command stands for itself."""
    intention = next_intention(state, command.who) if isinstance(command, cmd.Proceed) else None
    return intention or command


def to_be_known(command: cmd.Command) -> list[str]:
    """Those whom the players must know to ask for it. Anyone's blow can be answered."""
    return [command.who] if isinstance(command, Answering) else command.named


def fallen_target(state: State, intention: cmd.Command) -> str | None:
    """Someone whom it is aimed at, and whom the players know to be out or to have surrendered."""
    if not isinstance(intention, cmd.Attack | cmd.Ask | cmd.Test):
        return None
    known = as_last_seen(state)
    for who in intention.named:
        if who == intention.who or who not in known.characters:
            continue
        if known.is_out(who) or known.characters[who].stood_down == "yielded":
            return who
    return None
