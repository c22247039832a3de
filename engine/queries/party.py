"""Who plays whom, and who has fallen to the party."""

from collections import Counter
from collections.abc import Iterator

from engine.base.text import match_key
from engine.model.character import Character
from engine.model.state import State


def players_of(state: State, who: str) -> Iterator[str]:
    """The characters whose seats play this one: itself, its `played_by`, theirs, and so on."""
    seen: set[str] = set()
    player: str | None = who
    while player is not None and player in state.characters and player not in seen:
        yield player
        seen.add(player)
        player = state.characters[player].played_by


def played_from(state: State, seat: str) -> list[str]:
    """Everyone whom this character's seat plays, itself first, and nobody archived."""
    lent = (each for each in state.characters.values() if each.played_by and not each.archived)
    return [seat, *(c.id for c in lent if c.id != seat and seat in players_of(state, c.id))]


def side_on_joining(state: State, who: str) -> str:
    """For a player's character who has none, that of most of the party. Otherwise empty."""
    sheet = state.characters[who].sheet
    if not sheet.player or sheet.side or sheet.played_by:
        return ""
    return side_of_most_heroes(state)


def side_of_most_heroes(state: State) -> str:
    """Empty unless more than half of them have one side on their sheets."""
    heroes = (each for each in state.party if not (each.dead or each.sheet.played_by))
    sides = [hero.sheet.side for hero in heroes]
    counts = Counter(map(match_key, sides))
    return next((side for side in sides if counts[match_key(side)] > len(sides) / 2), "")


def fallen_foes(state: State) -> tuple[Character, ...]:
    """The NPCs of the line-up who are out, less those on a player's side."""
    there = [state.characters[who] for who in state.lineup]
    friendly = {each.side_key for each in there if each.sheet.player}
    foes = (each for each in there if not each.sheet.player and each.side_key not in friendly)
    return tuple(each for each in foes if state.track(each.id).out)
