"""Kinds of argument made of several parts."""

import re
from collections.abc import Mapping, Sequence

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.language.faults import Unclear
from engine.language.kinds import Kind, Number, YesNo
from engine.language.scope import Scope, pick_if_known
from engine.language.tokens import Word, phrase, quote
from engine.model.rolls import Factor
from engine.rules.wounds import WoundLevel
from engine.sheets.keys import KEYS, canonical_key, french_key, french_value

_COUNT = re.compile("[0-9]")


class Factors(Kind):
    placeholder = "+FACTOR -FACTOR…"
    anywhere = True
    greedy = True

    def claims(self, word: Word) -> bool:
        return bool(word.sign) or (word.bare and word.text[0] in "+-−")

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[Factor, ...]:
        factors: list[Factor] = []
        for word in words:
            typed = word.text if word.sign else word.text.lstrip("+-−")
            signs = word.sign or word.text.removesuffix(typed)
            trait = pick_if_known(typed, scope.sheet.traits)
            used = any(factor.trait and factor.name == trait for factor in factors)
            if trait and (used or len(signs) > 1):
                raise Refusal(Unclear.REPEATED, typed=trait)
            if word.bare and not trait and _COUNT.fullmatch(typed):  # +2 is two pluses.
                typed, signs = "", signs * int(typed)
            for sign in signs:
                factors.append(Factor(1 if sign == "+" else -1, trait or typed, trait is not None))
        return tuple(factors)

    def write(self, value: Sequence[Factor], scope: Scope) -> str:
        words = []
        for factor in value:
            written = phrase if _COUNT.fullmatch(factor.name) else quote
            words.append(("+" if factor.sign > 0 else "-") + (factor.name and written(factor.name)))
        return " ".join(words)

    def choices(self, scope: Scope) -> list[str]:
        return list(scope.sheet.traits)


class Fields(Kind):
    """Roster keys with their values, which `engine.sheets` makes sense of."""

    placeholder = "key=value…"
    anywhere = True
    greedy = True

    def claims(self, word: Word) -> bool:
        return word.key is not None

    def read(self, words: Sequence[Word], scope: Scope) -> dict[str, str]:
        fields = {}
        for word in words:
            typed = word.key or ""
            # Left as typed, the name of one of the sheet's talents can win over a newer key.
            key = typed if scope.sheet.talent(typed) else canonical_key(typed) or typed
            if key in fields:
                raise Refusal(Unclear.REPEATED, typed=word.key)
            fields[key] = word.text
        return fields

    def write(self, value: Mapping[str, str], scope: Scope) -> str:
        if scope.french:
            value = {_in_french(key, scope): french_value(key, text) for key, text in value.items()}
        return " ".join(f"{quote(key)}={quote(text)}" for key, text in value.items())

    def choices(self, scope: Scope) -> list[str]:
        return [(key.french if scope.french else key.name).replace(" ", "_") + "=" for key in KEYS]


def _in_french(key: str, scope: Scope) -> str:
    """Left as it is where the French would read back as a talent or a counter."""
    french = french_key(key)
    taken = scope.sheet.talent(key) or scope.sheet.talent(french)
    return key if taken or Counters().claims(Word("", french)) else french


class Counters(Kind):
    """What play changes, by its JSON name."""

    placeholder = "counter=N…"
    anywhere = True
    greedy = True

    FRENCH: Mapping[str, str] = {
        "wounds": "blessures",
        "potential": "potentiel",
        "aubaines": "aubaines",
        "action_reserve": "réserve_action",
        "reaction_reserve": "réserve_réaction",
        "dead": "mort",
        "hidden": "caché",
    }

    def claims(self, word: Word) -> bool:
        return self._counter(word) is not None

    def read(self, words: Sequence[Word], scope: Scope) -> dict[str, int]:
        counters = {}
        for word in words:
            counter = self._counter(word) or ""
            if counter in counters:
                raise Refusal(Unclear.REPEATED, typed=word.key)
            kind = YesNo() if counter in ("dead", "hidden") else Number()
            counters[counter] = int(kind.read_one(word, scope))
        return counters

    def write(self, value: Mapping[str, int], scope: Scope) -> str:
        names = self.FRENCH if scope.french else {}
        return " ".join(f"{names.get(key, key)}={number}" for key, number in value.items())

    def choices(self, scope: Scope) -> list[str]:
        return [f"{name}=" for name in (self.FRENCH.values() if scope.french else self.FRENCH)]

    def _counter(self, word: Word) -> str | None:
        key = match_key(word.key or "")
        return next((en for en, fr in self.FRENCH.items() if key in (en, match_key(fr))), None)


class WoundLevels(Kind):
    placeholder = '"name N, name N…"'

    def read_one(self, word: Word, scope: Scope) -> tuple[WoundLevel, ...]:
        parts = re.split(r"[,|;]", word.text)
        found = [
            re.fullmatch(r"([^\d\s:=].{0,39}?)[\s:=]*-?([0-9]{1,2})", p.strip()) for p in parts
        ]
        if not all(found) or len(found) > limits.WOUND_LEVELS:
            raise Refusal(Unclear.BAD_LEVELS, typed=word.text, most=limits.WOUND_LEVELS)
        return tuple(WoundLevel(level[1], int(level[2])) for level in found if level)

    def write(self, value: Sequence[WoundLevel], scope: Scope) -> str:
        return phrase(", ".join(f"{level.name} {level.penalty}" for level in value))
