"""What happens on a map. These are stored as those of `events` are."""

from attrs import frozen

from engine.model.events import Event
from engine.model.map import Grid


@frozen(repr=False)
class MapLaid(Event):
    tag = "map_laid"
    grid: Grid | None = None
