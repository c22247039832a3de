"""Values that have been read, from a line or from a form, made into a request, and back."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, TypeAlias, cast

from attrs import evolve, fields_dict

from engine.base.refusal import Refusal
from engine.language.faults import Unclear
from engine.language.grammar import Actor, Verb
from engine.language.members import FromBestiary
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.model.state import State

Values: TypeAlias = Mapping[str, Any]
"""By `Param.field`, each as its kind reads it."""

Part: TypeAlias = tuple[str | None, Values]
"""An actor, if the verb has one, and the values as read for them."""

_OF_THE_STEP = ("dice", "successes", "force", "spread")


def request_of(
    verb: Verb,
    parts: Sequence[Part],
    scope: Scope,
    *,
    named: bool,
    in_plurals: Container[str | None] = (),
    called: bool = False,
) -> Request:
    """The request of any verb but `amend` and `insert`. Raises Refusal.

    `named` says that the actors were chosen, and not left to the game, though those `in_plurals`
    not one by one. `called` makes it a call to them.
    """
    values = {field: value for _, own in parts for field, value in own.items()}
    if not issubclass(verb.makes, cmd.Command):
        return cast(Request, verb.makes(**values))
    if verb.makes in (cmd.Set, cmd.SetRules) and not values.keys() - {"person", "force"}:
        raise Refusal(Unclear.MISSING_ARGUMENT, verb=verb, param=None)
    if verb.actor is Actor.NOBODY:
        parts = [(None, parts[0][1])]
    elif not called:
        parts = sorted(parts, key=lambda part: scope.place(part[0]))
    each = [
        _command(
            verb, {**own, "who": who} if who else own, scope, named=named and who not in in_plurals
        )
        for who, own in parts
    ]
    command = cmd.Call(each=tuple(each)) if called else _together(each, values, scope.state)
    return Declare(command, values.get("dice"), values.get("force", False), values.get("successes"))


def values_of(verb: Verb, command: cmd.Command, scope: Scope) -> dict[str, Any]:
    """The values that would make this command, without those that go without saying."""
    declared, implied = fields_dict(type(command)), verb.starting_values(scope)
    values = {name: getattr(command, name) for name in declared}
    unsaid = {
        name
        for name, field in declared.items()
        if values[name] in (field.default, implied.get(name, field.default), {})
    }
    if "others" in values:
        first = values.pop(_first_person(type(command)))
        values[verb.params[0].field] = (first, *values["others"])
    if values.get("stock"):
        values["like"], unsaid = FromBestiary(values["stock"]), unsaid - {"like"}
    given = (p for p in verb.params if p.field not in unsaid or (p.required and not p.unless))
    return {param.field: values[param.field] for param in given if param.field in values}


def spread(attacks: Sequence[cmd.Attack], state: State) -> list[cmd.Attack]:
    """One target each: the first attackers take the first target still standing, and so on."""
    dealt = []
    for at, attack in enumerate(attacks):
        targets = [who for who in attack.targets if not state.is_out(who)] or attack.targets
        share = at * min(len(targets), len(attacks)) // len(attacks)
        dealt.append(evolve(attack, targets=(targets[share],)))
    return dealt


def _together(each: Sequence[Any], values: Values, state: State) -> cmd.Command:
    if dealt := values.get("spread", False):
        if not all(attack.targets for attack in each):
            raise Refusal(Unclear.AREA_SPREAD)
        each = spread(each, state)
    command: cmd.Command = cmd.Several(each=tuple(each), spread=dealt) if each[1:] else each[0]
    return command


def _command(verb: Verb, values: Values, scope: Scope, *, named: bool) -> cmd.Command:
    fields = {field: value for field, value in values.items() if field not in _OF_THE_STEP}
    if "others" in fields_dict(verb.makes):
        first, *others = fields.pop(verb.params[0].field)
        fields |= {_first_person(verb.makes): first, "others": tuple(others)}
    if isinstance(fields.get("like"), FromBestiary):
        fields["stock"] = str(fields.pop("like"))
    if "unnamed" in fields_dict(verb.makes):
        is_a_target = any(fields["who"] in each.targets for each in scope.state.scene.exchanges)
        # A seat names its player, whatever is typed.
        fields["unnamed"] = not (named or scope.seated) and is_a_target
    command: cmd.Command = verb.makes(**fields)
    return command


def _first_person(kind: type) -> str:
    """The field that holds the first of several people, where the rest are in `others`."""
    return "sheet" if kind is cmd.Add else "person"
