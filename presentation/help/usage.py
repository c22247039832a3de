"""How a verb is typed, from its declaration."""

import re

from engine.language.gear import EVERYTHING, Thing
from engine.language.grammar import DICE, SUCCESSES, Actor, Param, Verb
from engine.language.kinds import Flag, OneOf
from engine.language.verbs import ROLL_OPTIONS
from presentation.base.i18n import N_, _, in_french

_PLACEHOLDERS = {
    N_("WHO"), N_("TARGET"), N_("SHEET"), N_("NAME"), N_("WEAPON"), N_("SIDE"), N_("STEP"),
    N_("PATH"), N_("TEXT"), N_("COMMAND"), N_("FACTOR"), N_("title"), N_("name"), N_("key"),
    N_("value"), N_("counter"), N_("SUPPLY"), N_("SQUARE"), N_("why"), N_("scene"),
}  # fmt: skip
_FRENCH_WORDS = {
    "side": "camp", "group": "groupe", "hidden": "caché", "at": "case", "sheet": "fiche",
    "all": "tous", "off": "hors", "none": "aucune", "force": "forcer", "test": "tester",
    "ask": "demander", "tempt": "tenter", "waiting": "écarté", "players": "joueurs",
    "stash": "coffre", "flee": "fuir", "yield": "se rendre", "bloodied": "en sang",
    "reeling": "à bout", "alone": "seul",
}  # fmt: skip
"""Words of the language that stand inside a placeholder."""


def verb_name(verb: Verb) -> str:
    return verb.name_in(in_french())


def usage(verb: Verb) -> str:
    """The options that every roll shares are summed up in one word."""
    own = own_params(verb)
    words = [verb_name(verb), *map(param_usage, own)]
    if len(own) < len(verb.params):
        words += [param_usage(DICE), param_usage(SUCCESSES), f"[{_('roll options')}]"]
    if verb.actor is not Actor.NOBODY:
        words.insert(0, f"[{_('WHO')}:]")
    return " ".join(words)


def own_params(verb: Verb) -> list[Param]:
    """Its parameters, less the roll options if it takes them all."""
    shared = {param.field for param in ROLL_OPTIONS}
    rolls = shared <= {param.field for param in verb.params}
    return [param for param in verb.params if not rolls or param.field not in shared]


def param_usage(param: Param) -> str:
    if param.key and param.kind.anywhere:
        return f"[{param.key_in(in_french())}[={placeholder(param)}]]"
    key = f"{param.key_in(in_french())}=" if param.key else ""
    return key + placeholder(param) if param.required else f"[{key}{placeholder(param)}]"


def placeholder(param: Param) -> str:
    kind = param.kind
    if not in_french():
        return kind.placeholder
    if isinstance(kind, Flag):
        return kind.french
    if isinstance(kind, OneOf):
        return "|".join(kind.words.get(word, word) for word in kind.placeholder.split("|"))
    if isinstance(kind, Thing):
        return f"{_('NAME')}|{EVERYTHING.french}"
    return re.sub(r"\w+", lambda found: _in_french(found[0]), kind.placeholder)


def _in_french(word: str) -> str:
    return _(word) if word in _PLACEHOLDERS else _FRENCH_WORDS.get(word, word)
