"""Real writers that race, freeze and die."""

import subprocess
import sys
from pathlib import Path

import pytest

from engine.base.refusal import Refusal
from engine.storage import disk
from engine.storage.campaign import Campaign
from engine.storage.faults import FileFault, TornEndFound
from tests.engine.storage.samples import note, notes, playing

PRELUDE = """
import os, sys
from pathlib import Path
from engine.storage import disk
from engine.storage.campaign import Campaign
from tests.engine.storage.samples import note, playing
disk.PATIENCE = 60
path = Path(sys.argv[1])
print("ready", flush=True)
input()
campaign = Campaign.open(path, create=True)
"""
WRITE_MANY = """
for number in range({count}):
    campaign.commit(playing(note(f"{name} {{number}}")))
    print(f"{name} {{number}}", flush=True)
"""
FREEZE_MID_WRITE = """
def write_half(descriptor, data, write=os.write):
    write(descriptor, data[: len(data) // 2])
    print("frozen", flush=True)
    input()
os.write = write_half
campaign.commit(playing(note("lost")))
"""


@pytest.fixture
def writers():
    started = []

    def start(path, *scripts):
        """They open the campaign together, once all have loaded."""
        for script in scripts:
            process = subprocess.Popen(
                [sys.executable, "-c", PRELUDE + script, path],
                cwd=Path(__file__).parents[3],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            started.append(process)
        assert [process.stdout.readline() for process in started] == ["ready\n"] * len(scripts)
        for process in started:
            print(file=process.stdin, flush=True)
        return started

    yield start
    for process in started:
        with process:
            process.kill()


def test_racing_writers_create_one_file_and_lose_nothing(tmp_path, writers):
    path = tmp_path / "race.toml"
    racing = writers(path, *(WRITE_MANY.format(name=name, count=40) for name in "abc"))
    racing[0].stdout.readline()
    watcher = Campaign.open(path)
    while any(process.poll() is None for process in racing):
        watcher.refresh()
    watcher.refresh()

    assert [process.returncode for process in racing] == [0, 0, 0]
    assert watcher.take_notices() == []
    written = notes(Campaign.open(path).timeline)
    assert notes(watcher.timeline) == written
    by_writer = sorted(written, key=lambda text: text[0])
    assert by_writer == [f"{name} {number}" for name in "abc" for number in range(40)]


def test_every_step_printed_survives_a_kill(tmp_path, writers):
    path, printed = tmp_path / "killed.toml", []
    for process in writers(path, *(WRITE_MANY.format(name=name, count=10**6) for name in "abc")):
        printed += [process.stdout.readline() for _ in range(15)]
        process.kill()
        printed += process.stdout.readlines()
    campaign = Campaign.open(path)
    assert {line.strip() for line in printed} <= set(notes(campaign.timeline))
    campaign.commit(playing(note("after")))
    assert notes(Campaign.open(path).timeline)[-1] == "after"


def test_a_frozen_writer_gives_a_refusal_and_a_dead_one_blocks_nobody(
    campaign_file, writers, monkeypatch
):
    monkeypatch.setattr(disk, "PATIENCE", 0.05)
    (frozen,) = writers(campaign_file, FREEZE_MID_WRITE)
    assert frozen.stdout.readline() == "frozen\n"
    campaign = Campaign.open(campaign_file)
    with pytest.raises(Refusal) as caught:
        campaign.commit(playing(note("after")))
    assert (caught.value.code, campaign.take_notices()) == (FileFault.FILE_BUSY, [])

    frozen.kill()
    frozen.wait()
    campaign.commit(playing(note("after")))
    found, set_aside = campaign.take_notices()
    assert isinstance(found, TornEndFound)
    assert set_aside.kept_in.read_bytes().startswith(b"[[log]]\nserial = 9\n")
    assert notes(Campaign.open(campaign_file).timeline) == ["The cellar floods", "after"]
