"""A scene's map as a picture, with its coordinates and a legend."""

from collections.abc import Mapping
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from engine.model.state import State
from engine.players.shape import Shape
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Square
from presentation.base.spans import dotted
from presentation.base.width import shortened
from presentation.map.words import square_name
from presentation.standing import headline
from web.page.drawing import Drawing, drawing, floorplan
from web.page.people import people
from web.page.templates import html, piece
from web.replay.page import static

_SQUARE = 40
"""In pixels, as the map's own template has it."""
_COLUMN, _ROW = 240, 44
"""The size of an entry of the legend."""
_LONGEST_SIDE = 4000
_FONTS = ("SourceSansPro-Regular.otf", "SourceSansPro-Bold.otf")
_ORIGIN = Square(0, 0)
_NOT_XML = {0xFFFE: 0xFFFD, 0xFFFF: 0xFFFD}


class LegendEntry(NamedTuple):
    shape: Markup
    """One square's worth."""
    name: str
    details: str = ""


class MapImage(NamedTuple):
    svg: str
    longest_side: int

    def png(self) -> bytes:
        """A font comes with Aubaine, as a server may have none. Other scripts use the system's."""
        from resvg_py import svg_to_bytes

        # The font package's own list of its files is empty under a folder such as `JdR [2026]`.
        folder = files("font_source_sans_pro") / "files"
        return svg_to_bytes(
            self.svg,
            zoom=min(1.5, _LONGEST_SIDE / self.longest_side),
            font_files=[str(folder / name) for name in _FONTS],
        )


def picture(
    known: State, shapes: Mapping[str, Shape], margin: int | None = None, *, secret: bool = False
) -> MapImage | None:
    """None with no map. With a `margin`, it is cut to that many squares round the figures.

    `secret` says at its top that it is the GM's.
    """
    if (drawn := drawing(known)) is None:
        return None
    if margin is not None:
        drawn = drawn.framed(margin)
    legend = [*_figures(known, shapes, drawn), *_squares(known, drawn)]
    map_width, map_height = (len(each) * _SQUARE + _SQUARE for each in (drawn.across, drawn.down))
    width = max(map_width + _SQUARE // 2, 2 * _COLUMN)
    columns = width // _COLUMN
    rows = -(-len(legend) // columns)
    banner = _ROW if secret else 0
    top = banner + _ROW + map_height + _SQUARE // 4
    height = top + rows * _ROW + _SQUARE // 4
    places = [(at // rows * _COLUMN, top + at % rows * _ROW) for at in range(len(legend))]
    svg = html(
        "replay/picture",
        title=shortened(headline(known), width // 10),
        drawing=drawn,
        size=(width, height),
        corner=((width - map_width) // 2, banner + _ROW),
        banner=banner,
        legend=zip(legend, places, strict=True),
        styles=static("map.css").unescape(),
    )
    return MapImage(str(svg).translate(_NOT_XML) + "\n", max(width, height))


def _figures(known: State, shapes: Mapping[str, Shape], drawn: Drawing) -> list[LegendEntry]:
    """The party first."""
    wounds = {person.id: person.wounds for person in people(known, shapes)}
    return [
        LegendEntry(
            piece("figure", figure=figure._replace(square=_ORIGIN, side=1)),
            shortened(figure.name, 21),
            shortened(dotted(str(figure.square), wounds.get(figure.id, "")), 30),
        )
        for figure in sorted(drawn.figures, key=lambda f: (f.foe, known.lineup.index(f.id)))
    ]


def _squares(known: State, drawn: Drawing) -> list[LegendEntry]:
    """Each kind that is shown, but floors and walls."""
    assert known.scene.map
    rows = known.scene.map.grid.rows
    shown = {rows[row][column] for row in drawn.down for column in drawn.across}
    names: dict[Markup, list[str]] = {}
    for letter in sorted(shown - {ground.FLOOR, ground.WALL, ground.UNKNOWN}):
        plan = floorplan(ground.Ground((letter,)))
        shape = html("replay/patch", layers=plan.layers, doors=plan.doors)
        names.setdefault(shape, []).append(square_name(letter))
    return [LegendEntry(shape, first, dotted(*others)) for shape, (first, *others) in names.items()]
