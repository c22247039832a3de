"""Kinds of argument for the map and its house rules."""

import re
from collections.abc import Mapping, Sequence

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.language.faults import Unclear
from engine.language.kinds import Flag, Kind, Number, OneOf, Rest, YesNo
from engine.language.scope import Scope
from engine.language.tokens import Word
from engine.model.map import SHIPPED_MAPS
from engine.rules.geometry.squares import Square

_OFF = Flag("off", "hors")
_NO_MAP = Flag("none", "aucune")

FACING = OneOf({"north": "nord", "east": "est", "south": "sud", "west": "ouest"})
ON_OFF = YesNo({"on": "oui", "off": "non"})


class OneSquare(Kind):
    def __init__(self, placeholder: str = "SQUARE") -> None:
        self.placeholder = placeholder

    def read_one(self, word: Word, scope: Scope) -> object:
        return _square(word.text)


class SquareOrOff(Kind):
    placeholder = "SQUARE|off"

    def read_one(self, word: Word, scope: Scope) -> Square | None:
        return None if _OFF.claims(word) else _square(word.text)

    def write(self, value: Square | None, scope: Scope) -> str:
        return _OFF.write(True, scope) if value is None else str(value)

    def choices(self, scope: Scope) -> list[str]:
        return _OFF.choices(scope)


class Corners(Kind):
    """One square, or a rectangle by two opposite corners."""

    placeholder = "SQUARE[:SQUARE]"

    def read_one(self, word: Word, scope: Scope) -> tuple[Square, ...]:
        return tuple(map(_square, word.text.split(":", 1)))

    def write(self, value: Sequence[Square], scope: Scope) -> str:
        return ":".join(map(str, value))


class GroundName(OneOf):
    """What a square is, by name or as dice lost. Its value is the letter of a map file."""

    _LETTERS: Mapping[str, str] = {
        "floor": ".", "wall": "#", "low": "o", "door": "+", "open": "/", "secret": "S",
        "locked": "L",
    }  # fmt: skip

    def __init__(self) -> None:
        french = ("sol", "mur", "obstacle", "porte", "ouverte", "secrète", "verrouillée")
        super().__init__(dict(zip(self._LETTERS, french, strict=True)), Number(1, 9))

    def read_one(self, word: Word, scope: Scope) -> str:
        # `l` and `lo` meant `low` before there were locks.
        name = "low" if match_key(word.text) in ("l", "lo") else str(super().read_one(word, scope))
        return self._LETTERS.get(name, name)

    def write(self, value: str | int, scope: Scope) -> str:
        names = {letter: name for name, letter in self._LETTERS.items()}
        return super().write(names[value], scope) if value in names else str(value)


class MapSource(Rest):
    """A path, a shipped map's name, a size or `none`, which the session makes sense of."""

    def __init__(self) -> None:
        super().__init__("PATH|12x8|none")

    def read_one(self, word: Word, scope: Scope) -> str:
        return _NO_MAP.placeholder if _NO_MAP.claims(word) else word.text

    def write(self, value: str, scope: Scope) -> str:
        return _NO_MAP.write(True, scope) if value == _NO_MAP.placeholder else value

    def choices(self, scope: Scope) -> list[str]:
        shipped = list(SHIPPED_MAPS.values() if scope.french else SHIPPED_MAPS)
        return shipped + _NO_MAP.choices(scope) if scope.state.scene.map else shipped


class Diagonals(OneOf):
    def __init__(self) -> None:
        super().__init__({"1": "1", "1.5": "1,5", "2": "2"})

    def read_one(self, word: Word, scope: Scope) -> float:
        typed = word.text.replace(",", ".").removesuffix(".0")
        if typed not in self.words:
            raise Refusal(Unclear.BAD_CHOICE, typed=str(word), kind=self)
        return float(typed)

    def write(self, value: str | float, scope: Scope) -> str:
        return super().write(f"{value:g}", scope)


class Ranges(Kind):
    """The most squares at short, medium and long range."""

    placeholder = "5/10/20"

    def read_one(self, word: Word, scope: Scope) -> tuple[int, ...]:
        found = re.fullmatch(r"[\s/,]+".join(["([0-9]{1,9})"] * 3), word.text)
        ranges = [int(number) for number in found.groups()] if found else []
        if not ranges or ranges != sorted(ranges) or ranges[-1] > limits.FIGURE:
            raise Refusal(Unclear.BAD_RANGES, typed=word.text)
        return tuple(ranges)

    def write(self, value: Sequence[int], scope: Scope) -> str:
        return "/".join(map(str, value))


def _square(typed: str) -> Square:
    square = Square.named(typed)
    if square is None or max(square) >= limits.MAP_SIDE:
        raise Refusal(Unclear.BAD_SQUARE, typed=typed)
    return square
