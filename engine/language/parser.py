"""A typed line to a request."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import harmless, nearest
from engine.language.actors import named_by_a_plural, read_actors, read_called, usual_actor
from engine.language.arguments import Dealt, deal, deal_rest, params_of, read_values, rest_of
from engine.language.assembly import Part, request_of
from engine.language.faults import Unclear
from engine.language.grammar import FORCE, Actor, Verb
from engine.language.head import Head, read_head
from engine.language.scope import Scope
from engine.language.seat_scope import seat_scope
from engine.language.tokens import Word, first_word, split
from engine.language.verbs import VERBS, find_verb
from engine.model.commands import Call, Command, Intend, Proceed, Withdraw
from engine.model.people import with_people
from engine.model.requests import Amend, Declare, Insert, Request

AND = "&"
"""Between the parts of one step whose actors do not all do the same."""

ABOUT_INTENTIONS = (Intend, Proceed, Withdraw)
"""These cannot be intentions themselves."""

Past: TypeAlias = Callable[[int], Scope]


def is_blank(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def parse(
    line: str, scope: Scope, before: Past | None = None, after: Past | None = None
) -> Request:
    """Read one line. Raises Refusal.

    `scope.actor` acts when the line names nobody and the game suggests nobody. `before` and `after`
    give the scope on either side of a past step, for `amend` and `insert`.
    """
    if len(line) > limits.LINE:
        raise Refusal(Unclear.LINE_TOO_LONG, most=limits.LINE)
    line = harmless(unicodedata.normalize("NFC", line))
    head = read_head(line, scope)
    if not (head.actor or find_verb(head.verb) or scope.seated) and scope.directory.holds(
        head.verb
    ):
        raise Refusal(Unclear.UNKNOWN_VERB, typed=head.verb, near=[], is_a_name=True)
    verb = _verb(head.verb)
    if scope.seated and not verb.seat:
        raise Refusal(Unclear.GM_VERB, verb=verb)
    if verb.makes is Amend:
        return Amend(*_in_the_past(verb, line, head.end, scope, before))
    if verb.makes is Insert:
        return Insert(*_in_the_past(verb, line, head.end, scope, after))
    if verb.makes is Call:
        return _call(verb, line, head, scope)
    parts: list[Part] = []
    in_plurals: set[str] = set()
    for clause, its_head in _clauses(line, head, verb, scope):
        named = its_head.actor and read_actors(its_head.actor, verb, scope)
        dealt = _dealt(verb, clause, its_head.end, scope)
        if its_head.actor and FORCE in dealt:
            named = read_actors(its_head.actor, verb, scope, forced=True)
        if its_head.actor and verb.actor is Actor.TARGET:
            in_plurals |= named_by_a_plural(its_head.actor, scope)
        _read_for(named or [_suggested(verb, dealt, scope)], verb, dealt, scope, parts)
    return request_of(verb, parts, scope, named=head.actor is not None, in_plurals=in_plurals)


def read_intention(line: str, scope: Scope) -> Command:
    """As the seat of `scope.actor` would read it. The people in it are those of `scope`."""
    seat = seat_scope(scope)
    verb = _verb(read_head(line, seat.scope).verb)
    if verb.makes in ABOUT_INTENTIONS:
        raise Refusal(Unclear.NOT_AN_INTENTION, verb=verb)
    declare = parse(line, seat.scope)
    assert isinstance(declare, Declare), "A seat's verbs are all commands."
    if (declare.dice, declare.successes) != (None, None):
        raise Refusal(Unclear.INTENDED_DICE)
    return with_people(declare.command, lambda who: seat.own_ids.get(who, who))


def call_parts(words: Sequence[Word]) -> tuple[Sequence[Word], Verb | None, Sequence[Word]]:
    """The words of a call: those that name people, what is called for, and its arguments."""
    for at, word in enumerate(words):
        if at and (verb := _called_verb(word)):
            return words[:at], verb, words[at + 1 :]
    return words, None, ()


def _called_verb(word: Word) -> Verb | None:
    verb = find_verb(word.text) if word.bare else None
    return verb if verb and verb.callable else None


def _verb(word: str) -> Verb:
    if not word:
        raise Refusal(Unclear.NO_VERB)
    if verb := find_verb(word):
        return verb
    known = [name for verb in VERBS.values() for name in verb.names]
    near = dict.fromkeys(find_verb(name) for name in nearest(word, known))
    raise Refusal(Unclear.UNKNOWN_VERB, typed=word, near=list(near))


def _suggested(verb: Verb, dealt: Dealt, scope: Scope) -> str | None:
    blow = next((p for p in dealt if p.field == "to" and verb.actor is not Actor.NOBODY), None)
    attacker = blow.kind.read(dealt[blow], scope) if blow else None
    who = usual_actor(verb, scope, bare=not dealt.keys() - {FORCE}, attacker=attacker)
    if who is None and verb.actor not in (Actor.NOBODY, Actor.IF_NAMED):
        raise Refusal(Unclear.NO_ACTOR, verb=verb)
    return who


def _clauses(line: str, head: Head, verb: Verb, scope: Scope) -> Iterator[tuple[str, Head]]:
    """`A: attack X & B: attack Y` has two. Any other `&` is an ordinary word."""
    start = 0
    if head.actor and verb.several and AND in line:
        for word in split(line, head.end):
            if word.bare and word.text == AND:
                following = read_head(line[word.end :], scope)
                if following.actor and find_verb(following.verb) is verb:
                    yield line[start : word.start], head
                    start, head = word.end, following
    yield line[start:], head


def _dealt(verb: Verb, line: str, at: int, scope: Scope) -> Dealt:
    if rest_of(verb):
        return deal_rest(verb, line[at:].strip())
    return deal(verb, params_of(verb), split(line, at), scope)


def _read_for(
    actors: Sequence[str | None], verb: Verb, dealt: Dealt, scope: Scope, parts: list[Part]
) -> None:
    """Each actor reads the words afresh, since talents, weapons and traits are their own."""
    for who in actors:
        values = read_values(verb, dealt, evolve(scope, actor=who))
        if verb.makes is Intend and values:
            values = {"command": read_intention(values["command"], evolve(scope, actor=who))}
        # Only the answers to different blows may have the same actor.
        if any(who == other and values.get("to") == own.get("to") for other, own in parts):
            raise Refusal(Unclear.REPEATED, typed=scope.state.name(who or ""))
        parts.append((who, values))


def _call(call: Verb, line: str, head: Head, scope: Scope) -> Request:
    people, what = call.params
    parts: list[Part] = []
    verbs: list[Verb] = []
    for words in _call_clauses(split(line, head.end)):
        names, verb, arguments = call_parts(words)
        if verb is None or (verbs and verb is not verbs[0]):
            has_names = names and not _called_verb(names[0])
            raise Refusal(Unclear.MISSING_ARGUMENT, verb=call, param=what if has_names else people)
        verbs.append(verb)
        dealt = deal(verb, params_of(verb, called=True), arguments, scope)
        _read_for(read_called(names, verb, scope), verb, dealt, scope, parts)
    return request_of(verbs[0], parts, scope, named=True, called=True)


def _call_clauses(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """`call A test climb & B test swim` has two."""
    start, has_verb = 0, False
    for at, word in enumerate(words):
        if has_verb and word.bare and word.text == AND:
            yield words[start:at]
            start, has_verb = at + 1, False
        elif at > start and _called_verb(word):
            has_verb = True
    yield words[start:]


def _in_the_past(
    verb: Verb, line: str, at: int, scope: Scope, past: Past | None
) -> tuple[int, Declare, bool]:
    """`STEP [force] COMMAND`."""
    if past is None:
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
    then = past(position)
    declare = parse(rest, then)
    if not isinstance(declare, Declare):
        raise Refusal(Unclear.NOT_A_STEP, verb=_verb(read_head(rest, then).verb))
    return position, declare, force
