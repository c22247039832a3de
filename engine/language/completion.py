"""What could come next in a line being typed."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve, frozen

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.language.actors import actor_prefix, read_actors, read_called, usual_actor
from engine.language.arguments import params_of
from engine.language.grammar import Param, Verb
from engine.language.head import read_head
from engine.language.kinds import beginning
from engine.language.lists import Counters, Factors, Fields
from engine.language.parser import ABOUT_INTENTIONS, call_parts
from engine.language.people import plurals_begun
from engine.language.scope import Scope
from engine.language.seat_scope import seat_scope
from engine.language.tokens import Word, quote, split
from engine.language.verbs import SHORTHANDS, VERBS, find_verb
from engine.model.commands import Call, Intend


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
    verbs += [short for short in SHORTHANDS if any(short.makes is verb.makes for verb in verbs)]
    if at == len(line) and not (word and line[-1].isspace()):
        heads = _verbs_begun(word, verbs, scope)
        if name is None and word and not scope.seated:
            heads += _actors_begun(word, scope)
        return Completions(at - len(word), tuple(dict.fromkeys(heads)), find_verb(word))
    verb = find_verb(word)
    if verb is None or verb not in verbs:
        return Completions(len(line))
    words = split(line, at, unfinished=True)
    if not words or words[-1].end < len(line):
        words.append(Word("", start=len(line)))
    *earlier, last = words
    try:
        if verb.makes is Call:
            found = _in_a_call(verb, earlier, last, scope)
        else:
            actor = read_actors(name, verb, scope)[0] if name else usual_actor(verb, scope)
            scope = evolve(scope, actor=actor)
            if verb.makes is Intend:
                return _in_an_intention(line, at, scope)
            found = _arguments(params_of(verb), earlier, last, scope)
    except Refusal:
        return Completions(len(line), verb=verb)
    return Completions(last.start, tuple(dict.fromkeys(found)), verb)


def _verbs_begun(typed: str, verbs: Sequence[Verb], scope: Scope) -> list[str]:
    """A verb's other words are offered only when no verb's own name begins so."""
    shown = [verb for verb in verbs if scope.state.scene.map or not verb.on_map]
    names = beginning(typed, (verb.name_in(scope.french) for verb in shown))
    return names or beginning(typed, (word for verb in shown for word in verb.also))


def _actors_begun(typed: str, scope: Scope) -> list[str]:
    names = beginning(typed, scope.lined_up_ids) + scope.directory.sheets.beginning(typed)
    return [actor_prefix(name) for name in names + plurals_begun(typed, scope)]


def _in_an_intention(line: str, at: int, scope: Scope) -> Completions:
    verbs = (verb for verb in VERBS.values() if verb.seat and verb.makes not in ABOUT_INTENTIONS)
    found = complete(line[at:], seat_scope(scope).scope, verbs)
    return Completions(at + found.start, found.candidates, found.verb or VERBS[Intend.verb])


def _in_a_call(call: Verb, earlier: list[Word], last: Word, scope: Scope) -> list[str]:
    people = call.params[0]
    names, verb, arguments = call_parts(earlier)
    if verb is None:
        verbs = [verb for verb in VERBS.values() if verb.callable and earlier]
        return _verbs_begun(last.text, verbs, scope) + _arguments([people], earlier, last, scope)
    params = params_of(verb, called=True)
    # Copies share a sheet's talents and traits, so a few people stand for any number.
    called = read_called(names, verb, scope)[:8]
    return [
        w for who in called for w in _arguments(params, arguments, last, evolve(scope, actor=who))
    ]


def _arguments(
    params: Sequence[Param], earlier: Sequence[Word], last: Word, scope: Scope
) -> list[str]:
    params = [p for p in params if (p.seat or not scope.seated)]
    if last.key is not None:
        kinds = [param.kind for param in params if param.answers_to(last.key)]
        return [f"{last.key}={value}" for kind in kinds for value in kind.offers(last.text, scope)]
    factors = next((p.kind for p in params if isinstance(p.kind, Factors)), None)
    if factors and last.text + last.sign and factors.claims(last):
        sign, typed = (last.sign, last.text) if last.sign else (last.text[0], last.text[1:])
        return [sign + trait for trait in factors.offers(typed, scope)]

    positional = [param for param in params if param.positional]
    place = sum(word.key is None for word in earlier)
    given = {p.field for p in params for word in earlier if p.answers_to(word.key or "")}
    offered = [
        choice
        for at, param in enumerate(positional)
        if at == place or (at < place and (param.kind.greedy or positional[0].kind.greedy))
        for choice in param.kind.offers(last.text, scope)
    ]
    if place >= sum(param.required and param.unless not in given for param in positional):
        offered += beginning(last.text, _options(params, earlier, last, scope))
    elif last.text:
        instead = [p for p in params if any(p.field == other.unless for other in positional)]
        offered += beginning(last.text, _options(instead, earlier, last, scope))
    said = {match_key(quote(word.text)) for word in earlier if word.key is None}
    return [choice for choice in offered if match_key(choice) not in said]


def _options(
    params: Sequence[Param], earlier: Sequence[Word], last: Word, scope: Scope
) -> Iterator[str]:
    """Keys not yet given. Flags wait for a first letter."""
    used = [word.key for word in earlier if word.key]
    for param in params:
        if param.on_map and not scope.state.scene.map:
            continue
        if param.key and not any(map(param.answers_to, used)):
            yield param.offer(scope)
        elif isinstance(param.kind, Fields | Counters) or (last.text and _is_a_flag(param)):
            yield from param.kind.choices(scope)


def _is_a_flag(param: Param) -> bool:
    return param.kind.anywhere and not param.key and not isinstance(param.kind, Factors)
