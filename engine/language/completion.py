"""What could come next in a line being typed."""

from collections.abc import Iterable

from attrs import evolve, frozen

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.language.grammar import Verb
from engine.language.head import read_head
from engine.language.lists import Counters, Factors, Fields
from engine.language.parser import params_of, usual_actor
from engine.language.printer import actor_prefix
from engine.language.scope import Scope
from engine.language.tokens import Word, quote, split
from engine.language.verbs import VERBS, find_verb


@frozen
class Completions:
    start: int
    """Where in the line each candidate would begin."""
    candidates: tuple[str, ...] = ()
    verb: Verb | None = None


def complete(line: str, scope: Scope, verbs: Iterable[Verb] = VERBS.values()) -> Completions:
    """Candidates for the last word of `line`, quoted as they must be typed."""
    name, word, at = read_head(line, scope)
    verbs = list(verbs)
    if at == len(line) and not (word and line[-1].isspace()):
        heads = {verb.name_in(scope.french): verb.name_in(scope.french) for verb in verbs}
        if name is None and word and not scope.seated:
            everyone = [*scope.lined_up, *scope.state.sheets]
            heads |= {character.name: actor_prefix(character.name) for character in everyone}
        return Completions(at - len(word), _begun(word, heads), find_verb(word))
    verb = find_verb(word)
    if verb is None or verb not in verbs:
        return Completions(len(line))
    try:
        actor = scope.person(name) if name else usual_actor(verb, scope)
    except Refusal:
        return Completions(len(line), verb=verb)
    words = split(line, at, unfinished=True)
    if not words or words[-1].end < len(line):
        words.append(Word("", start=len(line)))
    *earlier, last = words
    candidates = _arguments(verb, earlier, last, evolve(scope, actor=actor))
    return Completions(last.start, candidates, verb)


def _arguments(verb: Verb, earlier: list[Word], last: Word, scope: Scope) -> tuple[str, ...]:
    params = [param for param in params_of(verb) if param.seat or not scope.seated]
    if last.key is not None:
        values = [c for p in params if p.answers_to(last.key) for c in p.kind.choices(scope)]
        return _begun(last.text, {value: f"{last.key}={quote(value)}" for value in values})
    factors = next((p.kind for p in params if isinstance(p.kind, Factors)), None)
    if factors and last.text + last.sign and factors.claims(last):
        sign, typed = (last.sign, last.text) if last.sign else (last.text[0], last.text[1:])
        return _begun(typed, {trait: sign + quote(trait) for trait in factors.choices(scope)})

    positional = [p for p in params if not p.key and not p.kind.anywhere]
    place = sum(word.key is None for word in earlier)
    offered = {
        choice: quote(choice)
        for at, param in enumerate(positional)
        if at == place or (at < place and (param.kind.greedy or positional[0].kind.greedy))
        for choice in param.kind.choices(scope)
    }
    if place >= sum(param.required for param in positional):
        used = [word.key for word in earlier if word.key]
        for param in params:
            if param.key and not any(map(param.answers_to, used)):
                offered[param.key_in(scope.french)] = param.key_in(scope.french) + "="
            elif isinstance(param.kind, Fields | Counters):
                offered |= {key: key for key in param.kind.choices(scope)}
            elif param.kind.anywhere and param.kind is not factors and last.text:
                offered |= {word: word for word in param.kind.choices(scope)}
    said = {match_key(word.text) for word in earlier if word.key is None}
    return _begun(
        last.text, {key: text for key, text in offered.items() if match_key(key) not in said}
    )


def _begun(typed: str, offered: dict[str, str]) -> tuple[str, ...]:
    return tuple(
        text for name, text in offered.items() if match_key(name).startswith(match_key(typed))
    )
