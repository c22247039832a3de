"""The words after the verb: which parameter each is for, and the value that it gives."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import nearest
from engine.language.faults import Unclear
from engine.language.grammar import DICE, FORCE, SUCCESSES, Param, Verb
from engine.language.kinds import CopyCount, Phrase, Rest
from engine.language.people import elsewhere
from engine.language.scope import Scope
from engine.language.tokens import Word
from engine.model import commands as cmd
from engine.model.requests import Post, Redo, Undo

Dealt: TypeAlias = Mapping[Param, Sequence[Word]]

_FOR_THE_LIVING = (cmd.Send, cmd.Gain, cmd.Motivate, cmd.Grant, cmd.Heal)


def params_of(verb: Verb, *, called: bool = False) -> tuple[Param, ...]:
    """With `force`, wherever it can be told from the arguments.

    `called` leaves out what is for the person who answers the call to give.
    """
    params = verb.params
    if called:
        params = tuple(p for p in params if p not in (DICE, SUCCESSES) and p.field != "exploit")
    free_text = rest_of(verb) is not None and verb.makes is not cmd.Import
    forcible = verb.makes not in (Undo, Redo, Post) and not free_text
    return (*params, FORCE) if forcible else params


def rest_of(verb: Verb) -> Param | None:
    """The parameter that takes the rest of the line, if there is one."""
    return next((param for param in verb.params if isinstance(param.kind, Rest)), None)


def deal(verb: Verb, params: Sequence[Param], words: Sequence[Word], scope: Scope) -> Dealt:
    """Hand each word to the parameter that it is for."""
    positional = [param for param in params if param.positional]
    keyed = {p.field for p in params for word in words if word.key and p.answers_to(word.key)}
    required = (param for param in positional if param.required and not verb.implied)
    needed = [param for param in required if param.unless not in keyed]
    wanted = len(needed)
    dealt: dict[Param, list[Word]] = {}
    loose: list[Word] = []
    for word in words:
        # A flag's word is a name while a name is still wanted, as in `test force`.
        param = _claimant(verb, params, word, scope, named=len(loose) >= wanted)
        if param is None and not word.text.isdecimal() and (phrase := _open_phrase(dealt, loose)):
            dealt[phrase].append(word)
        elif param is None or param.positional:
            loose.append(word)
        elif param in dealt and not param.kind.greedy:
            raise Refusal(Unclear.REPEATED, typed=word.key or word.text)
        else:
            dealt.setdefault(param, []).append(word)
    copies = next((param for param in params if isinstance(param.kind, CopyCount)), None)
    if (
        copies
        and copies not in dealt
        and loose[1:]
        and copies.kind.takes(loose[0], scope, named=True)
    ):
        dealt[copies] = [loose.pop(0)]  # As in `add 3 Garde`.
    for param in positional:
        if param in needed:
            wanted -= 1
        if loose:
            taken = param.kind.extent(loose[: max(1, len(loose) - wanted)])
            dealt[param], loose = loose[:taken], loose[taken:]
    if loose:
        raise Refusal(Unclear.EXTRA_WORD, typed=str(loose[0]), verb=verb)
    return dealt


def deal_rest(verb: Verb, text: str) -> Dealt:
    """The text as typed goes to the first parameter. Flags may end it, as in `map yard fog`."""
    rest, *flags = params_of(verb)
    dealt: dict[Param, list[Word]] = {}
    while True:
        before, _, last = text.rpartition(" ")
        flag = next(
            (f for f in flags if f not in dealt and before and f.kind.claims(Word(last))), None
        )
        if flag is None:
            return {rest: [Word(text)], **dealt} if text else dealt
        dealt[flag], text = [Word(last)], before.rstrip()


def scope_for(verb: Verb, scope: Scope, *, forced: bool = False) -> Scope:
    """The one in which its plurals are read. Only `heal` with `force` is also for the dead."""
    raises_the_dead = forced and verb.makes is cmd.Heal
    return evolve(scope, living=verb.makes in _FOR_THE_LIVING and not raises_the_dead)


def read_values(verb: Verb, dealt: Dealt, scope: Scope) -> dict[str, Any]:
    """By field, for `scope.actor`."""
    if verb.makes is cmd.Send and not any(param.field == "to" for param in dealt):
        scope = elsewhere(scope)  # With no destination, it fetches people.
    scope = scope_for(verb, scope, forced=FORCE in dealt)
    values = verb.starting_values(scope)
    for param in params_of(verb):
        if param in dealt:
            if scope.seated and not param.seat:
                raise Refusal(Unclear.GM_FIGURE, typed=str(dealt[param][0]))
            values[param.field] = value = param.kind.read(dealt[param], scope)
            scope = scope_after(verb, param, value, scope)
        stood_in_for = any(other.field == param.unless for other in dealt)
        if param.required and values.get(param.field, "") == "" and not stood_in_for:
            raise Refusal(Unclear.MISSING_ARGUMENT, verb=verb, param=param)
    return values


def scope_after(verb: Verb, param: Param, value: Any, scope: Scope) -> Scope:
    """The keys that follow the sheet of `new` or `set` may be its talents."""
    if (verb.makes, param.field) not in ((cmd.New, "like"), (cmd.Set, "person")):
        return scope
    sheet = value[0] if verb.makes is cmd.Set else value
    return evolve(scope, actor=sheet if sheet in scope.state.characters else None)


def _open_phrase(dealt: Dealt, loose: Sequence[Word]) -> Param | None:
    """In `hurt Ada 2 why=a long fall`, nothing but the phrase can follow the number."""
    last = next(reversed([*dealt]), None)
    after_a_number = len(loose) > 1 and loose[-1].text.isdecimal()
    return last if last and isinstance(last.kind, Phrase) and after_a_number else None


def _claimant(
    verb: Verb, params: Sequence[Param], word: Word, scope: Scope, *, named: bool
) -> Param | None:
    for param in params:
        if word.key is not None and param.answers_to(word.key):
            return param
    for param in params:
        if param.kind.takes(word, scope, named=named):
            return param
    if word.key is not None:
        keys = [key for param in params if param.key for key in (param.key, param.french) if key]
        near = nearest(word.key, keys, 1)
        raise Refusal(Unclear.UNKNOWN_OPTION, typed=word.key, verb=verb, near=near)
    return None
