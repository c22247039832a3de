"""What a seat may ask for. A verb or an option is the GM's unless it is marked for seats."""

from enum import StrEnum, auto
from typing import Any

from attrs import evolve, fields_dict

from engine.base.refusal import Impossible, Refusal
from engine.language.arguments import params_of
from engine.language.faults import Unclear
from engine.language.grammar import FORCE, Param, Verb
from engine.language.verbs import VERBS
from engine.model.commands import EVERY_BLOW, Command, Defend, React
from engine.model.requests import Declare, Request
from engine.players.public import UNSEEN, PublicView
from engine.rules.house import HouseRules

_VERB_OF: dict[type, Verb] = {verb.makes: verb for verb in VERBS.values()}


class Barred(StrEnum):
    """The refusals that only a seat can meet."""

    OTHER_CHARACTER = auto()
    TYPED_DICE = auto()
    OTHERS_ROLL = auto()
    ATTACK_WAITING = auto()
    NO_SEAT = auto()


def allowed_params(verb: Verb, rules: HouseRules) -> list[Param]:
    barred = () if rules.seats_type_dice else ("dice", "successes")
    return [param for param in params_of(verb) if param.seat and param.field not in barred]


def vetted(request: Request, view: PublicView) -> Declare:
    """The request, if the view's own seat may make it, whether it was typed or built by a form."""
    verb = _VERB_OF[type(request.command.parts[0] if isinstance(request, Declare) else request)]
    if not (verb.seat and isinstance(request, Declare)):
        raise Refusal(Unclear.GM_VERB, verb=verb)
    command, *others = request.command.parts
    if others or command.actor != view.viewer:
        raise Refusal(Barred.OTHER_CHARACTER, who=view.name(view.viewer or ""))
    for field, default in _gm_figures(command).items():
        if getattr(command, field) != default:
            raise Refusal(Unclear.GM_FIGURE, typed=field)
    if request.force:
        raise Refusal(Unclear.GM_FIGURE, typed=FORCE.field)
    if not view.rules.seats_type_dice and (request.dice, request.successes) != (None, None):
        raise Refusal(Barred.TYPED_DICE)
    _require_known(command, view)
    return evolve(request, command=command)


def as_a_seats(command: Command) -> Command | None:
    """The command without the GM's figures, or None if its verb is the GM's."""
    return evolve(command, **_gm_figures(command)) if _VERB_OF[type(command)].seat else None


def _require_known(command: Command, view: PublicView) -> None:
    """Only the blow to answer may be named by anything but the id of someone in sight."""
    if isinstance(command, React | Defend) and command.to in (EVERY_BLOW, UNSEEN):
        command = evolve(command, to=None)
    if not set(command.named) <= set(view.people):
        raise Refusal(Impossible.STALE)


def _gm_figures(command: Command) -> dict[str, Any]:
    """The fields of this command that a seat must leave alone, with their defaults."""
    allowed = {"who", *(param.field for param in _VERB_OF[type(command)].params if param.seat)}
    fields = fields_dict(type(command))
    return {name: field.default for name, field in fields.items() if name not in allowed}
