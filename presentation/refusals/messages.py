"""How the message of a refusal is declared, and how its facts are spelt."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from attrs import field, frozen

from engine.base.text import harmless
from engine.language.grammar import Verb
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import did_you_mean, labelled, listed
from presentation.base.width import shortened
from presentation.help.usage import verb_name

Facts: TypeAlias = Mapping[str, Any]
Wording: TypeAlias = str | Callable[[Facts], str]
"""A template marked with `N_`, whose blanks are facts, or a function that gives the sentence."""

_LONGEST_FACT = 60
_MOST_LISTED = 8


@frozen
class Message:
    cause: Wording
    detail: Wording = ""
    advice: Wording = field(default="", kw_only=True)
    """What the GM can do about it. Players never read it."""
    public: bool = field(default=False, kw_only=True)
    """Whether players may read the cause and the detail."""
    instead: str = field(default="", kw_only=True)
    """If not, what they read in its place. It has no blanks, so it can give no fact away."""

    def why(self, facts: Facts) -> str:
        """The cause and the detail."""
        return " ".join(filter(None, (filled(self.cause, facts), filled(self.detail, facts))))


def filled(wording: Wording, facts: Facts) -> str:
    if callable(wording):
        return wording(facts)
    return _(wording).format(**{name: spell(fact) for name, fact in facts.items()})


def spell(fact: object) -> str:
    match fact:
        case Verb():
            return verb_name(fact)
        case Attitude():
            return fact.french
        case Square() | Path():
            return harmless(str(fact))
        case list() | tuple():
            # The rest are only counted, and there may be thousands.
            return listed([*map(spell, fact[:_MOST_LISTED]), *fact[_MOST_LISTED:]], _MOST_LISTED)
    return shortened(harmless(str(fact)), _LONGEST_FACT) if isinstance(fact, str | int) else ""


def candidates(facts: Facts) -> str:
    """The nearest name, from the fact `near`, or else the choices, from `known` or `unused`."""
    if near := facts.get("near"):
        return did_you_mean(spell(near[0]))
    known = facts.get("known") or facts.get("unused")
    return labelled(_("Choose from"), spell(known)) + "." if known else ""
