"""What is on one square, in words."""

from engine.model.state import State
from engine.queries.map import occupants
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.map.words import commas, facing_name, square_name
from presentation.phrases import side_name


def square_text(state: State, square: Square) -> str:
    """`G6 · floor · Garde 2, guet, facing west`"""
    map = state.scene.map
    if map is None:
        return ""
    people = [
        commas(
            state.name(who),
            side_name(state.characters[who].side),
            _("out") if state.track(who).out else facing_name(map.figures[who].facing),
            _("hidden") if state.characters[who].concealed else "",
        )
        for who in occupants(state, square)
    ]
    return dotted(str(square), square_name(map.grid.ground[square]), *people)


def label_text(state: State, square: Square) -> str:
    """The GM's notes on that square."""
    labels = state.scene.map.grid.labels if state.scene.map else ()
    return dotted(*(label.text for label in labels if label.at == square))
