"""A past step or an intention, as the command line that would make it."""

from engine.history.timeline import Moment
from engine.model.commands import Command
from engine.model.state import State
from presentation.base.i18n import in_french


def typed_line(moment: Moment) -> str:
    """The command that would make this step again."""
    state, scene = moment.before, moment.step.scene
    if scene is not None and scene in state.elsewhere:
        state = state.within(scene)  # Where `amend` would read it.
    return _line(moment.step.command, state, force=bool(moment.step.ruling))


def step_line(moment: Moment) -> str:
    return f"{moment.number} {typed_line(moment)}"


def intention_line(command: Command, who: str, state: State) -> str:
    """As its author would type it, so without their own name."""
    line = _line(command, state)
    return line.partition(": ")[2] or line


def _line(command: Command, state: State, *, force: bool = False) -> str:
    from engine.language.printer import line_of
    from engine.language.scope import Scope

    return line_of(command, Scope(state, french=in_french()), force=force)
