"""What the players call people and groups."""

from engine.base.text import match_key
from engine.model.character import Character
from engine.model.state import State


def public_name(state: State, who: str) -> str:
    """The name that the players have for this person or, if they have none yet, their alias."""
    if name := state.public_names.borne.get(who):
        return name.text
    character = state.characters[who]
    return character.alias or character.name


def public_group(state: State, group: str) -> str:
    """A group that is named after someone masked goes by their alias.

    Beside a namesake in plain sight, the alias of someone concealed would only give them away.
    """
    key = match_key(group)
    bearers = [c for c in state.characters.values() if c.sheet.alias and _stem_key(c) == key]
    if any(each.concealed for each in bearers) and _is_in_plain_sight(state, key):
        bearers = [each for each in bearers if not each.concealed]
    present = [character for character in bearers if character.id in state.lineup]
    return next((character.alias for character in present or bearers if character.alias), group)


def _is_in_plain_sight(state: State, stem: str) -> bool:
    there = map(state.characters.__getitem__, state.lineup)
    return any(not (c.concealed or c.sheet.alias) and _stem_key(c) == stem for c in there)


def _stem_key(character: Character) -> str:
    return match_key(character.name.removesuffix(f" {character.number}"))
