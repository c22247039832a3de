"""The square that a player has tapped: what is there, and their options about it."""

from collections.abc import Sequence

from attrs import evolve, frozen

from engine.model.commands import Face
from engine.model.state import State
from engine.options import Option, options
from engine.queries.map import footprint, occupants
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.map.tokens import ARROWS
from presentation.map.words import square_name
from web.page.buttons import Button, buttons_for, reasons_for
from web.page.drawing import path_over
from web.page.overlays import Point, centres


@frozen(kw_only=True)
class Pick:
    square: Square
    title: str
    text: str
    """Why something cannot be done there, and whether the rest must wait for their turn."""
    buttons: Sequence[Button]
    way: Sequence[Point]
    """The figure's centre, at each square of its walk."""
    areas: Sequence[str]
    """For each attack that has one, a path over the squares that it would cover."""


def pick(seat: Seat, square: Square) -> Pick | None:
    view, me = seat.view, seat.view.me
    if view.map is None or me is None or square not in view.map.grid.ground:
        return None
    found = options(seat, me.id, square)
    offered, figure = found.offered(), footprint(view.known, me.id)
    said = reasons_for(found.reasons())
    if any(option.later for option in offered):
        said.append(_("Not your turn: a tap prepares it."))
    way = next((option.way for option in offered if option.way), ())
    return Pick(
        square=square,
        title=dotted(str(square), *_names_on(view.known, square)),
        text=" ".join(said),
        buttons=list(map(_as_an_arrow, buttons_for(seat, offered), offered)),
        way=centres(way, figure.side) if figure else (),
        areas=list(dict.fromkeys(path_over(option.area) for option in offered if option.area)),
    )


def _names_on(known: State, square: Square) -> list[str]:
    map = known.scene.map
    assert map is not None
    letter = map.grid.ground[square]
    return [
        *(known.name(who) for who in occupants(known, square)),
        square_name(letter) if letter in ground.DOORS else "",
        *(mark.name for mark in map.marks if square in mark.area),
    ]


def _as_an_arrow(button: Button, option: Option) -> Button:
    """The four ways to face fit on one row."""
    if not isinstance(option.command, Face):
        return button
    spoken = dotted(button.label, button.note)
    return evolve(button, label=ARROWS[option.command.facing], spoken=spoken, note="")
