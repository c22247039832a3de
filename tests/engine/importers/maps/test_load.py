import json

import pytest

from engine.base.refusal import Refusal
from engine.importers.maps.load import MOST_BYTES, find_map, read_map, resembles_map
from engine.importers.maps.text import map_text
from engine.model.map import SHIPPED_MAPS
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import WALKABLE, Ground
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import ways
from presentation.refusals.describe import describe
from tests.table import ROSTER

CELL = "#####\n#.1o+\n#S/##\n"
CRYPT = {
    "title": "The crypt",
    "rects": [{"x": -3, "y": -2, "w": 9, "h": 1}, {"x": -3, "y": -1, "w": 2, "h": 1}],
    "doors": [{"x": type - 3, "y": -2, "type": type} for type in range(9)],
    "water": [{"x": -2, "y": -1}, {"x": 4, "y": -1}, {"x": 40, "y": 0}],
    "notes": [{"text": "A \x1b[1mbone.", "ref": "1", "pos": {"x": -2.5, "y": -0.5}}],
    "columns": [{"x": -3, "y": -1}],
}
BITS = ("room", "corridor", "arch", "door", "locked", "trapped", "secret", "portcullis", "block")


def donjon(**changes):
    bit = {name: 2 << at for at, name in enumerate(BITS)}
    needle = {"col": 4, "row": 0, "type": "trapped", "desc": "Oak door", "trap": "Needle"}
    room = {"west": 0, "east": 2, "north": 1, "south": 1, "doors": {"east": [needle]}}
    data = {
        "cell_bit": bit,
        "cells": [
            [bit["corridor"] | bit[name] for name in BITS[1:-1]],
            [bit["room"]] * 3
            + [0, bit["block"], bit["door"], bit["room"] | bit["secret"] | bit["locked"]],
        ],
        "rooms": [None, {"id": 1, "contents": {"summary": "Two\nrats"}, **room}, {"id": 2, **room}],
        "corridor_features": {"a": {"summary": "A pit", "marks": [{"col": 0, "row": 0}]}},
        "settings": {"name": "The oubliette"},
    }
    return json.dumps(data | changes)


def load_map(source):
    return find_map(source).grid


@pytest.fixture
def saved(tmp_path):
    def save(content, name="cell.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def refusal_of(source):
    with pytest.raises(Refusal) as caught:
        load_map(str(source))
    return describe(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        CELL,
        CELL.replace("\n", "\r\n"),
        CELL.replace("\n", "\r"),
        CELL.encode("utf-8-sig"),
        CELL.encode("utf-16"),
        f"\n  \n{CELL}\n\t\n",
        CELL.replace("\n", "  \n"),
        f"```\n{CELL}```\n",
        "#####\n .~o+\n\u00a0S/",
    ],
)
def test_a_text_map_reads_the_same_however_it_was_saved(saved, content):
    grid = read_map(saved(content))
    assert (map_text(grid.ground), grid.title) == (CELL, "cell")


def test_a_blank_line_inside_a_map_is_a_row_of_wall(saved):
    assert read_map(saved("..\n\n..")).rows == ("..", "##", "..")


def test_a_dungeon_gets_its_walls_doors_water_and_notes(saved):
    grid = read_map(saved(f"```json\n{json.dumps(CRYPT)}\n```", "crypt.json"))
    assert grid.rows == ("###########", "#.+..++S+.#", "#.1########", "###########")
    assert [(str(label.at), label.text) for label in grid.labels] == [("B3", "1. A \ufffd[1mbone.")]
    assert grid.title == "The crypt"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.txt", "\n###\n#.x\n", "a.txt:3: “x” is no kind of square, at row 2, column 3 (C2)"),
        ("a.txt", "#\t#", "“tab” is no kind"),
        ("a.txt", " \n\n", "no squares"),
        ("a.txt", "." * 201, "201 × 1 squares, and the most is 200 × 200"),
        ("a.txt", ".\n" * 201, "1 × 201"),
        pytest.param("a.txt", "." * (MOST_BYTES + 1), "too large", id="heavy"),
        ("a.txt", b"#.\xe9#", "save it as UTF-8"),
        ("a.png", b"\x89PNG\r\n", "a picture"),
        ("a.toml", '[[character]]\nname = "Ada"', "a campaign or a roster"),
        ("a.dd2vtt", "{}", "Universal VTT file, which Aubaine does not read. Draw the map"),
        ("a.json", '{"resolution": {"pixels_per_grid": 70}}', "Universal VTT"),
        ("a.json", '{"layers": [], "tiledversion": "1.10"}', "Tiled"),
        ("a.xml", '<?xml?>\n<map version="1.10" tilewidth="32">', "Tiled"),
        ("a.json", '{"rects": [\n,]}', "broken at line 2"),
        pytest.param("a.json", "[" * 100_000, "neither the `rects`", id="deep"),
        ("a.json", donjon(cells=[[2] * 201]), "201 × 1 squares, and the most is 200 × 200"),
        ("a.json", donjon(cells=[]), "no squares"),
        ("a.json", donjon(cells=[[2, 2], [2]]), "item 2 of `cells` is not as donjon writes it"),
        ("a.json", donjon(cells=[[2, "2"]]), "item 1 of `cells`"),
        ("a.json", donjon(cell_bit=None), "`cell_bit`"),
        ("a.json", donjon(rooms=[None, {"id": 1}]), "item 2 of `rooms`"),
        ("a.json", '{"rects": []}', "no squares"),
        ("a.json", '{"rects": [{"x": 0, "y": 0, "w": 1}]}', "item 1 of `rects`"),
        ("a.json", '{"rects": [{"x": 0.5, "y": 0, "w": 1, "h": 1}]}', "item 1 of `rects`"),
        ("a.json", json.dumps({**CRYPT, "notes": [7]}), "item 1 of `notes`"),
        ("a.json", '{"rects": [{"x": 0, "y": 0, "w": 999999999, "h": 1}]}', "1000000001 × 3"),
    ],
)
def test_a_file_that_is_no_map_is_refused_with_the_cause(saved, name, content, said):
    assert said in refusal_of(saved(content, name))


