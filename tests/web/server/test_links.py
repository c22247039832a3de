"""Where secrets are kept, and what they outlast."""

import shutil
import stat
import sys
from base64 import urlsafe_b64decode

import pytest

from engine.storage.campaign import Campaign
from tests.table import Table
from tests.web.served import CAST
from tui.config import state_folder
from web.server import CannotServe
from web.server.game import Game


def secrets(path):
    game = Game(Campaign.open(path), state_folder(), "en")
    return {guest.name: guest.secret for guest in game.guests}


def test_each_link_has_its_own_128_bits_kept_out_of_the_campaign(fight):
    before = fight.path.read_bytes()
    found = secrets(fight.path)
    assert list(found) == ["Ada", "Brice", "Wanda", ""]
    assert len(set(found.values())) == 4
    assert {len(urlsafe_b64decode(secret + "==")) for secret in found.values()} == {16}
    assert fight.path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="the profile's own permissions apply")
def test_only_the_user_can_read_them(fight):
    secrets(fight.path)
    modes = {stat.S_IMODE(path.stat().st_mode) for path in state_folder().glob("phones/**/*")}
    assert modes == {0o700, 0o600}


def test_they_follow_characters_who_swap_names(fight):
    before = secrets(fight.path)
    fight.play("set Ada name=Spare", "set Brice name=Ada", "set Spare name=Brice")
    assert secrets(fight.path) == before | {"Ada": before["Brice"], "Brice": before["Ada"]}


def test_they_follow_a_file_that_is_renamed_or_saved_by_an_editor(fight, tmp_path):
    before = secrets(fight.path)
    fight.play("note Later")
    renamed = fight.path.rename(tmp_path / "renamed.toml")
    assert secrets(renamed) == before
    shutil.copyfile(renamed, tmp_path / "draft").replace(renamed)
    assert secrets(renamed) == before


def test_a_copy_gets_new_ones(fight, tmp_path):
    before = secrets(fight.path)
    copied = secrets(shutil.copy2(fight.path, tmp_path / "copy.toml"))
    assert not set(copied.values()) & set(before.values())
    assert secrets(fight.path) == before


def test_a_link_works_only_while_its_character_is_a_players(served, fight):
    fight.play("new Zoé player=yes")
    zoe = served["Zoé"]
    fight.play("undo")
    assert zoe.get("/state").status_code == 404
    fight.play("redo")
    assert zoe.get("/state").status_code == 200


@pytest.mark.parametrize("spoilt", ["", "[]", '{"Ada": ""}', '{"Ada": 3}'])
def test_a_spoilt_store_never_gives_a_weak_link(fight, spoilt):
    secrets(fight.path)
    next(state_folder().glob("phones/*/links.json")).write_text(spoilt, encoding="utf-8")
    assert min(map(len, secrets(fight.path).values())) == 22


def test_a_state_folder_that_cannot_be_written_is_named(fight):
    state_folder().parent.mkdir(parents=True, exist_ok=True)
    state_folder().touch()
    with pytest.raises(CannotServe, match="links cannot be kept in"):
        secrets(fight.path)


def test_they_open_no_other_campaign_that_is_moved_over_the_file(served, fight, tmp_path):
    ada, kept = served["Ada"], shutil.copyfile(fight.path, tmp_path / "kept.toml")
    before = secrets(fight.path)
    Table(tmp_path / "other.toml").play(f"import {CAST}").path.replace(fight.path)
    assert ada.get("/state").status_code == ada.play("note Hello").status_code == 404
    assert not set(secrets(fight.path).values()) & set(before.values())
    kept.replace(fight.path)
    assert ada.get("/state").status_code == 200
