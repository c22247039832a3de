"""The letter that stands for each figure, and the rank of each side.

Nothing rests on colour: sides of even rank have capitals, the players' first, and the others small
letters or numbers.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from string import ascii_lowercase
from typing import Final

from engine.base.text import match_key
from engine.model.character import Character
from engine.model.scene import Letters
from engine.model.state import State
from engine.queries.memories import as_last_seen
from engine.queries.names import public_name

_CONFUSING: Final = "lvx"
"""These pass for a 1 and, in ASCII, for an arrow and the mark of the fallen."""
_ARTICLE = re.compile(r"(?:(?:the|an?|les?|la|une?|des) +|l['’])(?=\w)", re.IGNORECASE)
_DIGITS: Final = {str(number): str(number % 10) for number in range(1, 11)}


def letters(state: State) -> Letters:
    """For everyone lined up, on the map or not."""
    people = [state.characters[who] for who in state.lineup]
    return _dealt([(character.name, character) for character in people], state.scene.letters)


def public_letters(state: State) -> Letters:
    """For those whom the players know to be there, by the players' names."""
    seen = as_last_seen(state)
    people = (seen.characters[who] for who in seen.lineup)
    named = [(public_name(seen, each.id), each) for each in people if not each.concealed]
    return _dealt(named, state.scene.public_letters)


def _dealt(people: Sequence[tuple[str, Character]], kept: Letters) -> Letters:
    """Those who have a letter in `kept` keep it, and the others choose in order of arrival."""
    sides = _ranks([character for _name, character in people], kept.sides)
    capital = {name: sides[character.side_key] % 2 == 0 for name, character in people}
    found = {
        name: letter
        for name, letter in kept.people.items()
        if capital.get(name) == letter.isupper()
    }
    used = set(found.values())
    for name in capital:
        if name not in found:
            wishes = _ranked_wishes(name, capital[name])
            found[name] = next((wish for wish in wishes if wish not in used), wishes[0])
            used.add(found[name])
    return Letters({name: found[name] for name in capital}, sides)


def _ranks(people: Sequence[Character], kept: Mapping[str, int]) -> dict[str, int]:
    sides = dict.fromkeys(character.side_key for character in people)
    ranks = {side: kept[side] for side in sides if kept.get(side)}
    if party := next((each.side_key for each in people if each.sheet.player), None):
        ranks[party] = 0
    elif former := next((side for side in sides if kept.get(side) == 0), None):
        ranks[former] = 0
    free = (rank for rank in count(1) if rank not in ranks.values())
    return {side: ranks[side] if side in ranks else next(free) for side in sides}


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
