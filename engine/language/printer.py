"""A stored command back to a line that reads as the same command."""

from attrs import NOTHING, evolve, fields_dict

from engine.language.grammar import DICE, FORCE, Param, Verb
from engine.language.head import leading_verb
from engine.language.kinds import Rest
from engine.language.scope import Scope
from engine.language.tokens import named_actor, phrase, quote, split
from engine.language.verbs import VERBS
from engine.model.commands import Command


def line_of(command: Command, scope: Scope, *, force: bool = False) -> str:
    """`scope` holds the state just before the command. Dice are left out: an amend keeps them."""
    verb = VERBS[command.verb]
    who = getattr(command, "who", None)
    scope = evolve(scope, actor=who if who in scope.state.characters else None)
    words = [verb.name_in(scope.french)]
    if who is not None and not getattr(command, "unnamed", False):
        words.insert(0, actor_prefix(scope.state.name(who)))
    for param in verb.params:
        if param is not DICE and _is_set(command, param):
            words.append(_written(verb, param, getattr(command, param.field), scope))
    if force:
        words.append(FORCE.kind.write(True, scope))
    return " ".join(words)


def actor_prefix(name: str) -> str:
    plain = all(word == quote(word) for word in name.split(" ")) and not leading_verb(name)
    return f"{name if plain and named_actor(name + ':') else phrase(name)}:"


def _is_set(command: Command, param: Param) -> bool:
    value, default = getattr(command, param.field), fields_dict(type(command))[param.field].default
    return param.required or default is NOTHING or (value != default and value != {})


def _written(verb: Verb, param: Param, value: object, scope: Scope) -> str:
    text = param.kind.write(value, scope)
    if param.key:
        return f"{param.key_in(scope.french)}={text}"
    if param.kind.anywhere or isinstance(param.kind, Rest):
        return text
    # A name such as `force`, `skip` or `x2` must not read back as the option.
    options = [other.kind for other in (*verb.params, FORCE) if other.kind.anywhere]
    return " ".join(
        phrase(word.text)
        if word.bare and any(option.claims(word) for option in options)
        else text[word.start : word.end]
        for word in split(text)
    )
