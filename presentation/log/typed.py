"""A past step or an intention, as the command line that would make it."""

from typing import TYPE_CHECKING

from engine.history.timeline import Moment
from engine.model.commands import Command
from engine.model.state import State
from presentation.base.i18n import in_french
from presentation.phrases import with_details
from presentation.standing import known_as

if TYPE_CHECKING:
    from engine.language.scope import Scope


def typed_line(moment: Moment) -> str:
    """The command that would make this step again."""
    from engine.language import printer

    state, scene = moment.before, moment.step.scene
    if scene is not None and scene in state.elsewhere:
        state = state.within(scene)  # Where `amend` would read it.
    return printer.line_of(moment.step.command, _scope(state), force=bool(moment.step.ruling))


def step_line(moment: Moment) -> str:
    return f"{moment.number} {typed_line(moment)}"


def intention_text(command: Command, state: State) -> str:
    """As its player would type it, then whom it names where the GM calls them otherwise."""
    from engine.language import printer

    named = (who for who in command.named if who in state.characters and known_as(state, who))
    line = printer.intention_line(command, _scope(state))
    return with_details(line, [state.name(who) for who in named])


def _scope(state: State) -> "Scope":
    from engine.language.scope import Scope

    return Scope(state, french=in_french())
