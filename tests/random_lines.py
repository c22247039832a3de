"""Lines drawn from the table of verbs, so that a new verb or option is played with no edit here.

An argument is one of its kind's own choices, or else one of the examples below.
"""

from contextlib import suppress

from attrs import evolve

from engine.base.refusal import Refusal
from engine.language import kinds
from engine.language.actors import usual_actor
from engine.language.arguments import params_of
from engine.language.grammar import Actor
from engine.language.tokens import quote
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.rules.geometry.squares import Square
from tests.engine.scripts import CAST

_BY_KIND = {
    "Dice": ("1", "135", "66421"),
    "Successes": ("0", "1", "3"),
    "Formula": ("d20", "2d6+1"),
    "Factors": ("+bold", "-fog", "+ -"),
    "Corners": ("B2", "B2:C3"),
    "MapSource": ("7x5", "alley", "none"),
    "Path": ("7x5",),
    "Members": ("Imp x2", "Sentry hidden"),
    "Fields": ("armour=2", "alias=Hood", "load+=9", 'morale="flee bloodied"', "played_by=Ada"),
    "Counters": ("wounds=2", "hidden=yes", "aubaines=1"),
    "WoundLevels": ('"hurt 0, lame 1"',),
    "Diagonals": ("1", "1.5"),
    "Ranges": ("1/2/4",),
    "MoraleKind": ('"yield alone"', '"flee reeling"'),
    "HowMany": ("1", "2"),
    "Weight": ("0.5", "30"),
}
_NAMES = ("Roof", "Alarm", "rope", "fire", "pack", "swim")


def drawn_line(random, scope, verb, params=None):
    """With what the verb requires and these `params`, or else a few of its options."""
    every = [p for p in params_of(verb) if p.seat or not scope.seated]
    if params is None:
        share = min(0.5, 2 / len(every)) if every else 0
        params = [param for param in every if random.random() < share]
    head, scope = _head(random, scope, verb)
    wanted = (param for param in every if param.required or param in params)
    return " ".join([head, *(_argument(random, scope, verb, param) for param in wanted)])


def _head(random, scope, verb):
    state, name = scope.state, verb.name_in(scope.french)
    if verb.actor is Actor.NOBODY or scope.seated:
        return name, scope
    people = [*state.lineup] or [*state.characters]
    actor = usual_actor(verb, scope)
    if people and (actor is None or random.random() < 0.3):
        actor = random.choice(people)
        name = f"{quote(state.name(actor))}: {name}"
    return name, evolve(scope, actor=actor)


def _argument(random, scope, verb, param):
    value = _value(random, scope, verb, param.kind)
    return f"{param.key_in(scope.french)}={value}" if param.key else value


def _value(random, scope, verb, kind):
    if isinstance(kind, kinds.Rest):
        return _rest(random, scope, verb)
    if examples := _BY_KIND.get(type(kind).__name__):
        return random.choice(examples)
    if isinstance(kind, kinds.OneOf) and kind.number and random.random() < 0.6:
        kind = kind.number
    if isinstance(kind, kinds.Number):
        return kind.write(max(kind.least, min(kind.most, random.randint(-1, 4))), scope)
    if "Square" in type(kind).__name__:
        return str(Square(random.randrange(7), random.randrange(5)))
    with suppress(Refusal):  # Nobody is there to have a talent, say.
        if choices := kind.offers("", scope):
            return random.choice(choices)
    return random.choice(_NAMES)


def _rest(random, scope, verb):
    if verb.makes is cmd.Import:
        return str(CAST)
    if verb.makes is cmd.Call:
        called = random.choice([each for each in VERBS.values() if each.callable])
        options = params_of(called, called=True)
        wanted = (param for param in options if param.required or random.random() < 0.2)
        return " ".join([called.name, *(_argument(random, scope, called, p) for p in wanted)])
    if verb.makes is cmd.Intend:
        intended = [each for each in VERBS.values() if each.seat and each is not verb]
        return drawn_line(random, evolve(scope, seated=True), random.choice(intended))
    return "the wind rises"
