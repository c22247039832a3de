"""Kinds of argument. Each knows how to read itself, write itself back and offer choices.

Plain values are here. `people`, `names`, `lists`, `members`, `squares` and `throws` have the rest.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import match_key, matching
from engine.language.faults import Unclear
from engine.language.scope import Scope
from engine.language.tokens import Word, phrase, quote
from engine.rules import attitudes
from engine.sheets.words import read_attitude, read_flag


class Kind:
    placeholder = ""
    """As the usage line shows it."""
    greedy = False
    """Takes as many words as the other arguments leave."""
    anywhere = False
    """Picks its own words out of the line, with `claims`."""

    def claims(self, word: Word) -> bool:
        return False

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        """Whether the word is its own. `named` says that the line wants no more names."""
        return self.claims(word)

    def extent(self, words: Sequence[Word]) -> int:
        """How many it takes of the words that it could have."""
        return len(words) if self.greedy else 1

    def read(self, words: Sequence[Word], scope: Scope) -> Any:
        return self.read_one(words[0], scope)

    def read_one(self, word: Word, scope: Scope) -> Any:
        return word.text

    def write(self, value: Any, scope: Scope) -> str:
        return quote(str(value))

    def choices(self, scope: Scope) -> list[str]:
        """Unquoted, likeliest first."""
        return []

    def offers(self, typed: str, scope: Scope) -> list[str]:
        """The choices that begin with `typed`, quoted as they must be typed."""
        return [quote(choice) for choice in beginning(typed, self.choices(scope))]


def beginning(typed: str, choices: Iterable[str]) -> list[str]:
    start = match_key(typed)
    return [choice for choice in choices if match_key(choice).startswith(start)]


class Number(Kind):
    def __init__(self, least: int = 0, most: int = limits.FIGURE, placeholder: str = "") -> None:
        self.least, self.most = least, most
        self.placeholder = placeholder or ("±N" if least < 0 else "N")

    def read_one(self, word: Word, scope: Scope) -> int:
        text = word.text.replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not self.least <= int(text) <= self.most:
            raise Refusal(Unclear.BAD_NUMBER, typed=str(word), least=self.least, most=self.most)
        return int(text)

    def write(self, value: int, scope: Scope) -> str:
        return f"{value:+}" if self.least < 0 else str(value)


class Count(Number):
    """A bare number after a name of any length."""

    anywhere = True

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        return named and word.bare and re.fullmatch(r"[+−-]?[0-9]+", word.text) is not None


class OneOf(Kind):
    """One of a few words, given as English to French; or a number, if `number` says which."""

    def __init__(self, words: Mapping[Any, str], number: Number | None = None) -> None:
        self.words: Mapping[str, str] = words
        self.number = number
        self.placeholder = "|".join(["N", *words] if number else words)

    def read_one(self, word: Word, scope: Scope) -> Any:
        if self.number and re.match(r"[+−-]?\d", word.text):
            return self.number.read_one(word, scope)
        meanings = {name: name for name in self.words} | {fr: en for en, fr in self.words.items()}
        found = {meanings[name] for name in matching(word.text, meanings)}
        if len(found) != 1:
            raise Refusal(Unclear.BAD_CHOICE, typed=str(word), kind=self)
        return found.pop()

    def write(self, value: str | int, scope: Scope) -> str:
        return self.words[value] if scope.french and isinstance(value, str) else str(value)

    def choices(self, scope: Scope) -> list[str]:
        return list(self.words.values() if scope.french else self.words)


class YesNo(OneOf):
    """The first of two words or the second, or any other way of saying yes or no."""

    def __init__(self, words: Mapping[str, str] = {"true": "oui", "false": "non"}) -> None:
        super().__init__(words)

    def read_one(self, word: Word, scope: Scope) -> bool:
        flag = read_flag(word.text) if word.text else None
        return super().read_one(word, scope) == next(iter(self.words)) if flag is None else flag

    def write(self, value: str | int, scope: Scope) -> str:
        yes, no = self.words
        return super().write(yes if value else no, scope)


class AttitudeName(OneOf):
    def __init__(self) -> None:
        super().__init__({attitude.value: attitude.french for attitude in attitudes.Attitude})
        self.placeholder = "ATTITUDE"

    def read_one(self, word: Word, scope: Scope) -> attitudes.Attitude:
        if (attitude := read_attitude(word.text)) is None:
            raise Refusal(Unclear.BAD_CHOICE, typed=str(word), kind=self)
        return attitude


class Flag(Kind):
    """A word that is there or not."""

    anywhere = True

    def __init__(self, english: str, french: str) -> None:
        self.placeholder, self.french = english, french

    def claims(self, word: Word) -> bool:
        return word.bare and match_key(word.text) in (self.placeholder, match_key(self.french))

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        return named and self.claims(word)

    def read_one(self, word: Word, scope: Scope) -> bool:
        return True

    def write(self, value: bool, scope: Scope) -> str:
        return self.french if scope.french else self.placeholder

    def choices(self, scope: Scope) -> list[str]:
        return [self.write(True, scope)]


class FlagAmongNames(Flag):
    """A flag that gives way to anyone whose name it begins."""

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        return named and self.claims(word) and not scope.called(word.text)


class CopyCount(Kind):
    """`x3`, or a bare `3` that is not the sheet's name."""

    placeholder = "xN"
    anywhere = True

    def claims(self, word: Word) -> bool:
        return word.bare and re.fullmatch(r"[xX×][+-]?\d+", word.text) is not None

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        count = word.bare and word.text.isdecimal() and (named or not scope.called(word.text))
        return count or self.claims(word)

    def read_one(self, word: Word, scope: Scope) -> int:
        digits = word.text.lstrip("xX×")
        if not (
            re.fullmatch("[+-]?[0-9]+", digits)
            and len(digits) < 9
            and 1 <= int(digits) <= limits.COMBATANTS
        ):
            raise Refusal(Unclear.BAD_NUMBER, typed=word.text, least=1, most=limits.COMBATANTS)
        return int(digits)

    def write(self, value: int, scope: Scope) -> str:
        return f"x{value}"

    def choices(self, scope: Scope) -> list[str]:
        return [f"x{count}" for count in range(1, 7)]


