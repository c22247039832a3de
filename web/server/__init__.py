"""Links, routes, event streams and limits. Nothing here knows a rule of the game."""


class CannotServe(Exception):
    """The server cannot start, or cannot keep its links. The argument is the GM's message."""
