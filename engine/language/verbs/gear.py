"""The verbs for gear and supplies."""

from engine.language.grammar import Verb

VERBS: tuple[Verb, ...] = ()
