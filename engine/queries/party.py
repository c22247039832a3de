"""Who plays whom."""

from collections.abc import Iterator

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
