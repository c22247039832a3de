"""What fixes the players' names, where the other events could not tell."""

from engine.base.record import record
from engine.model.events.base import Event, Happened
from engine.model.types import Count, Who


@record
class Witnessed(Event):
    """These people have been in a post, so hiding them leaves their past and their numbers."""

    tag = "witnessed"
    people: tuple[Who, ...]


@record
class Numbered(Happened):
    """Written by a correction, so that the players' numbers stay as they had them."""

    tag = "numbered"
    number: Count
