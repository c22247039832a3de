"""Commands judged against the rules. Pure: the dice are passed in, and nothing is saved."""

from collections.abc import Container

from attrs import frozen

from engine.base.refusal import Rule
from engine.judge import (  # noqa: F401  Each registers its commands.
    actions,
    journal,
    lineup,
    people,
    questions,
    rolls,
    sheets,
    spends,
    turns,
)
from engine.judge.dice_source import DiceSource
from engine.judge.draft import JUDGES, Draft
from engine.judge.settling import settle
from engine.model.commands import Command
from engine.model.events import Event
from engine.model.state import State

EVERY_RULE = frozenset(Rule)


@frozen
class Decision:
    command: Command
    """As it should be stored: complete in itself."""
    events: tuple[Event, ...]
    ruling: tuple[Rule, ...]
    state: State


def decide(
    state: State, command: Command, dice_source: DiceSource, waived: Container[Rule] = ()
) -> Decision:
    """What follows from `command`. Raises Refusal."""
    draft = Draft(state, dice_source, waived)
    completed = JUDGES[type(command)](draft, command)
    dice_source.check_used()
    return Decision(completed or command, tuple(draft.events), tuple(draft.ruling), draft.state)


def pending(state: State) -> tuple[Event, ...]:
    """What would land if the open exchange were settled now."""
    draft = Draft(state, DiceSource.seeded(), ())
    settle(draft)
    return tuple(draft.events)
