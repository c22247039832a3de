"""An older file is upgraded by appending, just ahead of its first new entry."""

import pytest

from engine.base.refusal import Refusal
from engine.model.entries import Played
from engine.storage.campaign import Campaign, create_campaign
from engine.storage.faults import FileFault
from engine.storage.layout import UPGRADE, entry_bytes
from tests.engine.storage.samples import WHOLE, note, notes, playing

OLD = WHOLE.replace(b"format = 4", b"format = 1")
NINTH, TENTH = (entry_bytes(Played(serial=n, step=note(f"n{n}"))) for n in (9, 10))


@pytest.fixture
def old(campaign_file):
    campaign_file.write_bytes(OLD)
    return campaign_file


def test_the_mark_is_of_a_kind_that_format_1_lacks_and_is_written_once(old):
    one, other = Campaign.open(old, create=True), Campaign.open(old)
    assert old.read_bytes() == OLD
    one.commit(playing(note("n9")))
    other.commit(playing(note("n10")))
    assert old.read_bytes() == OLD + b'\n[[log]]\nkind = "format-4"\n[log.end]\n' + NINTH + TENTH
    Campaign.open(old).commit(playing(note("n11")))
    one.commit(playing(note("n12")))
    assert (old.read_bytes().count(UPGRADE), one.take_notices()) == (1, [])


@pytest.mark.parametrize(
    "data",
    [WHOLE.replace(b"format = 4", b"format = 2"), OLD + UPGRADE.replace(b"-4", b"-2")],
    ids=["from its header", "by a mark"],
)
def test_a_file_of_format_2_is_upgraded_too(old, data):
    old.write_bytes(data)
    Campaign.open(old).commit(playing(note("n9")))
    Campaign.open(old).commit(playing(note("n10")))
    assert old.read_bytes() == data + UPGRADE + NINTH + TENTH


def test_a_write_cut_anywhere_still_leaves_the_mark_ahead_of_what_is_new(old, monkeypatch):
    monkeypatch.setattr("engine.base.platform.flush_to_disk", lambda descriptor: None)
    for length in range(len(UPGRADE) + 20):
        old.write_bytes(OLD + (UPGRADE + NINTH)[:length])
        Campaign.open(old).commit(playing(note("n9")))
        assert old.read_bytes().split() == (OLD + UPGRADE + NINTH).split()


def test_an_old_copy_put_back_is_upgraded_again(old):
    campaign = Campaign.open(old)
    campaign.commit(playing(note("lost")))
    old.write_bytes(OLD)
    campaign.commit(playing(note("n9")))
    assert old.read_bytes() == OLD + UPGRADE + NINTH


def test_the_mark_survives_an_editor(old):
    edited = b"\r\n[[ log ]]  # upgraded\r\nkind='format-2'\r\n[log.end]\r\n"
    old.write_bytes(OLD + edited + NINTH)
    assert notes(Campaign.open(old).timeline)[1:] == ["n9"]


def test_damage_after_the_mark_is_found_on_its_line(old):
    old.write_bytes(data := OLD + UPGRADE + NINTH + TENTH.replace(b"= 10", b"= 11"))
    with pytest.raises(Refusal) as caught:
        Campaign.open(old)
    line = data[: data.index(b"serial = 11")].count(b"\n") + 1
    assert (caught.value.facts["line"], caught.value.facts["sound"]) == (line, 6)


def test_the_mark_of_a_later_format_means_a_newer_release(old):
    old.write_bytes(OLD + UPGRADE.replace(b"-4", b"-5"))
    with pytest.raises(Refusal) as caught:
        Campaign.open(old)
    assert caught.value.code is FileFault.NEWER_ENTRY


def test_a_fork_of_an_old_file_is_in_the_present_format(old, tmp_path):
    create_campaign(tmp_path / "fork.toml", Campaign.open(old).timeline.steps)
    assert (tmp_path / "fork.toml").read_bytes().startswith(b'program = "aubaine"\nformat = 4\n')
