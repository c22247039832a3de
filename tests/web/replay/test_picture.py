import shutil
import struct
import sys
from functools import partial
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pytest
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


def test_the_font_is_found_wherever_it_is_installed(table, tmp_path, monkeypatch):
    image = picture(table.play("new Ada", "map 3x3", "add Ada at=B2").state, {})
    usual = image.png()
    package = Path(str(files("font_source_sans_pro")))
    (tmp_path / "JdR [2026]").mkdir()
    shutil.copytree(package, tmp_path / "JdR [2026]" / package.name)
    monkeypatch.syspath_prepend(tmp_path / "JdR [2026]")
    monkeypatch.delitem(sys.modules, package.name)
    assert image.png() == usual
    assert "JdR [2026]" in sys.modules[package.name].__file__


@pytest.mark.parametrize("secret", [False, True])
def test_the_gms_picture_says_so(table, secret):
    svg = picture(table.play("map 3x3").state, {}, secret=secret).svg
    assert ("it holds secrets" in svg) == secret
