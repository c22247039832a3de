"""A command as the values of its form, so that it can be changed there."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from engine.language.assembly import values_of
from engine.language.grammar import DICE, FORCE, SUCCESSES, Verb
from engine.language.printer import line_of, verb_of
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model.entries import Step
from engine.model.requests import Declare
from engine.options import Option
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.forms.calls import ASKED
from presentation.forms.choosing import control_for
from presentation.forms.defaults import KEPT_MAP
from presentation.forms.fields import WHO, Values
from presentation.forms.form import Form

Prefilled: TypeAlias = tuple[Verb, Values]

_ROUNDS = 2
"""Some fields appear only once those above them are filled."""


def prefill(session: Standpoint, step: Step, before: Scope) -> Prefilled | None:
    """A past step. None if the form has nothing to change, or would give back another command."""
    filled = _filled(session, step.command, before, force=bool(step.ruling))
    if filled is None:
        return None
    form = Form(session, *filled, past=before)
    editable = any(not field.folded for field in form.fields)
    return filled if editable and _gives_back(form, step, before) else None


def proposed(session: Standpoint, command: cmd.Command) -> Prefilled | None:
    """A command yet to be played. Several actors get the first one's options, and all targets."""
    filled = _filled(session, command, session.scope())
    if filled is None:
        return None
    verb, values = filled
    # What the command leaves unsaid must not be guessed at.
    blanks = {f.name: () for f in Form(session, verb, values).fields if not f.required}
    return verb, {**blanks, **values}


def option_values(session: Standpoint, option: Option) -> Values:
    """For the form of its verb. One that has to open is left to its own guesses, but for a few."""
    command, scope = option.command, session.scope()
    if option.occasion == "aside" or (option.occasion == "waiting" and option.later):
        return {} if scope.seated else {WHO: [command.actor or ""]}
    verb = verb_of(command)
    arguments = values_of(verb, command, scope)
    values: dict[str, Sequence[str]] = {} if scope.seated else {WHO: [command.actor or ""]}
    for param in session.params(verb):
        left_to_the_form = option.opens and param.field in ("talent", "att", "name")
        if param.field in arguments and not left_to_the_form:
            values |= control_for(param, scope).fill(arguments[param.field]) or {}
        elif not (option.opens or param in (DICE, SUCCESSES, FORCE)):
            values[param.field] = ("",)
    if isinstance(command, cmd.Ask) and option.about:
        question = _("Do I get the better of {who}?")
        values["text"] = (question.format(who=scope.state.name(option.about)),)
    return values


def prepared(session: Standpoint, title: str) -> Prefilled | None:
    """A prepared line-up, with its map as it was read."""
    fight = session.scope().state.prepared[title]
    map = KEPT_MAP + title if fight.grid else ""
    return proposed(
        session, cmd.Prepare(title=title, members=fight.members, map=map, fog=fight.fog)
    )


def _filled(
    session: Standpoint, command: cmd.Command, scope: Scope, *, force: bool = False
) -> Prefilled | None:
    calling = isinstance(command, cmd.Call)
    parts = command.each if isinstance(command, cmd.Call) else command.parts
    verb = verb_of(command)
    values: dict[str, tuple[str, ...]] = {ASKED: (parts[0].verb,)} if calling else {}
    actors = tuple(dict.fromkeys(who for part in parts if (who := part.actor)))
    if actors and not getattr(parts[0], "unnamed", False):
        values[WHO] = actors
    arguments = values_of(verb_of(parts[0]), parts[0], scope) | _dealt(command)
    arguments |= {FORCE.field: True} if force else {}
    for _round in range(_ROUNDS):
        filled = Form(session, verb, values, past=scope).filled_with(arguments)
        if filled is None:
            return None
        values |= filled
    return verb, values


def _gives_back(form: Form, step: Step, before: Scope) -> bool:
    """Lines are compared too, since they leave out what only the judge fills in."""
    if not (line := form.line()):
        return False
    same = form.request() == Declare(step.command, force=bool(step.ruling))
    return same or line == line_of(step.command, before, force=bool(step.ruling))


def _dealt(command: cmd.Command) -> dict[str, Any]:
    """The targets that several attackers share out, if they do."""
    aims = [part.targets for part in command.parts if isinstance(part, cmd.Attack)]
    if not (isinstance(command, cmd.Several) and (command.spread or len(set(aims)) > 1)):
        return {}
    return {"spread": True, "targets": tuple(dict.fromkeys(who for aim in aims for who in aim))}
