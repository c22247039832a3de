"""`suggest`, and the forecast's flags."""

import shutil

from tests.table import ROSTER, Table


def test_the_suggested_lines_play_as_go_does(aubaine, table, tmp_path):
    table.play(f"import {ROSTER}", "map alley", "add Aliénor at=H5", "add Bastien at=F4")
    table.play(
        "add Sbire x5 group at=K4", "add Guetteur x2 group=Sbire at=M4", "fight surprise=crew"
    )
    twin = shutil.copyfile(table.path, tmp_path / "twin.toml")
    for seed in range(3):
        before = twin.read_bytes()
        (move,) = aubaine("suggest", twin, "--json").lines
        script = aubaine("suggest", twin).out
        assert script.splitlines() == [*(f"# {why}" for why in move["why"]), *move["lines"]]
        assert twin.read_bytes() == before
        assert aubaine("run", twin, "--seed", seed, stdin=script).status == 0
        assert aubaine("run", table.path, "--seed", seed, stdin="go").status == 0
        assert Table(twin).state == Table(table.path).state


def test_nothing_is_suggested_when_go_would_be_refused(aubaine, table):
    table.play("new Rat")
    assert aubaine("suggest", table.path, "--json").lines == [{"lines": [], "why": []}]


def test_a_scene_is_forecast_before_the_party_is_in_it(aubaine, table):
    table.play(f"import {ROSTER}", "scene Den", "map alley", "entrance A4")
    table.play("add Sbire x2 waiting at=Q5", "scene")
    before, call = table.path.read_bytes(), ("forecast", table.path, "--scene", "den", "--json")
    assert "--wake" in aubaine(*call).err
    (found,) = aubaine(*call, "--wake", "Sbire 1", "--on-map", "--fights", 2).lines
    assert (found["wins"], found["ignores_map"]) == ({"gang": 0, "crew": 1}, False)
    assert table.path.read_bytes() == before