class Name(Kind):
    """A name being given, not looked up."""

    def __init__(self, placeholder: str = "NAME") -> None:
        self.placeholder = placeholder

    def read_one(self, word: Word, scope: Scope) -> str:
        if not match_key(word.text) or len(word.text) > limits.NAME:
            raise Refusal(Unclear.BAD_NAME, typed=word.text, most=limits.NAME)
        return word.text


class Text(Kind):
    """A phrase. Where nothing else could be meant, its quotes may be left out."""

    greedy = True

    def __init__(self, placeholder: str) -> None:
        self.placeholder = f'"{placeholder}"'

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        # Beside a quoted phrase, a loose word is a slip: a factor without its sign, say.
        if len(words) > 1 and any(word.quoted for word in words):
            stray = next((word for word in words if not word.quoted), words[1])
            raise Refusal(Unclear.EXTRA_WORD, typed=stray.text)
        return " ".join(word.text for word in words)

    def write(self, value: str, scope: Scope) -> str:
        return phrase(value)


class Phrase(Text):
    """A phrase after a key."""

    greedy = False


class Path(Kind):
    placeholder = "PATH"


class Rest(Kind):
    """The rest of the line, as typed."""

    def __init__(self, placeholder: str) -> None:
        self.placeholder = placeholder

    def write(self, value: str, scope: Scope) -> str:
        return value


class Intention(Rest):
    """A whole command, which the parser then reads as a seat would."""

    def __init__(self) -> None:
        super().__init__("COMMAND")
