"""Creating, appending and following, in one process."""

import errno
import os
from contextlib import contextmanager

import pytest

from engine.base import limits, platform
from engine.base.refusal import Impossible, Refusal
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Change, Corrected, Played, Redone, Undone
from engine.storage import disk
from engine.storage.campaign import Campaign, create_campaign
from engine.storage.faults import FileFault, LongCampaign, Reloaded, TornEndFound, TornEndSetAside
from engine.storage.layout import HEADER, entry_bytes
from presentation.refusals.describe import describe
from presentation.refusals.file_faults import describe_notice
from tests.engine.storage.samples import ENTRIES, NOON, WHOLE, contents, note, notes, playing, step
from tests.systems import posix_only

NINTH = entry_bytes(Played(serial=9, step=note("ninth")))


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code is code
    assert caught.value.facts["path"].name in describe(caught.value)


@contextmanager
def room_for(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def failing(number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    "start", ["missing", "empty", pytest.param("dangling link", marks=posix_only), "no hard links"]
)
def test_a_new_campaign_is_written_entry_by_entry(tmp_path, monkeypatch, start):
    path = tmp_path / "new.toml"
    if start == "empty":
        path.touch()
    elif start == "dangling link":
        path.symlink_to("real.toml")
    elif start == "no hard links":
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    campaign = Campaign.open(path, create=True)
    header = path.read_bytes()
    assert header.startswith(HEADER + b"time = 2")
    for entry in ENTRIES:
        assert campaign.commit(lambda timeline, entry=entry: entry) == entry
    assert path.read_bytes() == WHOLE.replace(HEADER, header)
    assert contents(campaign.timeline) == contents(Campaign.open(path).timeline)
    assert {file.name for file in tmp_path.iterdir()} <= {"new.toml", "real.toml"}


def test_a_fork_never_replaces_a_file(campaign_file):
    with refused(FileFault.FILE_EXISTS):
        create_campaign(campaign_file, [note("other")])
    assert campaign_file.read_bytes() == WHOLE
    assert list(campaign_file.parent.iterdir()) == [campaign_file]


def test_a_fork_on_a_full_disk_leaves_nothing(tmp_path):
    with refused(FileFault.DISK_FULL), room_for(100):
        create_campaign(tmp_path / "new.toml", [note("other")])
    assert list(tmp_path.iterdir()) == []


def test_the_step_is_synced_before_the_timeline_has_it(campaign_file, monkeypatch):
    campaign, seen = Campaign.open(campaign_file), []
    monkeypatch.setattr(
        platform,
        "flush_to_disk",
        lambda _: seen.append((campaign_file.read_bytes(), campaign.timeline.serial)),
    )
    campaign.commit(playing(note("ninth")))
    assert seen == [(WHOLE + NINTH, 8)]


@pytest.mark.parametrize("room", [0, 30, len(NINTH) - 1])
def test_a_full_disk_changes_nothing_and_play_resumes(campaign_file, room):
    campaign = Campaign.open(campaign_file)
    with refused(FileFault.DISK_FULL), room_for(len(WHOLE) + room):
        campaign.commit(playing(note("ninth")))
    assert (campaign_file.read_bytes(), campaign.timeline.serial) == (WHOLE, 8)
    campaign.commit(playing(note("ninth")))
    assert (campaign_file.read_bytes(), campaign.take_notices()) == (WHOLE + NINTH, [])


def test_a_torn_end_that_cannot_be_set_aside_stays(campaign_file):
    campaign_file.write_bytes(WHOLE + NINTH[:50])
    with refused(FileFault.DISK_FULL), room_for(10):
        Campaign.open(campaign_file).commit(playing(note("ninth")))
    assert campaign_file.read_bytes() == WHOLE + NINTH[:50]
    assert list(campaign_file.parent.iterdir()) == [campaign_file]


@pytest.mark.parametrize(
    ("call", "number", "code"),
    [
        ("engine.base.platform.flush_to_disk", errno.EIO, FileFault.WRITE_FAILED),
        ("os.write", errno.EROFS, FileFault.READ_ONLY),
    ],
)
def test_a_failing_disk_changes_nothing(campaign_file, monkeypatch, call, number, code):
    campaign = Campaign.open(campaign_file)
    monkeypatch.setattr(call, failing(number))
    with refused(code):
        campaign.commit(playing(note("ninth")))
    assert (campaign_file.read_bytes(), campaign.timeline.serial) == (WHOLE, 8)


def test_no_permission(campaign_file, monkeypatch):
    campaign = Campaign.open(campaign_file)
    monkeypatch.setattr(disk, "FileIO", failing(errno.EACCES))  # Root would ignore a chmod.
    with refused(FileFault.READ_ONLY):
        campaign.commit(playing(note("ninth")))
    with refused(FileFault.READ_DENIED):
        Campaign.open(campaign_file)


@pytest.mark.parametrize(
    "entry",
    [
        Played(serial=8, step=note("stale")),
        Played(serial=9, step=step(cmd.Next(), ev.Wounded("nobody", 1, 1))),
        Played(serial=9, step=step(cmd.Next(), ev.Wounded("rat", 1, 10**30))),
        Undone(serial=9, time=NOON, count=7),
        Redone(serial=9, time=NOON),
        Corrected(serial=9, time=NOON, verb="strike", at=1, changes=(Change(at=1, edit="drop"),)),
    ],
)
def test_what_would_not_load_is_not_written(campaign_file, entry):
    campaign = Campaign.open(campaign_file)
    with refused(FileFault.UNSTORABLE):
        campaign.commit(lambda timeline: entry)
    assert campaign_file.read_bytes() == WHOLE
    assert contents(campaign.timeline) == contents(Campaign.open(campaign_file).timeline)


def test_a_refused_command_writes_nothing_and_frees_the_lock(campaign_file):
    def refuse(timeline):
        raise Refusal(Impossible.NO_FIGHT)

    campaign_file.write_bytes(WHOLE + NINTH[:50])
    with pytest.raises(Refusal, match="no_fight"):
        Campaign.open(campaign_file).commit(refuse)
    assert campaign_file.read_bytes() == WHOLE + NINTH[:50]
    assert Campaign.open(campaign_file).commit(playing(note("ninth"))).serial == 9


def test_two_writers_follow_each_other_without_reloading(campaign_file):
    one, other = Campaign.open(campaign_file), Campaign.open(campaign_file)
    timeline = one.timeline
    assert not one.refresh()
    other.commit(playing(note("a")))
    assert one.commit(playing(note("b"))).serial == 10
    assert (other.refresh(), other.refresh()) == (True, False)
    assert notes(timeline)[1:] == notes(other.timeline)[1:] == ["a", "b"]
    assert one.take_notices() == other.take_notices() == []


def test_an_unchanged_file_is_not_even_opened(campaign_file, monkeypatch):
    campaign = Campaign.open(campaign_file)
    campaign.commit(playing(note("ninth")))
    monkeypatch.setattr(disk, "FileIO", failing(errno.EIO))
    assert not campaign.refresh()


def test_an_append_in_progress_is_torn_only_once_its_writer_is_gone(campaign_file):
    campaign = Campaign.open(campaign_file)
    with disk.locked(campaign_file):
        campaign_file.write_bytes(WHOLE + NINTH[:50])
        assert not campaign.refresh()
        assert campaign.take_notices() == Campaign.open(campaign_file).take_notices() == []
    assert campaign.refresh()
    assert campaign.take_notices() == [TornEndFound(campaign_file, WHOLE.count(b"\n") + 2)]
    Campaign.open(campaign_file).commit(playing(note("ninth")))
    campaign.commit(playing(note("tenth")))
    assert (notes(campaign.timeline)[1:], campaign.take_notices()) == (["ninth", "tenth"], [])


@pytest.mark.parametrize("in_place", [True, False])
@pytest.mark.parametrize(
    ("data", "texts"),
    [
        (WHOLE.replace(b"cellar", b"garret"), ["The garret floods"]),
        (WHOLE.replace(b"cellar", b"garret") + NINTH, ["The garret floods", "ninth"]),
        (WHOLE[: WHOLE.index(b"[[log]]\nserial = 4")], []),
    ],
    ids=["same size", "longer", "shorter"],
)
def test_a_file_changed_underneath_is_reloaded(campaign_file, in_place, data, texts):
    os.utime(campaign_file, (0, 0))  # Lest both writes fall in one tick of the clock.
    campaign = Campaign.open(campaign_file)
    old = campaign.timeline
    written = campaign_file if in_place else campaign_file.with_suffix(".new")
    written.write_bytes(data)
    written.replace(campaign_file)
    campaign.commit(playing(note("after")))
    assert campaign.timeline is not old
    assert campaign.take_notices() == [Reloaded(campaign_file)]
    assert notes(Campaign.open(campaign_file).timeline) == [*texts, "after"]


def test_an_edit_while_deciding_is_not_appended_to(campaign_file):
    def edit_meanwhile(timeline):
        campaign_file.write_bytes(campaign_file.read_bytes() + b"\n")
        return Played(serial=9, step=note("ninth"))

    with refused(FileFault.FILE_CHANGED):
        Campaign.open(campaign_file).commit(edit_meanwhile)
    assert campaign_file.read_bytes().rstrip() == WHOLE.rstrip()


def test_others_may_write_while_a_step_is_judged_which_is_then_judged_again(campaign_file):
    other = Campaign.open(campaign_file)

    def slow(timeline):
        if timeline.serial == 8:
            other.commit(playing(note("quick")))
        return [Played(serial=timeline.serial + n, step=note(f"slow {n}")) for n in (1, 2)]

    Campaign.open(campaign_file).commit_all(slow)
    assert notes(Campaign.open(campaign_file).timeline)[1:] == ["quick", "slow 1", "slow 2"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (WHOLE.replace(b'"4461"', b'"44617"'), FileFault.DAMAGED),
        (WHOLE + entry_bytes(Redone(serial=9, time=NOON)), FileFault.DAMAGED),
        (WHOLE + b"stray = 1\n" + NINTH, FileFault.DAMAGED),
        (b"Dear diary", FileFault.NOT_A_CAMPAIGN),
        (b"", FileFault.FILE_EMPTY),
    ],
    ids=["edited", "misfit", "stray key", "other file", "emptied"],
)
def test_a_file_spoilt_underneath_is_refused_until_mended(campaign_file, data, code):
    campaign = Campaign.open(campaign_file)
    campaign_file.write_bytes(data)
    with refused(code):
        campaign.refresh()
    with refused(code):
        campaign.commit(playing(note("ninth")))
    assert (campaign_file.read_bytes(), notes(campaign.timeline)) == (data, ["The cellar floods"])
    campaign_file.write_bytes(WHOLE)
    campaign.commit(playing(note("ninth")))
    assert campaign_file.read_bytes() == WHOLE + NINTH


