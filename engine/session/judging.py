"""Judging what the GM declares, with the limits that a seat's powers put on an intention."""

from collections.abc import Container

from engine.base.refusal import Rule
from engine.judge import EVERY_RULE, Decision, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.state import State
from engine.players.sight import Sight
from engine.session import powers


def decided(
    state: State, command: cmd.Command, dice: DiceSource, waived: Container[Rule]
) -> Decision:
    """An intention is left and played with a seat's powers, whoever types it."""
    require_intendable(state, command)
    if not isinstance(command.parts[0], cmd.Proceed):
        return decide(state, command, dice, waived)
    decision = decide(state, command, dice)
    powers.require_free_to_settle(state, command.actor, decision.events)
    return decision


def require_intendable(state: State, command: cmd.Command) -> None:
    for part in command.parts:
        if isinstance(part, cmd.Intend) and part.command is not None:
            powers.require_intendable(part.command, part.who, Sight.of(state, part.who).names)


def waived_by(declare: Declare) -> Container[Rule]:
    return EVERY_RULE if declare.force else ()
