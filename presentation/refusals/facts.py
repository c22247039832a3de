"""How the facts of a refusal are spelt."""

import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from engine.base.refusal.message import Spelling
from engine.base.text import harmless
from engine.language.grammar import Verb
from engine.language.tokens import quote
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import listed
from presentation.base.width import shortened
from presentation.help.usage import verb_name
from presentation.log.rolls import pool_text
from presentation.map.words import square_count, square_name
from presentation.phrases import dice_count, scene_name

_LONGEST_FACT = 60
_MOST_LISTED = 8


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


def _letter(letter: str) -> str:
    """One that cannot be seen is named."""
    if letter.isprintable() and not letter.isspace():
        return letter
    return _("tab") if letter == "\t" else unicodedata.name(letter, f"U+{ord(letter):04X}")


SPELLINGS: Mapping[Spelling, Callable[[Any], str]] = {
    "squares": square_count,
    "dice": dice_count,
    "pool": pool_text,
    "scene": lambda name: spell(scene_name(name)),
    "ground": square_name,
    "letter": _letter,
    "typed": lambda name: spell(quote(name)),
}
