"""Every verb, declared once. Parsing, completion, help, forms and the reference come from here."""

from engine.base.text import match_key
from engine.language.grammar import Verb
from engine.language.verbs import (
    calls,
    clocks,
    fight,
    gear,
    log,
    map,
    questions,
    rolls,
    scenes,
    sheets,
    wounds,
)
from engine.language.verbs.rolls import ROLL_OPTIONS

__all__ = ["ROLL_OPTIONS", "SHORTHANDS", "VERBS", "find_verb"]

VERBS: dict[str, Verb] = {
    verb.name: verb
    for group in (rolls, questions, calls, fight, clocks, scenes, map, wounds, gear, sheets, log)
    for verb in group.VERBS
}

SHORTHANDS = (rolls.RIPOSTE,)
"""Typed like verbs, but stored and printed as the verb that they stand for."""

_BY_WORD = {match_key(word): verb for verb in (*VERBS.values(), *SHORTHANDS) for word in verb.names}


def find_verb(word: str) -> Verb | None:
    """By a whole name in either language: a beginning could be made ambiguous by a new verb."""
    return _BY_WORD.get(match_key(word))
