"""Kinds of argument that stand for dice."""

import re
from collections.abc import Sequence

from engine.base import limits
from engine.base.refusal import Refusal
from engine.language.faults import Unclear
from engine.language.kinds import Kind
from engine.language.scope import Scope
from engine.language.tokens import Word
from engine.model.commands import PlainDice
from engine.rules.dice import Faces

_NO_DICE = ("-", "−")
_SIGNS = ("+", "-", "−")
_PLAIN = re.compile(r"([0-9]{0,9})[dD]([0-9]{1,9})([+-][0-9]{1,9})?")


class Dice(Kind):
    """Real dice: one set for each roll, with `/` between sets and `-` for an empty pool."""

    placeholder = "FACES"

    def read_one(self, word: Word, scope: Scope) -> tuple[Faces, ...]:
        return tuple(self._faces(each.strip()) for each in word.text.split("/"))

    def write(self, value: Sequence[Faces], scope: Scope) -> str:
        return "/".join("".join(map(str, faces)) or "-" for faces in value)

    def _faces(self, typed: str) -> Faces:
        digits = "" if typed in _NO_DICE else re.sub(r"[,\s]", "", typed)
        run_together = "," in typed and re.search(r"\d\d", typed)
        if run_together or not re.fullmatch("[1-6]*", digits):
            raise Refusal(Unclear.BAD_DICE, typed=typed)
        return tuple(map(int, digits))


class Successes(Kind):
    """Called out: one count for each roll, with `/` between counts."""

    placeholder = "N"

    def read_one(self, word: Word, scope: Scope) -> tuple[int, ...]:
        counts = ["0" if n in _NO_DICE else n for n in map(str.strip, word.text.split("/"))]
        if not all(re.fullmatch("[0-9]{1,3}", n) and int(n) <= limits.DICE for n in counts):
            raise Refusal(Unclear.BAD_SUCCESSES, typed=str(word), most=limits.DICE)
        return tuple(map(int, counts))

    def write(self, value: Sequence[int], scope: Scope) -> str:
        return "/".join(map(str, value))


class Formula(Kind):
    """Plain dice, such as `2d6+1`, with or without spaces around the sign."""

    placeholder = "2d6+1"

    def extent(self, words: Sequence[Word]) -> int:
        if len(words) < 2 or not words[1].bare:
            return 1
        if words[1].text in _SIGNS:
            return min(3, len(words))
        signed = words[0].text.endswith(_SIGNS) or re.fullmatch("[+−-][0-9]+", words[1].text)
        return 2 if signed else 1

    def read(self, words: Sequence[Word], scope: Scope) -> PlainDice:
        if found := _PLAIN.fullmatch(_joined(words)):
            count, sides, plus = int(found[1] or 1), int(found[2]), int(found[3] or 0)
            within = 1 <= count <= limits.DICE and 1 < sides <= limits.DIE_SIDES
            if within and abs(plus) <= limits.FIGURE:
                return PlainDice(count, sides, plus)
        raise Refusal(
            Unclear.BAD_FORMULA, typed=_joined(words), most=limits.DICE, sides=limits.DIE_SIDES
        )

    def write(self, value: PlainDice, scope: Scope) -> str:
        return f"{value.count}d{value.sides}" + (f"{value.plus:+}" if value.plus else "")

    def choices(self, scope: Scope) -> list[str]:
        return ["1d6", "2d6", "3d6", "1d20", "1d100"]


def _joined(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words).replace("−", "-")
