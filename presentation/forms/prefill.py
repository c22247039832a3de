"""A past step as the values of its form, so that it can be corrected there."""

from typing import Any

from attrs import NOTHING, fields_dict

from engine.language.grammar import FORCE, Verb
from engine.language.printer import line_of, verb_of
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model.entries import Step
from engine.model.requests import Declare
from engine.session.protocol import Session
from presentation.forms.calls import ASKED
from presentation.forms.fields import WHO, Values
from presentation.forms.form import Form

_ROUNDS = 2
"""Some fields appear only once those above them are filled."""


def prefill(session: Session, step: Step, before: Scope) -> tuple[Verb, Values] | None:
    """None if the form has nothing to change, or would not give back the very same command."""
    command = step.command
    calling = isinstance(command, cmd.Call)
    parts = command.each if isinstance(command, cmd.Call) else command.parts
    verb = verb_of(command)
    values: dict[str, tuple[str, ...]] = {ASKED: (parts[0].verb,)} if calling else {}
    actors = tuple(who for part in parts if (who := part.actor))
    if actors and not getattr(parts[0], "unnamed", False):
        values[WHO] = actors
    arguments = _arguments(command, parts) | ({FORCE.field: True} if step.ruling else {})
    for _ in range(_ROUNDS):
        filled = Form(session, verb, values, past=before).filled_with(arguments)
        if filled is None:
            return None
        values |= filled
    form = Form(session, verb, values, past=before)
    editable = any(not field.folded for field in form.fields)
    return (verb, values) if editable and _gives_back(form, step, before) else None


def _gives_back(form: Form, step: Step, before: Scope) -> bool:
    """Lines are compared too, since they leave out what only the judge fills in."""
    if not (line := form.line()):
        return False
    same = form.request() == Declare(step.command, force=bool(step.ruling))
    return same or line == line_of(step.command, before, force=bool(step.ruling))


def _arguments(command: cmd.Command, parts: tuple[cmd.Command, ...]) -> dict[str, Any]:
    """Those that are not at their default."""
    first, arguments = parts[0], {}
    for name, attribute in fields_dict(type(first)).items():
        value = getattr(first, name)
        if attribute.default is NOTHING or (value != attribute.default and value != {}):
            arguments[name] = value
    if isinstance(first, cmd.Presence):
        arguments["people"] = first.people
    if isinstance(first, cmd.Grant):
        arguments["person"] = first.person
    if isinstance(command, cmd.Several) and command.spread:
        targets = (who for part in parts if isinstance(part, cmd.Attack) for who in part.targets)
        arguments |= {"spread": True, "targets": tuple(dict.fromkeys(targets))}
    return arguments
