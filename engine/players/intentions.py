"""The intentions of a player's character, as the party reads them."""

from engine.model.commands import EVERY_BLOW, Command
from engine.model.people import with_people
from engine.players.sight import Sight

NOBODY_KNOWN = "?"
"""In place of someone who has been hidden, or has left, since the intention named them."""


def own_intentions(sight: Sight, who: str) -> tuple[Command, ...]:
    """With opaque ids. They hold nothing else that is secret, having only a seat's options."""

    def public(named: str) -> str:
        return named if named == EVERY_BLOW else sight.id_if_seen(named) or NOBODY_KNOWN

    return tuple(with_people(command, public) for command in sight.state.characters[who].intends)
