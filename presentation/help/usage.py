"""How a verb is typed, from its declaration."""

import re

from engine.language.grammar import DICE, Actor, Param, Verb
from engine.language.kinds import Choice, Flag
from engine.language.verbs import ROLL_OPTIONS
from presentation.base.i18n import N_, _, in_french

_PLACEHOLDERS = {
    N_("WHO"), N_("TARGET"), N_("SHEET"), N_("NAME"), N_("WEAPON"), N_("SIDE"), N_("STEP"),
    N_("PATH"), N_("TEXT"), N_("COMMAND"), N_("FACTOR"), N_("title"), N_("name"), N_("key"),
    N_("value"), N_("counter"),
}  # fmt: skip


def verb_name(verb: Verb) -> str:
    return verb.name_in(in_french())


def usage(verb: Verb) -> str:
    """The options that every roll shares are summed up in one word."""
    own = own_params(verb)
    words = [verb_name(verb), *map(param_usage, own)]
    if len(own) < len(verb.params):
        words += [param_usage(DICE), f"[{_('roll options')}]"]
    if verb.actor is not Actor.NOBODY:
        words.insert(0, f"[{_('WHO')}:]")
    return " ".join(words)


def own_params(verb: Verb) -> list[Param]:
    """Its parameters, less the roll options if it takes them all."""
    shared = {param.field for param in ROLL_OPTIONS}
    rolls = shared <= {param.field for param in verb.params}
    return [param for param in verb.params if not rolls or param.field not in shared]


def param_usage(param: Param) -> str:
    key = f"{param.key_in(in_french())}=" if param.key else ""
    return key + placeholder(param) if param.required else f"[{key}{placeholder(param)}]"


def placeholder(param: Param) -> str:
    kind = param.kind
    if not in_french():
        return kind.placeholder
    if isinstance(kind, Flag):
        return kind.french
    if isinstance(kind, Choice):
        return "|".join(kind.words.get(word, word) for word in kind.placeholder.split("|"))
    return re.sub(r"\w+", lambda w: _(w[0]) if w[0] in _PLACEHOLDERS else w[0], kind.placeholder)
