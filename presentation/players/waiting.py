"""Whether the table is waiting for a player, for a screen that switches between characters."""

from engine.players.public import PublicView


def is_wanted(view: PublicView) -> bool:
    """On their turn, under a blow that they have not answered, or called on by the GM."""
    return view.my_turn or bool(view.blows or view.my_calls)
