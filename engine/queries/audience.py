"""Whether what is written in the log can reach the players."""

from engine.model.state import State


def is_heard(state: State, author: str | None) -> bool:
    """Notes and plain dice are not, where no player's character is, unless one makes them."""
    by_a_player = author is not None and state.characters[author].sheet.player
    return by_a_player or state.holds_a_player(state.current)
