"""What the players call people and groups."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from engine.base.memo import by_identity
from engine.base.text import match_key
from engine.model.character import Character
from engine.model.state import State
from engine.queries.memories import as_last_seen

_Cast: TypeAlias = tuple[tuple[str, str, str, int, int], ...]
"""For each person: id, true name, alias, copy number and public number."""


def public_names(people: Iterable[Character]) -> Mapping[str, str]:
    """By id, for all those whom the players know together. No two are the same."""
    return _names(tuple([(c.id, c.sheet.name, c.alias, c.number, c.public_number) for c in people]))


def public_name(state: State, who: str) -> str:
    """The name that the players have for this person or, if they are unknown, their alias."""
    character = state.characters[who]
    if not (character.alias or character.public_number):
        return character.name
    return _known_names(state).get(who) or character.alias or character.name


def public_group(state: State, group: str) -> str:
    """A group that is named after someone masked goes by their alias."""
    key = match_key(group)
    bearers = [c for c in state.characters.values() if c.sheet.alias and _stem_key(c) == key]
    present = [character for character in bearers if character.id in state.lineup]
    return next((character.alias for character in present or bearers if character.alias), group)


@by_identity
def _known_names(state: State) -> Mapping[str, str]:
    state = as_last_seen(state)
    there = set(state.lineup)
    people = (c for c in state.characters.values() if c.sheet.player or c.id in there)
    return public_names(character for character in people if not character.concealed)


def _stem_key(character: Character) -> str:
    return match_key(character.name.removesuffix(f" {character.number}"))


@lru_cache(maxsize=64)
def _names(cast: _Cast) -> Mapping[str, str]:
    """Copies are numbered in the order that they were seen, passing over the names in use."""
    names: dict[str, str] = {}
    others: list[tuple[int, str, str]] = []
    for who, name, alias, number, public_number in cast:
        stem = name.removesuffix(f" {number}")
        if alias or (public_number and stem != name):
            others.append((public_number, alias or stem, who))
        else:
            names[who] = name
    taken = {match_key(name) for name in names.values()}
    passed: dict[str, int] = {}
    for number, stem, who in sorted(others, key=lambda other: other[0]):
        name = f"{stem} {number + passed.get(stem, 0)}" if number else stem
        while match_key(name) in taken:
            passed[stem] = passed.get(stem, 0) + 1
            name = f"{stem} {max(1, number) + passed[stem]}"
        taken.add(match_key(name))
        names[who] = name
    return names
