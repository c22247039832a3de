"""The map, as a part of a document."""

from presentation.export.parts import Drawing
from presentation.log.narrator import Narrator
from presentation.map.text import map_lines


def drawing(narrator: Narrator, number: int) -> list[Drawing]:
    """As the readers knew it after that step. Nothing, where there was no map."""
    lines = map_lines(narrator.known_at(number))
    return [Drawing(lines)] if lines else []
