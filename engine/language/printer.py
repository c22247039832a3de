"""A stored command back to a line that reads as the same command."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from engine.language.actors import as_a_plural, usual_actor, written_actors
from engine.language.arguments import params_of, scope_after, scope_for
from engine.language.assembly import spread, values_of
from engine.language.grammar import FORCE, SPREAD, Actor, Param, Verb
from engine.language.kinds import Rest
from engine.language.parser import AND
from engine.language.scope import Scope
from engine.language.seat_scope import seat_scope
from engine.language.tokens import Word, phrase, split
from engine.language.verbs import VERBS, find_verb
from engine.language.verbs.map import FOG_SHOW
from engine.model import commands as cmd
from engine.model.people import with_people


def line_of(command: cmd.Command, scope: Scope, *, force: bool = False) -> str:
    """`scope` holds the state just before the command. Dice are left out: an amend keeps them."""
    scope = evolve(scope, actor=None)
    if isinstance(command, cmd.Call):
        clauses = (_called(parts, scope) for parts in _alike(command.each))
        words = [VERBS[command.verb].name_in(scope.french), f" {AND} ".join(clauses)]
    elif isinstance(command, cmd.Several) and command.spread:
        clauses = (_clause(parts, scope) for parts in _alike(_gathered(command.each, scope)))
        words = [f" {AND} ".join(clauses), SPREAD.written(True, scope)]
    else:
        alone = len(command.parts) == 1
        clauses = (_clause(parts, scope, alone=alone) for parts in _alike(command.parts))
        words = [f" {AND} ".join(clauses)]
    return " ".join([*words, FORCE.written(True, scope)] if force else words)


def intention_line(command: cmd.Command, scope: Scope) -> str:
    """As its player would type it. Anyone whom they no longer see is a question mark."""
    scope = evolve(scope, actor=command.actor)
    if command.actor in scope.state.characters and scope.sheet.player:
        scope, own_ids = seat_scope(scope)
        ids = {own: seats for seats, own in own_ids.items()} | {cmd.EVERY_BLOW: cmd.EVERY_BLOW}
        command = with_people(command, lambda who: ids.get(who, "?"))
    return " ".join([verb_of(command).name_in(scope.french), *_arguments(command, scope)])


def verb_of(command: cmd.Command) -> Verb:
    """For several actors, the verb that they share."""
    showing = isinstance(command, cmd.Fog) and command.show
    return FOG_SHOW if showing else VERBS[command.parts[0].verb]


def _alike(parts: Sequence[Any]) -> list[list[Any]]:
    """The parts, in runs that differ only by their actor."""
    runs = [[parts[0]]]
    for part in parts[1:]:
        if evolve(part, who=runs[-1][0].who) == runs[-1][0]:
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _gathered(attacks: Sequence[Any], scope: Scope) -> Sequence[Any]:
    """The attacks as they were before their targets were dealt, if dealing gives them back."""
    targets = tuple(dict.fromkeys(who for attack in attacks for who in attack.targets))
    whole = [evolve(attack, targets=targets) for attack in attacks]
    known = all(who in scope.state.characters for who in targets)
    return whole if known and spread(whole, scope.state) == list(attacks) else attacks


def _clause(parts: Sequence[Any], scope: Scope, *, alone: bool = False) -> str:
    first, verb = parts[0], verb_of(parts[0])
    words = [verb.name_in(scope.french), *_arguments(first, scope)]
    if first.actor is None or (alone and _goes_without_a_name(first, verb, scope)):
        return " ".join(words)
    people = [part.who for part in parts]
    if verb.actor is not Actor.TARGET:
        actors = written_actors(people, verb, scope)
    elif first.unnamed:
        actors = as_a_plural(people, verb, scope) or written_actors(people, verb, scope)
    else:
        actors = written_actors(people, verb, scope, in_person=True)
    return " ".join([actors, *words])


def _goes_without_a_name(command: cmd.Command, verb: Verb, scope: Scope) -> bool:
    if not (isinstance(command, cmd.React | cmd.Defend) and command.unnamed):
        return False
    return usual_actor(verb, scope, attacker=command.to) == command.who


def _called(parts: Sequence[Any], scope: Scope) -> str:
    people = VERBS[cmd.Call.verb].params[0].kind.write([part.who for part in parts], scope)
    names = [
        phrase(word.text) if word.bare and find_verb(word.text) else people[word.start : word.end]
        for word in split(people)
    ]
    verb = verb_of(parts[0]).name_in(scope.french)
    return " ".join([*names, verb, *_arguments(parts[0], scope)])


def _arguments(command: Any, scope: Scope) -> list[str]:
    verb, who = verb_of(command), getattr(command, "who", None)
    scope = evolve(scope_for(verb, scope), actor=who if who in scope.state.characters else None)
    if isinstance(command, cmd.Intend):
        return [intention_line(command.command, scope)] if command.command else []
    values, words = values_of(verb, command, scope), []
    for param in verb.params:
        if param.field in values:
            words.append(_written(verb, param, values[param.field], scope))
            scope = scope_after(verb, param, values[param.field], scope)
    return words


def _written(verb: Verb, param: Param, value: object, scope: Scope) -> str:
    text = param.written(value, scope)
    if not param.positional or isinstance(param.kind, Rest):
        return text

    def misread(word: Word) -> bool:
        """A name such as `force`, `skip` or `x2` must not read back as the option."""
        options = (other.kind for other in params_of(verb) if other.kind.anywhere)
        return word.text == AND or any(kind.takes(word, scope, named=True) for kind in options)

    return " ".join(
        phrase(word.text) if word.bare and misread(word) else text[word.start : word.end]
        for word in split(text)
    )
