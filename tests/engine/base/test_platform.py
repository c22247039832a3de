"""What differs between systems. `make test-windows` runs these on the other side too."""

import asyncio
import signal
import sys

import pytest

from engine.base import platform
from tests.systems import posix_only


def test_a_lock_keeps_out_other_writers_but_no_reader(tmp_path):
    (path := tmp_path / "file").write_bytes(b"text")
    with path.open("r+b", 0) as one, platform.try_lock(one, shared=False) as held:
        assert (held, one.tell(), path.read_bytes()) == (True, 0, b"text")
        for shared in (True, False):
            with path.open("r+b", 0) as other, platform.try_lock(other, shared=shared) as also:
                assert not also
    with path.open("r+b", 0) as other, platform.try_lock(other, shared=False) as held:
        assert held


@posix_only
def test_the_lock_is_the_flock_that_release_0_1_takes(tmp_path):
    import fcntl

    with (tmp_path / "file").open("wb", 0) as old, (tmp_path / "file").open("rb", 0) as new:
        fcntl.flock(old, fcntl.LOCK_EX)
        with platform.try_lock(new, shared=True) as held:
            assert not held


@posix_only
@pytest.mark.parametrize(("refused", "calls"), [(False, [51]), (True, [51, "fsync"])])
def test_macos_flushes_the_drive_if_it_can(monkeypatch, refused, calls):
    made = []

    def control(descriptor, command):
        made.append(command)
        if refused:
            raise OSError

    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.setattr("os.fsync", lambda descriptor: made.append("fsync"))
    monkeypatch.setattr(sys, "platform", "darwin")
    platform.flush_to_disk(3)
    assert made == calls


@pytest.mark.parametrize(
    ("windows", "line"),
    [
        (False, r"""play 'C:\games\a.toml' 'Léa'"'"'s' 'R&D'"""),
        (True, r'''play C:\games\a.toml "Léa's" "R&D"'''),
    ],
)
def test_a_command_is_quoted_for_its_shell(monkeypatch, windows, line):
    monkeypatch.setattr(platform, "WINDOWS", windows)
    assert platform.shell_command(["play", r"C:\games\a.toml", "Léa's", "R&D"]) == line


async def test_a_request_to_end_reaches_the_loop():
    before, asked = signal.getsignal(signal.SIGTERM), asyncio.Event()
    platform.on_signals(asyncio.get_running_loop(), terminate=asked.set, hang_up=pytest.fail)
    try:
        signal.raise_signal(signal.SIGTERM)
        assert await asyncio.wait_for(asked.wait(), 10)
    finally:
        signal.signal(signal.SIGTERM, before)
