"""What a seat may ask for. A verb or an option is the GM's unless it is marked for seats."""

from typing import Any

from attrs import evolve, fields_dict

from engine.base.refusal import Impossible, Refusal
from engine.language.faults import Unclear
from engine.language.grammar import DICE, FORCE, Param, Verb
from engine.language.parser import params_of
from engine.language.verbs import VERBS
from engine.model.commands import Command
from engine.model.requests import Declare, Request
from engine.players.public import PublicView
from engine.rules.house import HouseRules
from engine.session.barred import Barred
from engine.session.people import named_in

_VERB_OF: dict[type, Verb] = {verb.makes: verb for verb in VERBS.values()}


def allowed_params(verb: Verb, rules: HouseRules) -> list[Param]:
    return [p for p in params_of(verb) if p.seat and (rules.seats_type_dice or p is not DICE)]


def vetted(request: Request, view: PublicView) -> Declare:
    """The request, if the view's own seat may make it, whether it was typed or built by a form."""
    verb = _VERB_OF[type(request.command if isinstance(request, Declare) else request)]
    if not (verb.seat and isinstance(request, Declare)):
        raise Refusal(Unclear.GM_VERB, verb=verb)
    command = request.command
    if getattr(command, "who", None) != view.viewer:
        raise Refusal(Barred.OTHER_CHARACTER, who=view.name(view.viewer or ""))
    for field, default in _gm_figures(command).items():
        if getattr(command, field) != default:
            raise Refusal(Unclear.GM_FIGURE, typed=field)
    if request.force:
        raise Refusal(Unclear.GM_FIGURE, typed=FORCE.field)
    if request.dice is not None and not view.rules.seats_type_dice:
        raise Refusal(Barred.TYPED_DICE)
    if not set(named_in(command)) <= set(view.people):
        raise Refusal(Impossible.STALE)
    return request


def is_a_seats(command: Command) -> bool:
    return _VERB_OF[type(command)].seat


def without_gm_figures(command: Command) -> Command:
    return evolve(command, **_gm_figures(command))


def _gm_figures(command: Command) -> dict[str, Any]:
    """The fields of this command that a seat must leave alone, with their defaults."""
    allowed = {"who", *(p.field for p in _VERB_OF[type(command)].params if p.seat)}
    fields = fields_dict(type(command))
    return {name: field.default for name, field in fields.items() if name not in allowed}