def test_what_is_no_file_is_refused_with_the_cause(tmp_path):
    assert "tavern, alley, quay, roofs" in refusal_of("tavren")
    assert "folder" in refusal_of(tmp_path)
    assert "no squares" in refusal_of("0x5")
    assert "999999 × 5" in refusal_of("999999x5")


@pytest.mark.parametrize("size", ["3x2", "3 × 2", "3X2"])
def test_a_size_is_bare_floor(size):
    assert load_map(size).rows == ("...", "...")


@pytest.mark.parametrize(("english", "french"), SHIPPED_MAPS.items())
def test_a_shipped_map_opens_in_both_languages_and_is_all_in_reach(english, french):
    grid = load_map(english)
    assert load_map(french.upper()).rows == grid.rows
    opened = Ground(tuple(row.replace("+", "/").replace("S", "/") for row in grid.rows))
    every = (Square(column, row) for row in range(grid.height) for column in range(grid.width))
    floor = {square for square in every if opened[square] in WALKABLE}
    assert {way.square for way in ways(opened, Footprint(min(floor)))} == floor


def test_a_file_wins_over_a_shipped_map(saved, tmp_path, monkeypatch):
    saved(CELL, "tavern")
    monkeypatch.chdir(tmp_path)
    assert load_map("tavern").height == 3


def test_a_map_with_a_slip_is_still_told_from_a_roster(saved):
    assert resembles_map(saved(CELL + "#x#"))
    assert resembles_map(saved(json.dumps(CRYPT)))
    assert not resembles_map(ROSTER)
    assert not resembles_map(saved("name,size\nSolo,3\n"))


def test_water_floods_an_archway_and_leaves_a_door_shut(saved):
    arch_and_door = [{"x": -3, "y": -2}, {"x": -2, "y": -2}]
    grid = read_map(saved(json.dumps({**CRYPT, "water": arch_and_door})))
    assert grid.rows[1] == "#1+..++S+.#"


def test_a_donjon_gets_its_doors_and_notes(saved):
    grid = read_map(saved(donjon(), "any.json"))
    assert (grid.rows, grid.title) == (("..+L+S+", "...###S"), "The oubliette")
    notes = [(str(label.at), label.text) for label in grid.labels]
    assert notes == [("B2", "1. Two rats"), ("E1", "Oak door: Needle"), ("A1", "A pit")]


@pytest.mark.parametrize("label", [ord("a") << 24, 0xFF << 24])
def test_a_donjon_cell_may_hold_a_letter_in_its_highest_bits(saved, label):
    assert read_map(saved(donjon(cells=[[label | 2, label]]), "a.json")).rows == (".#",)


def test_json_is_called_cut_short_wherever_it_stops(saved):
    text = donjon()
    for length in range(1, len(text)):
        assert "is cut short" in refusal_of(saved(text[:length], "a.json")), length


def test_a_locked_door_has_a_letter(saved):
    assert read_map(saved(".L.")).rows == (".L.",)


@pytest.mark.parametrize("settings", [{"n_rows": 2}, {"n_rows": "2"}, {"bleed": 2}])
def test_donjons_notes_follow_its_cells_into_their_padding(saved, settings):
    cells = [[0, 0, *row, 0, 0] for row in json.loads(donjon())["cells"]]
    padding = [[0] * 11] * 2
    grid = read_map(saved(donjon(cells=padding + cells + padding, settings=settings), "a.json"))
    assert [str(label.at) for label in grid.labels] == ["D4", "G3", "C3"]
    assert grid.ground[grid.labels[1].at] == "+"


def test_only_a_generators_dungeon_comes_with_its_fog(saved):
    sources = (saved(CELL), "tavern", "3x3", saved(donjon(), "a"), saved(json.dumps(CRYPT), "b"))
    assert [find_map(str(source)).fog for source in sources] == [False] * 3 + [True] * 2
