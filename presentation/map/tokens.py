"""The letter that stands for each figure.

Nothing rests on colour: the players' side has capitals, and the next small letters or numbers.
A third and a fourth side do the same, with the arrow before the letter.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase
from typing import Final, NamedTuple

from engine.base.text import match_key
from engine.model.state import State
from engine.rules.geometry.squares import Facing

ARROWS: Final[dict[Facing, str]] = {"north": "↑", "east": "→", "south": "↓", "west": "←"}
_FALLEN: Final = "×"
_CONFUSING: Final = "lvx"
"""These pass for a 1 and, in ASCII, for an arrow and the mark of the fallen."""
_ARTICLE = re.compile(r"(?:(?:the|an?|les?|la|une?|des) +|l['’])(?=\w)", re.IGNORECASE)
_DIGITS: Final = {str(number): str(number % 10) for number in range(1, 11)}


class Token(NamedTuple):
    letter: str
    side: int
    """In order of arrival, but the players' is always 0."""
    fallen: bool

    def text(self, facing: Facing | None) -> str:
        """Two cells. A large figure has an arrow on its front squares only."""
        mark = _FALLEN if self.fallen else ARROWS[facing] if facing else " "
        return mark + self.letter if self.side > 1 else self.letter + mark


def tokens(state: State) -> dict[str, Token]:
    """For everyone lined up, so that a letter stays the same when its figure comes and goes."""
    people = [state.characters[who] for who in state.lineup]
    party = next((character.side_key for character in people if character.sheet.player), "")
    sides = list(dict.fromkeys([party, *map(match_key, state.sides)]))
    found: dict[str, Token] = {}
    used: set[str] = set()
    for character in people:
        side = sides.index(character.side_key)
        wishes = _ranked_wishes(character.name, side % 2 == 0)
        letter = next((wish for wish in wishes if wish not in used), wishes[0])
        used.add(letter)
        found[character.id] = Token(letter, side, state.track(character.id).out)
    return found


@lru_cache(maxsize=1024)
def _ranked_wishes(name: str, capital: bool) -> tuple[str, ...]:
    return tuple(_wishes(name, capital=capital))


def _wishes(name: str, *, capital: bool) -> Iterator[str]:
    """A copy's number, or else the alphabet from its initial on. For others, their own letters."""
    number = name.rpartition(" ")[2]
    if not capital and number in _DIGITS:
        yield _DIGITS[number]
    if article := _ARTICLE.match(name):
        name = name[article.end() :]
    own = [letter for letter in match_key(name) if letter in ascii_lowercase] or ["a"]
    before, initial, after = ascii_lowercase.partition(own[0])
    for letter in (*(() if number.isdigit() else own), *initial, *after, *before):
        if capital or letter not in _CONFUSING:
            yield letter.upper() if capital else letter
