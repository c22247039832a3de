import shutil

import pytest

from tests.systems import posix_only
from tests.table import ROSTER, Table


@posix_only
@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Ma ligue.toml", "Ma ligue.toml"),
        ("Ma ligue.toml", "Ma\\ ligue.toml "),
        ("L'été (2) & co.toml", "L\\'été\\ \\(2\\)\\ \\&\\ co.toml"),
        ("L'été.toml", "'L'\\''été.toml' "),
        ("L'été.toml", "L'été.toml"),
        ("a\\b.toml", "a\\b.toml"),
    ],
)
def test_a_path_is_found_as_a_terminal_writes_it(tmp_path, monkeypatch, name, typed):
    monkeypatch.chdir(tmp_path)
    shutil.copyfile(ROSTER, tmp_path / name)
    assert Table(tmp_path / "game.toml").play(f"import {typed}").state.characters


@posix_only
def test_so_is_a_map(tmp_path):
    (tmp_path / "Ma cave.txt").write_text("#..\n...\n")
    table = Table(tmp_path / "game.toml").play(f"map {tmp_path}/Ma\\ cave.txt fog")
    assert table.state.scene.map.grid.rows == ("#..", "...")
