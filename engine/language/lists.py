"""Kinds of argument made of several parts."""

import re
from collections.abc import Mapping, Sequence

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Code, Refusal, says
from engine.base.text import N_, match_key
from engine.language.faults import Unclear
from engine.language.kinds import Kind, Number, YesNo
from engine.language.scope import Scope, pick_if_known
from engine.language.tokens import Word, phrase, quote
from engine.language.vocabulary import spelt_out
from engine.model.rolls import Factor
from engine.model.sheet import Morale
from engine.rules.wounds import WoundLevel
from engine.sheets import values
from engine.sheets.faults import Fault, SheetFault, Unfit, refusal
from engine.sheets.keys import (
    KEYS,
    canonical_key,
    french_key,
    french_value,
    spellings_of,
    split_sign,
)
from engine.sheets.kinds import morale_text
from engine.sheets.words import GIVING_UP, STRAINS

_COUNT = re.compile("[0-9]")
_RANK = re.compile("[+−-]?[0-9]")


class FieldWords(Code):
    TALENT_OR_FIELD = says(
        N_(
            "“{typed}” is both a field and one of this sheet's talents: "
            "write `talent.{typed}=` for the talent, or `{other}=` for the field."
        )
    )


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
            typed, sign = split_sign(word.key or "")
            if canonical_key(typed) and _could_rank(typed, word.text, scope):
                raise Refusal(FieldWords.TALENT_OR_FIELD, typed=typed, other=_free(typed, scope))
            key = (canonical_key(typed) or typed) + sign
            if key in fields:
                raise Refusal(Unclear.REPEATED, typed=word.key)
            fields[key] = word.text
        return spelt_out(fields, scope.sheet, scope.state, scope.french)

    def write(self, value: Mapping[str, str], scope: Scope) -> str:
        return " ".join(_field(key, text, scope) for key, text in value.items())

    def choices(self, scope: Scope) -> list[str]:
        keys = [key.french if scope.french else key.name for key in KEYS]
        talents = [each.name for each in scope.sheet.talents if quote(each.name) == each.name]
        return [f"{key}=" for key in (*keys, *talents)]


def _could_rank(typed: str, text: str, scope: Scope) -> bool:
    """Whether `typed=text` could be the rank of one of the sheet's talents."""
    return bool(scope.sheet.talent(typed) and _RANK.fullmatch(text))


def _free(typed: str, scope: Scope) -> str:
    """A spelling of that field which reads back neither as a talent nor as a counter."""
    english, french, *others = spellings_of(canonical_key(typed) or typed)
    spellings = (french, english, *others) if scope.french else (english, french, *others)
    free = (each for each in spellings if not scope.sheet.talent(each))
    return next((each for each in free if not Counters().claims(Word("", each))), english)


def _field(signed_key: str, text: str, scope: Scope) -> str:
    key, sign = split_sign(signed_key)
    spelt = french_key(key) if scope.french else key
    if canonical_key(key) and _could_rank(spelt, text, scope):
        spelt = _free(key, scope)
    return f"{quote(spelt)}{sign}={quote(french_value(key, text) if scope.french else text)}"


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
            counter, sign = self._counter(word) or "", split_sign(word.key or "")[1]
            if counter in ("dead", "hidden"):
                if sign:
                    raise refusal([Fault(SheetFault.NOT_ADDABLE, field=counter)])
                value = 1 if YesNo().read_one(word, scope) else 0
            else:
                if not sign and word.text.startswith(("+", "-", "−")):
                    sign, word = (
                        "+" if word.text[0] == "+" else "-",
                        evolve(word, text=word.text[1:]),
                    )
                value = Number().read_one(word, scope)
            if counter + sign in counters:
                raise Refusal(Unclear.REPEATED, typed=word.key)
            counters[counter + sign] = value
        return counters

    def write(self, value: Mapping[str, int], scope: Scope) -> str:
        names = self.FRENCH if scope.french else {}
        given = ((*split_sign(key), number) for key, number in value.items())
        return " ".join(f"{names.get(key, key)}{sign}={number}" for key, sign, number in given)

    def choices(self, scope: Scope) -> list[str]:
        return [f"{name}=" for name in (self.FRENCH.values() if scope.french else self.FRENCH)]

    def _counter(self, word: Word) -> str | None:
        key = match_key(split_sign(word.key or "")[0])
        return next((en for en, fr in self.FRENCH.items() if key in (en, match_key(fr))), None)


class MoraleKind(Kind):
    placeholder = '"flee|yield bloodied|reeling|alone…"'

    def read_one(self, word: Word, scope: Scope) -> Morale:
        try:
            return values.morale(word.text)
        except Unfit as unfit:
            raise refusal(unfit.faults) from None

    def write(self, value: Morale, scope: Scope) -> str:
        return phrase(morale_text(value, french=scope.french))

    def choices(self, scope: Scope) -> list[str]:
        usual = (Morale(does, (when,)) for does in GIVING_UP for when in STRAINS)
        return [morale_text(each, french=scope.french) for each in usual]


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
