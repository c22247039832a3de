"""A typed line to a request."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import evolve, fields_dict

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import harmless, nearest
from engine.language.faults import Unclear
from engine.language.grammar import FORCE, Actor, Param, Verb
from engine.language.head import read_head
from engine.language.kinds import Flag, Rest
from engine.language.scope import Scope
from engine.language.tokens import Word, first_word, split
from engine.language.verbs import VERBS, find_verb
from engine.model.commands import Command, Set, SetRules
from engine.model.requests import Amend, Declare, Redo, Request, Strike, Undo

__all__ = ["is_blank", "params_of", "parse", "read_head", "request_of", "usual_actor"]


def is_blank(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def parse(line: str, scope: Scope, before: Callable[[int], Scope] | None = None) -> Request:
    """Read one line. Raises Refusal.

    `scope.actor` acts when the line names nobody and the game suggests nobody. `before` gives the
    scope just before a past step, for `amend`.
    """
    if len(line) > limits.LINE:
        raise Refusal(Unclear.LINE_TOO_LONG, most=limits.LINE)
    line = harmless(unicodedata.normalize("NFC", line))
    name, word, at = read_head(line, scope)
    verb = _verb(word)
    if scope.seated and not verb.seat:
        raise Refusal(Unclear.GM_VERB, verb=verb)
    if verb.makes is Amend:
        return _amend(verb, line, at, scope, before)
    named = scope.person(name) if name is not None else None
    scope = evolve(scope, actor=named or usual_actor(verb, scope))
    if scope.actor is None and verb.actor not in (Actor.NOBODY, Actor.IF_NAMED):
        raise Refusal(Unclear.NO_ACTOR, verb=verb, last_roller=verb.actor is Actor.LAST_ROLLER)
    values = _values(verb, line, at, scope)
    actors = [scope.actor] if scope.actor else []
    return request_of(verb, values, scope, actors, named=named is not None)


def request_of(
    verb: Verb, values: Mapping[str, Any], scope: Scope, actors: Sequence[str], *, named: bool
) -> Request:
    """The request for values already read, by field. Not for `amend`. Raises Refusal.

    `named` says that the actors were chosen, and not left to the game.
    """
    if verb.makes in (Set, SetRules) and not values.keys() - {"person", "force"}:
        raise Refusal(Unclear.MISSING_ARGUMENT, verb=verb, param=None)
    scope = evolve(scope, actor=actors[0] if actors else None)
    if verb.makes in (Undo, Redo):
        return Undo(**values) if verb.makes is Undo else Redo(**values)
    if verb.makes is Strike:
        return Strike(**values)
    return _declare(verb, dict(values), scope, named=named)


def usual_actor(verb: Verb, scope: Scope) -> str | None:
    if scope.seated:
        return scope.actor
    state, action = scope.state, scope.state.open_action
    match verb.actor:
        case Actor.NOBODY | Actor.IF_NAMED:
            return None
        case Actor.TARGET if action and action.targets:
            return action.targets[0]
        case Actor.LAST_ROLLER:
            return state.rolls[-1].who if state.rolls else None
    return state.active or scope.actor


def params_of(verb: Verb) -> tuple[Param, ...]:
    """With `force`, which goes without saying wherever it can be told from the arguments."""
    forcible = verb.makes not in (Undo, Redo) and not _rest(verb)
    return (*verb.params, FORCE) if forcible else verb.params


def _verb(word: str) -> Verb:
    if not word:
        raise Refusal(Unclear.NO_VERB)
    if verb := find_verb(word):
        return verb
    known = [name for verb in VERBS.values() for name in verb.names]
    near = dict.fromkeys(find_verb(name) for name in nearest(word, known))
    raise Refusal(Unclear.UNKNOWN_VERB, typed=word, near=list(near))


def _rest(verb: Verb) -> Param | None:
    return next((param for param in verb.params if isinstance(param.kind, Rest)), None)


def _values(verb: Verb, line: str, at: int, scope: Scope) -> dict[str, Any]:
    if rest := _rest(verb):
        dealt = {rest: [Word(line[at:].strip())]} if line[at:].strip() else {}
    else:
        dealt = _deal(verb, split(line, at))
    values = {}
    for param in params_of(verb):
        if param in dealt:
            if scope.seated and not param.seat:
                raise Refusal(Unclear.GM_FIGURE, typed=str(dealt[param][0]))
            values[param.field] = param.kind.read(dealt[param], scope)
        if param.required and (param not in dealt or values[param.field] == ""):
            raise Refusal(Unclear.MISSING_ARGUMENT, verb=verb, param=param)
    return values


def _deal(verb: Verb, words: list[Word]) -> dict[Param, list[Word]]:
    """Hand each word to the parameter that it is for."""
    params = params_of(verb)
    positional = [param for param in params if not param.key and not param.kind.anywhere]
    dealt: dict[Param, list[Word]] = {}
    loose: list[Word] = []
    for word in words:
        # A flag's word is a name while a name is still wanted, as in `test force`.
        named = len(loose) >= sum(param.required for param in positional)
        param = _claimant(verb, word, flags=named)
        if param is None or param in positional:
            loose.append(word)
        elif param in dealt and not param.kind.greedy:
            raise Refusal(Unclear.REPEATED, typed=word.key or word.text)
        else:
            dealt.setdefault(param, []).append(word)
    for place, param in enumerate(positional):
        if loose:
            spare = len(loose) - (len(positional) - place)
            taken = 1 + max(0, spare) if param.kind.greedy else 1
            dealt[param], loose = loose[:taken], loose[taken:]
    if loose:
        raise Refusal(Unclear.EXTRA_WORD, typed=str(loose[0]), verb=verb)
    return dealt


def _claimant(verb: Verb, word: Word, *, flags: bool) -> Param | None:
    params = params_of(verb)
    for param in params:
        if word.key is not None and param.answers_to(word.key):
            return param
    for param in params:
        if param.kind.claims(word) and (flags or not isinstance(param.kind, Flag)):
            return param
    if word.key is not None:
        keys = [key for param in params if param.key for key in (param.key, param.french) if key]
        near = nearest(word.key, keys, 1)
        raise Refusal(Unclear.UNKNOWN_OPTION, typed=word.key, verb=verb, near=near)
    return None


def _declare(verb: Verb, values: dict[str, Any], scope: Scope, *, named: bool) -> Declare:
    dice, force = values.pop("dice", None), values.pop("force", False)
    if verb.actor is not Actor.NOBODY:
        values["who"] = scope.actor
    if "unnamed" in fields_dict(verb.makes):
        action = scope.state.open_action
        # A seat names its player, whatever is typed.
        values["unnamed"] = not (named or scope.seated) and bool(action and action.targets)
    command: Command = verb.makes(**values)
    return Declare(command, None if dice is None else (dice,), force)


def _amend(
    verb: Verb, line: str, at: int, scope: Scope, before: Callable[[int], Scope] | None
) -> Amend:
    if before is None:
        raise Refusal(Unclear.NOT_A_STEP, verb=verb)
    step, command = verb.params
    number = first_word(line, at)
    if number is None:
        raise Refusal(Unclear.MISSING_ARGUMENT, verb=verb, param=step)
    position = step.kind.read([number], scope)
    flag = first_word(line, number.end)
    force = flag is not None and FORCE.kind.claims(flag)
    rest = line[flag.end if flag and force else number.end :]
    if not rest.strip():
        raise Refusal(Unclear.MISSING_ARGUMENT, verb=verb, param=command)
    then = before(position)
    declare = parse(rest, then)
    if not isinstance(declare, Declare):
        raise Refusal(Unclear.NOT_A_STEP, verb=_verb(read_head(rest, then)[1]))
    return Amend(position, declare, force)
