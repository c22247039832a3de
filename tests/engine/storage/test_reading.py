"""Files as crashes, editors and mistakes leave them."""

import os
import re
import tomllib
from random import Random

import pytest
import tomli_w

from engine.base.refusal import Refusal
from engine.model.entries import Played
from engine.storage.campaign import Campaign, create_campaign, is_campaign, sound_part
from engine.storage.faults import FileFault, Flaw, TornEndFound, TornEndSetAside
from engine.storage.layout import HEADER, entry_bytes
from engine.storage.reader import read
from presentation.refusals.describe import describe
from tests.engine.storage.samples import ENTRIES, WHOLE, mangled, note, notes, playing
from tests.systems import posix_only


def refusal_of(path, **options):
    with pytest.raises(Refusal) as caught:
        Campaign.open(path, **options)
    assert path.name in describe(caught.value)
    return caught.value


def test_the_sample_opens_with_its_undo_redo_and_correction(campaign_file):
    campaign = Campaign.open(campaign_file)
    assert (campaign.timeline.serial, len(campaign.timeline.steps)) == (8, 5)
    assert campaign.timeline.state.characters["rat"].wounds == 1
    assert campaign.take_notices() == []


def test_a_cut_anywhere_keeps_every_whole_entry_and_sets_the_rest_aside(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.base.platform.flush_to_disk", lambda descriptor: None)
    path, aside = tmp_path / "cut.toml", tmp_path / "cut.toml.torn-1"
    ends = [found.end() for found in re.finditer(rb"format = 4|\[log\.end\]", WHOLE)]
    near_an_end = {size for end in ends for size in range(end - 12, end + 14)}
    for size in sorted({*range(1, 40), *range(1, len(WHOLE), 17), *near_an_end}):
        size = min(size, len(WHOLE))
        path.write_bytes(WHOLE[:size])
        whole = [end for end in ends if end <= size]
        torn = WHOLE[max(whole, default=0) : size].lstrip(b"\n")

        campaign = Campaign.open(path)
        assert campaign.timeline.serial == len(whole[1:])
        assert [type(notice) for notice in campaign.take_notices()] == [TornEndFound] * bool(torn)
        assert path.read_bytes() == WHOLE[:size]

        added = campaign.commit(playing(note("after")))
        assert path.read_bytes() == HEADER + b"".join(
            map(entry_bytes, [*ENTRIES[: len(whole[1:])], added])
        )
        assert campaign.take_notices() == [TornEndSetAside(path, aside)] * bool(torn)
        if torn:
            assert aside.read_bytes() == torn
            aside.unlink()


@pytest.mark.parametrize("torn", [b"\0" * 40, b"[[log]]\nser\0\0\0", b"[[l\0\0", b"[[lo\r\n"])
def test_what_a_power_cut_leaves_is_a_torn_end(campaign_file, torn):
    campaign_file.write_bytes(WHOLE + torn)
    campaign = Campaign.open(campaign_file)
    assert campaign.take_notices() == [TornEndFound(campaign_file, WHOLE.count(b"\n") + 1)]
    campaign.commit(playing(note("after")))
    assert campaign.take_notices()[0].kept_in.read_bytes() == torn


@posix_only
def test_torn_ends_are_kept_apart_and_as_private_as_the_campaign(campaign_file):
    campaign_file.chmod(0o600)
    for torn in (b"[[log]]\nfirst", b"[[log]]\nsecond"):
        campaign_file.write_bytes(WHOLE + torn)
        Campaign.open(campaign_file).commit(playing(note("after")))
    kept = sorted(campaign_file.parent.glob("*.torn-*"))
    assert [path.read_bytes() for path in kept] == [b"[[log]]\nfirst", b"[[log]]\nsecond"]
    assert {path.stat().st_mode & 0o777 for path in kept} == {0o600}


HARMLESS = {
    "comments": lambda data: b"# mine\n" + data.replace(b"]\n", b"] # [[log]] it's\n# [log.end]\n"),
    "last comment": lambda data: data + b"\n# [[log]]\n# to be continued",
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "no last newline": bytes.rstrip,
    "all that Notepad does": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n").rstrip(),
    "no blank lines": lambda data: data.replace(b"\n\n", b"\n"),
    "blank lines": lambda data: data + b"\n \n\t\n",
    "indented": lambda data: data.replace(b"\n", b" \n\t"),
    "spaced": lambda data: data.replace(b"[[log]]", b"[[ log ]]").replace(b"g.end]", b"g . end ]"),
    "inline end": lambda data: data.replace(b"[log.end]", b"end = {}"),
    "rewritten": lambda data: tomli_w.dumps(tomllib.loads(data.decode())).encode(),
}


@pytest.mark.parametrize("edit", HARMLESS.values(), ids=HARMLESS)
def test_a_harmless_edit_opens_whole_and_takes_new_steps(campaign_file, edit):
    steps = Campaign.open(campaign_file).timeline.steps
    campaign_file.write_bytes(edit(WHOLE))
    campaign, follower = Campaign.open(campaign_file), Campaign.open(campaign_file)
    followed = follower.timeline
    campaign.commit(playing(note("after")))

    assert campaign.take_notices() == []
    assert campaign_file.read_bytes().startswith(edit(WHOLE))
    assert Campaign.open(campaign_file).timeline.steps == [*steps, note("after")]
    assert follower.refresh()
    assert followed.steps == [*steps, note("after")]
    assert len(tomllib.loads(campaign_file.read_text("utf-8-sig"))["log"]) == 9


def test_a_file_with_crlf_keeps_to_it(campaign_file):
    campaign_file.write_bytes(WHOLE.replace(b"\n", b"\r\n"))
    added = Campaign.open(campaign_file).commit(playing(note("after")))
    assert campaign_file.read_bytes() == (WHOLE + entry_bytes(added)).replace(b"\n", b"\r\n")


@pytest.mark.parametrize(
    ("typed", "loaded"),
    [
        ('"The cellar is flooding"', "The cellar is flooding"),
        (r'"\u001b[2Jgone\u202e\ttoo"', "\ufffd[2Jgone\ufffd too"),
        ('"""a\n[log.end]\n[[log]]\nb"""', "a [log.end] [[log]] b"),
        ("'''a\n[[log]]\n\"b'''", 'a [[log]] "b'),
    ],
)
def test_text_edited_by_hand(campaign_file, typed, loaded):
    campaign_file.write_bytes(WHOLE.replace(b'"The cellar floods"', typed.encode()))
    timeline = Campaign.open(campaign_file).timeline
    assert (timeline.serial, notes(timeline)) == (8, [loaded])


@pytest.mark.parametrize(
    ("old", "new", "flaw", "word", "sound"),
    [
        (b"format = 4", b"format = 0", Flaw.BAD_VALUE, "format", 0),
        (b"format = 4", b"format = true", Flaw.BAD_VALUE, "format", 0),
        (b"size = 2", b"size = 0", Flaw.BAD_VALUE, "size", 0),
        (b"size = 2", b"load = nan", Flaw.BAD_VALUE, "load", 0),
        (b"player = true", b'player = "false"', Flaw.BAD_VALUE, "player", 0),
        (b'"4461"', b'"4471"', Flaw.BAD_VALUE, "faces", 1),
        (b"successes = 2", b"successes = 2.9", Flaw.BAD_VALUE, "successes", 1),
        (b"successes = 2", b"successes = true", Flaw.BAD_VALUE, "successes", 1),
        (b"successes = 2", b"sucesses = 2", Flaw.UNKNOWN_KEY, "sucesses", 1),
        (b"total = 2", b"total = -2", Flaw.BAD_VALUE, "total", 2),
        (b"total = 2", b"total = ", Flaw.SYNTAX, "", 2),
        (b'who = "rat", boxes = 1', b'who = "bat", boxes = 1', Flaw.MISFIT, "bat", 4),
        (b"serial = 4", b"serial = 3", Flaw.SERIAL, "4", 3),
        (b"serial = 4", b"serial = 5", Flaw.SERIAL, "4", 3),
        (b"[[log]]\nserial = 4", b"[[log]]", Flaw.MISSING_KEY, "serial", 3),
        (b"[[log]]\nserial = 4", b"[[log]]\n[[log]]\nserial = 4", Flaw.UNCLOSED, "", 3),
        (b"[[log]]\nserial = 4", b"<<<<<<< HEAD\n[[log]]\nserial = 4", Flaw.SYNTAX, "", 2),
        (b"cellar", b"cell\xe9r", Flaw.ENCODING, "", 3),
        (b"count = 2", b"count = 0", Flaw.BAD_VALUE, "count", 4),
        (b'edit = "replace"', b'edit = "drop"', Flaw.BAD_VALUE, "edit", 4),
        (b'[{ name = "hurt", penalty = 1 }]', b"[]", Flaw.BAD_VALUE, "wound_levels", 4),
        (b'verb = "rule"', b'verb = "rule', Flaw.SYNTAX, "", 4),
    ],
)
def test_damage_is_named_by_its_line_and_left_alone(campaign_file, old, new, flaw, word, sound):
    damaged = WHOLE.replace(old, new, 1)
    campaign_file.write_bytes(damaged)
    refusal = refusal_of(campaign_file, create=True)
    line = WHOLE[: WHOLE.index(old)].count(b"\n") + 1
    assert refusal.code is FileFault.DAMAGED
    assert refusal.facts == {
        "path": campaign_file,
        "line": line,
        "flaw": flaw,
        "word": word,
        "sound": sound,
    }
    assert len(sound_part(campaign_file).steps) == sound
    assert campaign_file.read_bytes() == damaged


def test_a_redo_of_too_much_is_not_half_done_in_the_sound_part(campaign_file):
    before, _, after = WHOLE.rpartition(b"count = 2")
    campaign_file.write_bytes(before + b"count = 3" + after)
    assert refusal_of(campaign_file).facts["flaw"] is Flaw.MISFIT
    assert len(sound_part(campaign_file).steps) == 2


def test_damage_deep_in_a_long_file_offers_a_fork_that_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = (tmp_path / "my game.toml").relative_to(tmp_path)
    entries = [Played(serial=n, step=note(f"n{n}")) for n in range(1, 301)]
    path.write_bytes(HEADER + b"".join(map(entry_bytes, entries)).replace(b'"n250"', b"n250", 1))
    assert describe(refusal_of(path)).replace('"', "'") == (
        "my game.toml is damaged at line 2498, and was left alone. "
        "The text is not valid TOML: look for a stray or missing quote or bracket. "
        "To carry on from the 249 sound steps before it, run: "
        "aubaine fork 'my game.toml' 'my game-rescued.toml' --at 249"
    )
    create_campaign(tmp_path / "new.toml", sound_part(path).steps)
    assert notes(Campaign.open(tmp_path / "new.toml").timeline) == [f"n{n}" for n in range(1, 250)]


@pytest.mark.parametrize("word", [b'"noted"', b'"note"', b'"undo"'])
def test_an_unknown_word_means_a_newer_release(campaign_file, word):
    campaign_file.write_bytes(WHOLE.replace(word, b'"teleport"'))
    refusal = refusal_of(campaign_file)
    assert (refusal.code, refusal.facts["word"]) == (FileFault.NEWER_ENTRY, "teleport")
    assert refusal.facts["line"] == WHOLE[: WHOLE.index(word)].count(b"\n") + 1


@pytest.mark.parametrize(
    ("data", "code", "claims"),
    [
        (b'program = "aubaine"\nformat = 5\nanything goes', FileFault.NEWER_FORMAT, True),
        (WHOLE.decode().encode("utf-16"), FileFault.NOT_UTF8, True),
        (b'[[character]]\nname = "Rat"\n', FileFault.IS_A_ROSTER, False),
        (b'[project]\nname = "aubaine"\n', FileFault.NOT_A_CAMPAIGN, False),
        (b"\n", FileFault.NOT_A_CAMPAIGN, False),
        (Random(0).randbytes(5000), FileFault.NOT_A_CAMPAIGN, False),
    ],
    ids=["newer", "utf-16", "roster", "other toml", "blank", "binary"],
)
def test_other_files_are_refused_and_never_written(campaign_file, data, code, claims):
    campaign_file.write_bytes(data)
    assert refusal_of(campaign_file, create=True).code is code
    assert is_campaign(campaign_file) is claims
    assert campaign_file.read_bytes() == data


@posix_only
def test_what_is_no_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "empty").touch()
    (tmp_path / "loop").symlink_to("loop")
    assert refusal_of(tmp_path / "absent").code is FileFault.FILE_MISSING
    assert refusal_of(tmp_path / "empty").code is FileFault.FILE_EMPTY
    assert refusal_of(tmp_path / "loop").code is FileFault.READ_FAILED
    assert refusal_of(tmp_path / "no" / "folder", create=True).code is FileFault.FOLDER_MISSING
    assert refusal_of(tmp_path / ("x" * 300), create=True).code is FileFault.WRITE_FAILED
    assert refusal_of(tmp_path, create=True).code is FileFault.IS_A_FOLDER
    assert refusal_of(tmp_path / "pipe", create=True).code is FileFault.NOT_A_FILE
    assert not any(is_campaign(tmp_path / name) for name in ("", "pipe", "empty", "absent"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["empty", "loop", "pipe"]


def test_progress_rises_to_one(tmp_path):
    create_campaign(tmp_path / "long.toml", [note("again")] * 250)
    shares = []
    Campaign.open(tmp_path / "long.toml", progress=shares.append)
    assert [round(share, 1) for share in shares] == [0.4, 0.8, 1]


def test_a_mangled_file_is_read_or_refused_in_words(campaign_file):
    random, flaws = Random(0), set()
    for _ in range(900):
        data = mangled(WHOLE, random)
        timeline, end, _, damage, _ = read(campaign_file, data)
        assert read(campaign_file, data[:end]).timeline.steps == timeline.steps
        if damage:
            flaws.add(damage.facts["flaw"])
            assert 1 <= damage.facts["line"] <= data.count(b"\n") + 1
            assert describe(damage).isprintable()
        else:
            assert timeline.serial >= 7
    assert flaws == set(Flaw)
