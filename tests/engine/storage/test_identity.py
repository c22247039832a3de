"""What tells one campaign from another that is moved over its file."""

import shutil

from engine.model.entries import Undone
from engine.storage.campaign import Campaign, create_campaign
from engine.storage.layout import HEADER, new_header
from tests.engine.storage.samples import NOON, WHOLE, note, notes, playing


def test_twins_made_in_one_second_differ_and_a_copy_does_not(tmp_path):
    one, other = tmp_path / "one.toml", tmp_path / "other.toml"
    for path in (one, other):
        create_campaign(path, [note("same")])
    campaign = Campaign.open(one)
    identity = campaign.identity
    campaign.commit(playing(note("more")))
    assert Campaign.open(shutil.copyfile(one, tmp_path / "copy.toml")).identity == identity
    other.replace(one)
    campaign.refresh()
    assert campaign.identity == Campaign.open(one).identity != identity


def test_an_older_file_is_known_by_its_first_entry_through_an_upgrade(campaign_file):
    campaign_file.write_bytes(old := WHOLE.replace(b"format = 4", b"format = 2"))
    campaign = Campaign.open(campaign_file)
    identity = campaign.identity
    campaign.commit(lambda timeline: Undone(serial=9, time=NOON, count=len(timeline.past)))
    assert Campaign.open(campaign_file).identity == identity != ""
    campaign_file.write_bytes(old.replace(b"party.toml", b"other.toml"))
    assert Campaign.open(campaign_file).identity != identity


def test_a_header_cut_in_its_time_is_a_torn_end(campaign_file):
    header = new_header()
    for length in range(len(HEADER), len(header)):
        campaign_file.write_bytes(header[:length])
        Campaign.open(campaign_file).commit(playing(note("first")))
        assert notes(Campaign.open(campaign_file).timeline) == ["first"]