def test_a_file_deleted_underneath_is_not_made_again(campaign_file):
    campaign = Campaign.open(campaign_file, create=True)
    campaign_file.unlink()
    with refused(FileFault.FILE_MISSING):
        campaign.commit(playing(note("ninth")))
    assert not campaign_file.exists()


def test_a_long_campaign_is_mentioned_once(campaign_file, monkeypatch):
    monkeypatch.setattr(limits, "LONG_CAMPAIGN", 8)
    campaign = Campaign.open(campaign_file)
    campaign.commit(playing(note("ninth")))
    campaign.commit(playing(note("tenth")))
    assert campaign.take_notices() == [LongCampaign(campaign_file, 9)]
    assert Campaign.open(campaign_file).take_notices() == [LongCampaign(campaign_file, 10)]


def test_notices_give_their_facts_as_harmless_text(tmp_path):
    path = tmp_path / "{a}\x1b.toml"
    for notice, fact in [
        (TornEndFound(path, 41), "line 41"),
        (TornEndSetAside(path, tmp_path / "kept"), "kept."),
        (Reloaded(path), "reloaded"),
        (LongCampaign(path, 100_001), "100001 entries"),
    ]:
        assert "{a}\ufffd.toml" in describe_notice(notice)
        assert fact in describe_notice(notice)
