"""What a seat may ask for. A verb or an option is the GM's unless it is marked for seats."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve, fields_dict

from engine.base.refusal import Code, Detail, Impossible, Refusal, says
from engine.base.text import N_
from engine.language.arguments import params_of
from engine.language.faults import Unclear
from engine.language.grammar import FORCE, Param, Verb
from engine.language.parser import ABOUT_INTENTIONS
from engine.language.verbs import VERBS
from engine.model.commands import Command, Intend
from engine.model.events import Event, Settled
from engine.model.requests import Declare, Request
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.public import PublicView
from engine.queries.intentions import to_be_known
from engine.rules.house import HouseRules

_VERB_OF: dict[type, Verb] = {verb.makes: verb for verb in VERBS.values()}


_SETTLE_FIRST = N_("An intention has only a seat's powers: type `ok` first.")


class Barred(Code):
    """The refusals that only a seat can meet."""

    OTHER_CHARACTER = says(N_("This seat plays only {who}."), public=True)
    TYPED_DICE = says(N_("At this table the app rolls for seats: leave out the dice."), public=True)
    OTHERS_ROLL = says(
        N_("Someone else's roll is open: wait for the GM to settle it."),
        advice=_SETTLE_FIRST,
        public=True,
    )
    ATTACK_WAITING = says(
        N_("Your attack is open: wait for the GM to let it through."),
        advice=_SETTLE_FIRST,
        public=True,
    )
    NO_SEAT = says(N_("“{who}” is not one player's character."), Detail.CANDIDATES, public=True)


def allowed_params(verb: Verb, rules: HouseRules) -> list[Param]:
    barred = () if rules.seats_type_dice else ("dice", "successes")
    return [param for param in params_of(verb) if param.seat and param.field not in barred]


def vetted(request: Request, view: PublicView) -> Declare:
    """The request, if the view's own seat may make it, whether it was typed or built by a form."""
    if not isinstance(request, Declare):
        raise Refusal(Unclear.GM_VERB, verb=_VERB_OF[type(request)])
    me = view.viewer or ""
    require_seats_own(request.command, me, {who: view.name(who) for who in view.people})
    if request.force:
        raise Refusal(Unclear.GM_FIGURE, typed=FORCE.field)
    if not view.rules.seats_type_dice and (request.dice, request.successes) != (None, None):
        raise Refusal(Barred.TYPED_DICE)
    return evolve(request, command=request.command.parts[0])


def require_seats_own(command: Command, who: str, known: Mapping[str, str]) -> None:
    """Refuse what the seat of `who` may not ask for. `known` has the players' names, by id."""
    command, *others = command.parts
    if not (verb := _VERB_OF[type(command)]).seat:
        raise Refusal(Unclear.GM_VERB, verb=verb)
    if others or command.actor != who:
        raise Refusal(Barred.OTHER_CHARACTER, who=known.get(who, ""))
    for field, default in _gm_figures(command).items():
        if getattr(command, field) != default:
            raise Refusal(Unclear.GM_FIGURE, typed=field)
    if isinstance(command, Intend) and command.command is not None:
        require_intendable(command.command, who, known)
    elif not set(to_be_known(command)) <= known.keys():
        raise Refusal(Impossible.STALE)


def require_intendable(command: Command, who: str, known: Mapping[str, str]) -> None:
    if isinstance(command, ABOUT_INTENTIONS):
        raise Refusal(Unclear.NOT_AN_INTENTION, verb=_VERB_OF[type(command)])
    require_seats_own(command, who, known)


def require_free_to_settle(state: State, who: str | None, events: Iterable[Event]) -> None:
    """A seat's step settles neither someone else's roll nor an attack."""
    if not any(isinstance(event, Settled) for event in events):
        return
    if any(roll.who != who for roll in state.rolls):
        raise Refusal(Barred.OTHERS_ROLL)
    if any(roll.is_attack if isinstance(roll, TestRoll) else roll.target for roll in state.rolls):
        raise Refusal(Barred.ATTACK_WAITING)


def as_a_seats(command: Command) -> Command | None:
    """The command without the GM's figures, or None if its verb is the GM's."""
    return evolve(command, **_gm_figures(command)) if _VERB_OF[type(command)].seat else None


def _gm_figures(command: Command) -> dict[str, Any]:
    """The fields of this command that a seat must leave alone, with their defaults."""
    allowed = {"who", *(param.field for param in _VERB_OF[type(command)].params if param.seat)}
    fields = fields_dict(type(command))
    return {name: field.default for name, field in fields.items() if name not in allowed}
