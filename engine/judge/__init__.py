"""Commands judged against the rules. Pure: the dice are passed in, and nothing is saved."""

from collections.abc import Container

from engine.base.record import record
from engine.base.refusal import Rule
from engine.judge import (  # noqa: F401  Each registers its commands.
    actions,
    attacks,
    calls,
    clocks,
    conditions,
    fights,
    gear,
    intentions,
    journal,
    lineup,
    map,
    people,
    prepared,
    questions,
    rolls,
    scenes,
    several,
    sheets,
    spends,
    supplies,
    waiting,
)
from engine.judge.dice_source import DiceSource
from engine.judge.draft import Draft
from engine.judge.map.fog import update_after_step
from engine.judge.settling import settle
from engine.model.commands import Close, Command, GoToScene, RenameScene
from engine.model.events import Event
from engine.model.state import State

EVERY_RULE = frozenset(Rule)

_ABOUT_SCENES = (GoToScene, RenameScene, Close)
"""These act on the scenes themselves, so they are always played from the GM's."""


@record
class Decision:
    command: Command
    """As it should be stored: complete in itself."""
    events: tuple[Event, ...]
    ruling: tuple[Rule, ...]
    state: State
    scene: str | None = None
    """The one that it was played in, if the GM is on another."""


def decide(
    state: State,
    command: Command,
    dice: DiceSource,
    waived: Container[Rule] = (),
    *,
    seated: bool = False,
    scene: str | None = None,
) -> Decision:
    """What follows from `command`. Raises Refusal.

    A seat's command is played in its character's scene; any other in `scene`, or the current one.
    """
    draft = Draft(state, dice, waived, seated=seated)
    if seated and command.actor is not None:
        scene = draft.character(command.actor).scene
    if scene not in state.elsewhere or isinstance(command, _ABOUT_SCENES):
        scene = None
    with draft.within(scene):
        command = draft.judge(command)
        update_after_step(draft)
    dice.check_used()
    return Decision(command, tuple(draft.events), tuple(draft.ruling), draft.state, scene)


def pending(state: State) -> tuple[Event, ...]:
    """What would land if the open rolls were settled now."""
    if not state.rolls:
        return ()
    draft = Draft(state, DiceSource.seeded(), ())
    settle(draft)
    return tuple(draft.events)
