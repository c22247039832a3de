"""The promises about the file, kept by the real program."""

import json
import re
import shlex
import signal
import subprocess
import sys

import pytest

from engine.base.platform import WINDOWS
from engine.storage.campaign import Campaign
from tests.engine.importers.rosters import TOML, saved
from tests.engine.storage.samples import WHOLE, notes
from tests.table import ROOT
from tui.cli.main import main

PROGRAM = [sys.executable, "-c", "from tui.cli.main import main; raise SystemExit(main())"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
DAMAGED = WHOLE.replace(b"total = 2", b"total = two", 1)


@pytest.fixture
def start():
    started = []

    def launch(*arguments, **options):
        options = {"cwd": ROOT, "encoding": "utf-8", **PIPES, **options}
        started.append(subprocess.Popen([*PROGRAM, *arguments], **options))
        return started[-1]

    yield launch
    for process in started:
        with process:
            process.kill()


def script(name, count):
    return "".join(f"note {name} {number}\n" for number in range(count))


def send(process, lines):
    process.stdin.write(lines)
    process.stdin.flush()


def notes_in(path):
    return notes(Campaign.open(path).timeline)


def folder(path):
    return {file.name: (file.read_bytes(), file.stat().st_mtime_ns) for file in path.iterdir()}


@pytest.mark.parametrize("death", ["SIGTERM"] if WINDOWS else ["SIGKILL", "SIGHUP"])
def test_every_line_printed_survives(tmp_path, start, death):
    path = tmp_path / "game.toml"
    heed_hang_up = None if WINDOWS else lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    process = start("run", path, "--json", preexec_fn=heed_hang_up)
    send(process, script("a", 300))
    printed = [process.stdout.readline() for _ in range(25)]
    process.send_signal(signal.Signals[death])
    printed += process.stdout.readlines()
    assert process.wait() == (1 if WINDOWS else -signal.Signals[death])

    kept = notes_in(path)
    assert kept == [f"a {number}" for number in range(len(kept))]
    assert len(kept) - len(printed) in (0, 1)
    output, _ = start("run", path, "--json").communicate("note after")
    assert json.loads(output)["step"] == len(kept) + 1


def test_a_full_disk_is_said_at_once_and_loses_nothing(tmp_path, start):
    resource = pytest.importorskip("resource")

    def shrink_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    path = tmp_path / "game.toml"
    process = start("run", path, "--json", preexec_fn=shrink_disk)
    output, errors = process.communicate(script("a", 50))
    *states, refused = map(json.loads, output.splitlines())
    assert (process.returncode, refused["code"]) == (1, "disk_full")
    assert errors.startswith(f"Line {len(states) + 1}: Not saved: there is no room left")
    assert notes_in(path) == [f"a {number}" for number in range(len(states))] != []

    output, errors = start("run", path, "--json").communicate("note after")
    assert (json.loads(output)["step"], errors) == (len(states) + 1, "")
    assert list(folder(tmp_path)) == ["game.toml"]


def test_several_runs_lose_and_interleave_nothing(tmp_path, start):
    path = tmp_path / "game.toml"
    runs = {name: start("run", path, "--json") for name in "abc"}
    for process in runs.values():
        send(process, "note ready\n")
    for process in runs.values():
        process.stdout.readline()
    for name, process in runs.items():
        send(process, script(name, 30))
    told = {}
    for name, process in runs.items():
        output, errors = process.communicate()
        assert (process.returncode, errors) == (0, "")
        told |= {
            json.loads(line)["step"]: f"{name} {n}" for n, line in enumerate(output.splitlines())
        }
    assert dict(enumerate(notes_in(path)[3:], 4)) == told
    assert len(told) == 90


def test_damage_names_its_line_and_the_fork_that_it_suggests_works(tmp_path, start):
    path = tmp_path / "Léa's game.toml"
    path.write_bytes(DAMAGED)
    process = start("run", path)
    _, errors = process.communicate("note lost")
    line = DAMAGED[: DAMAGED.index(b"total = two")].count(b"\n") + 1
    assert process.returncode == 1
    assert f"damaged at line {line}," in errors

    _, *arguments = shlex.split(re.search("run: (.*)", errors)[1].replace("\\", "/"))
    assert start(*arguments).wait() == 0
    output, _ = start("run", arguments[2], "--json").communicate("note after")
    assert json.loads(output)["step"] == 3
    assert path.read_bytes() == DAMAGED


@pytest.mark.parametrize(("data", "at"), [(DAMAGED, 3), (WHOLE, 6)], ids=["damage", "end"])
def test_a_fork_cannot_reach_past_what_is_sound(campaign_file, tmp_path, data, at):
    campaign_file.write_bytes(data)
    assert main(["fork", str(campaign_file), str(tmp_path / "new.toml"), "--at", str(at)]) == 1
    assert list(folder(tmp_path)) == [campaign_file.name]


@pytest.mark.parametrize(
    "program", ["check", "show", "show --json", "export --format md", "export --format roster"]
)
@pytest.mark.parametrize(
    ("data", "status", "said"),
    [(WHOLE, 0, ""), (WHOLE[:-20], 0, "unfinished entry"), (DAMAGED, 1, "damaged"), (b"", 1, "")],
    ids=["whole", "torn", "damaged", "empty"],
)
def test_reading_never_writes(campaign_file, tmp_path, capsys, program, data, status, said):
    campaign_file.write_bytes(data)
    before = folder(tmp_path)
    assert main([*program.split(), str(campaign_file)]) == status
    assert said in capsys.readouterr().err
    assert main([*program.split(), str(tmp_path / "absent.toml")]) == 1
    assert folder(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("party.toml", TOML, "looks like a roster"),
        ("party.csv", saved(), "looks like a roster"),
        ("diary.toml", "[[log]]\nday = 1\n", "not an Aubaine campaign"),
        ("future.toml", 'program = "aubaine"\nformat = 5\n', "newer release"),
    ],
    ids=["roster", "spreadsheet", "other toml", "newer"],
)
def test_another_file_is_never_written_to(tmp_path, start, name, text, said):
    (tmp_path / name).write_text(text, "utf-8")
    before = folder(tmp_path)
    process = start("run", tmp_path / name)
    assert said in process.communicate("note hello")[1]
    assert (process.returncode, folder(tmp_path)) == (1, before)
