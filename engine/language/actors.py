"""Who acts: those named before the colon, or else whoever the game suggests."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.base.refusal import Refusal
from engine.language.faults import Unclear
from engine.language.grammar import Actor, Verb
from engine.language.head import leading_verb
from engine.language.plurals import Named, listed, own_name, people_in, plurals, written
from engine.language.scope import Scope
from engine.language.tokens import Word, named_actor, phrase, quote, split
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.eligibility import asked, awaited, called_on, taking_part
from engine.queries.exchange import usual_defender


def usual_actor(
    verb: Verb, scope: Scope, *, bare: bool = True, attacker: str | None = None
) -> str | None:
    """Who acts when the line names nobody.

    `bare` says that it has no arguments either. `attacker` is the one whose blow it answers.
    """
    if scope.seated:
        return scope.actor
    if verb.actor in (Actor.NOBODY, Actor.IF_NAMED):
        return None
    state, kind = scope.state, verb.makes
    if verb.actor in (Actor.LAST_ROLLER, Actor.CALLED):
        return next(iter(awaited(state, kind, attacker) or awaited(state, kind)), None)
    defender = verb.actor is Actor.TARGET and usual_defender(state, attacker)
    folding = kind is cmd.Fold and bare and next(iter(asked(state)), None)
    return defender or folding or state.active or scope.actor


def read_actors(name: Word, verb: Verb, scope: Scope, *, forced: bool = False) -> list[str]:
    """Everyone named before the colon who can take part, in the order of the queue."""
    found = listed(name, scope)
    if not verb.several:
        return [_alone(_everyone(found), name, verb, scope.state)]
    actors = _narrowed(found, partial(taking_part, scope.state, verb.makes, forced=forced))
    if not actors:
        raise Refusal(Unclear.NOBODY_ABLE, typed=name.text)
    return sorted(actors, key=scope.place)


def named_by_a_plural(name: Word, scope: Scope) -> set[str]:
    """Of those before the colon, the ones whom nobody named in person."""
    found = listed(name, scope)
    in_person = {each.people[0] for each in found if not each.plural}
    return set(_everyone(found)) - in_person


def read_called(names: Sequence[Word], verb: Verb, scope: Scope) -> list[str]:
    """Who a call is for."""
    found = people_in(names, scope)
    return _narrowed(found, lambda people: called_on(scope.state, verb.makes, people) or people)


def actor_prefix(name: str) -> str:
    """A name with its colon, quoted only if it has to be."""
    plain = all(word == quote(word) for word in name.split(" ")) and not leading_verb(name)
    return f"{name if plain and named_actor(name + ':') else phrase(name)}:"


def written_actors(
    people: Sequence[str], verb: Verb, scope: Scope, *, in_person: bool = False
) -> str:
    """The shortest beginning of a line that names these people. `in_person` allows no range."""
    names = [own_name(who, scope) for who in people]
    quoted = ", ".join(map(phrase, names))
    briefer = [", ".join(names)]
    if len(people) > 1 and not in_person:
        words = [split(word)[0].text for word in written(people, scope)]
        briefer.insert(0, ", ".join(words))
    elif len(people) == 1 and not scope.state.groups:  # Then only a person has a person's name.
        return actor_prefix(names[0])
    for text in briefer:
        if actor_prefix(text) == f"{text}:" and _reads_as(text, verb, scope) == list(people):
            return f"{text}:"
    return f"{quoted}:"


def as_a_plural(people: Sequence[str], verb: Verb, scope: Scope) -> str:
    """The beginning of a line that means these people and names none, if there is one."""
    words = (f"@{name}" for name in plurals(scope))
    return next((actor_prefix(w) for w in words if _reads_as(w, verb, scope) == list(people)), "")


def _reads_as(text: str, verb: Verb, scope: Scope) -> list[str]:
    try:
        return read_actors(Word(text), verb, scope)
    except Refusal:
        return []


def _everyone(found: Sequence[Named]) -> list[str]:
    return list(dict.fromkeys(who for each in found for who in each.people))


def _narrowed(found: Sequence[Named], narrow: Callable[[list[str]], list[str]]) -> list[str]:
    """Those named in person, and those of the plurals whom `narrow` keeps."""
    kept = set(narrow(_everyone([each for each in found if each.plural])))
    kept.update(each.people[0] for each in found if not each.plural)
    return [who for who in _everyone(found) if who in kept]


def _alone(people: list[str], name: Word, verb: Verb, state: State) -> str:
    """A group has one turn, so any of its members ends or delays it for all."""
    fight = state.fight
    one_turn = fight is not None and len({fight.place(who) for who in people}) == 1
    as_one = one_turn and issubclass(verb.makes, cmd.Command) and verb.makes.actors == "group"
    if len(people) > 1 and not as_one:
        raise Refusal(Unclear.ONE_PERSON, typed=name.text, known=list(map(state.name, people)))
    return state.active if state.active and state.active in people else people[0]
