import struct
from functools import partial
from xml.etree import ElementTree

import resvg_py

from web.replay.picture import picture

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_it_has_coordinates_and_a_legend_whose_names_stay_text(table):
    name = "<b>&\uffff"
    table.play(f'new "{name}" player=yes', "map 3x2", "paint C1 door", "add players at=B2")
    table.play("hurt players 2")
    assert [text for text in texts(picture(table.state, {}).svg) if text] == [
        *"ABC12",
        *("B", "B", "<b>&\ufffd", "B2 · 2/12, scratched"),
        "shut door",
    ]


def test_letters_show_with_no_font_installed(table, monkeypatch):
    monkeypatch.setattr(
        resvg_py, "svg_to_bytes", partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    )
    drawn = picture(table.play("new Éloi", "map 3x2", "add Éloi at=B2").state, {})
    for written in (">e<", ">Éloi<", ">C<"):
        assert written in drawn.svg
        assert drawn._replace(svg=drawn.svg.replace(written, "><")).png() != drawn.png()


def test_the_largest_map_makes_a_png_of_a_bounded_size(table):
    png = picture(table.play("map 200x20").state, {}).png()
    assert struct.unpack(">I", png[16:20]) == (4000,)


def test_a_margin_cuts_it_to_the_figures(table):
    table.play("new Ada", "map 40x40", "add Ada at=J20")
    assert texts(picture(table.state, {}, 1).svg)[1:7] == [*"IJK", "19", "20", "21"]
