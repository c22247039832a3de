"""Why the server cannot start, or cannot keep its links."""


class CannotServe(Exception):
    """Its one argument is the message for the GM."""
