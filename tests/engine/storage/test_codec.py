import tomllib
from collections.abc import Mapping
from datetime import datetime, timedelta, timezone
from enum import Enum
from pathlib import Path
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import attrs
import pytest
import rtoml
from hypothesis import given
from hypothesis import strategies as st

from engine.base.annotations import Holds, Length
from engine.base.text import harmless
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Entry, Played, Posted, Undone
from engine.model.types import HUGE
from engine.rules.geometry.squares import Square
from engine.storage.codec import tagged
from engine.storage.faults import Flawed
from engine.storage.layout import entry_bytes
from engine.storage.parser import parse_entry
from tests.engine.storage.samples import ENTRIES, NOON, WHOLE, hurt, mangled, note, step

MANUAL = Path(__file__).parents[3] / "docs" / "file-format.md"
WORDS = ("a", "Œil de lynx", 'say "hi"', "back\\slash", "[[log]]", "'''", "a.b", "#", "龍")


def invent(kind, random, bounds=(-HUGE, HUGE)):
    """Any value that the model's annotations allow."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated and parts[1] is Holds.DIGITS:
        return tuple(random.choices(range(1, 7), k=random.randrange(4)))
    if origin is Annotated:
        return invent(parts[0], random, parts[1])
    if origin in (Union, UnionType):
        return invent(random.choice(parts), random)
    if origin is Literal:
        return random.choice(parts)
    if origin is tuple:
        length = bounds.shortest if isinstance(bounds, Length) else random.randint(1, 2)
        return tuple(invent(parts[0], random) for _ in range(length))
    if origin is Mapping:
        return {invent(parts[0], random): invent(parts[1], random) for _ in "ab"}
    if kind in (int, float):
        return kind(random.choice(bounds))
    if issubclass(kind, Enum):
        return random.choice(list(kind))
    if attrs.has(kind):
        kind = cmd.Test if kind is cmd.Command else kind
        return kind(**{f.name: invent(f.type, random) for f in attrs.fields(kind)})
    squares = (Square(0, 0), Square(199, 199))
    return random.choice(
        {str: WORDS, bool: (True, False), NoneType: (None,), Square: squares}[kind]
    )


@pytest.mark.parametrize("cls", [*tagged(cmd.Command).values(), *tagged(ev.Event).values()])
def test_every_command_and_event_comes_back_the_same(cls):
    for seed in range(8):
        value = invent(cls, Random(seed))
        made = step(value) if isinstance(value, cmd.Command) else step(cmd.Next(), value)
        entry = Played(serial=1, step=made)
        data = entry_bytes(entry)
        assert parse_entry(data) == entry
        assert tomllib.loads(data.decode()) == rtoml.loads(data.decode())


@pytest.mark.parametrize(
    ("base", "key"), [(cmd.Command, "verb"), (ev.Event, "tag"), (Entry, "kind")]
)
def test_no_two_classes_share_a_word(base, key):
    def family(cls):
        return {cls}.union(*map(family, cls.__subclasses__()))

    names = {cls.__name__ for cls in family(base) if key in vars(cls)}
    assert names == {cls.__name__ for cls in tagged(base).values()}


def test_every_kind_of_entry_comes_back_the_same():
    entries = [*ENTRIES, Posted(serial=9, time=NOON), Played(serial=10, step=hurt(1), tap="0f")]
    assert {entry.kind for entry in entries} == set(tagged(Entry))
    assert [parse_entry(entry_bytes(entry)) for entry in entries] == entries
    assert [table["serial"] for table in tomllib.loads(WHOLE.decode())["log"]] == [*range(1, 9)]


def test_a_step_is_flat_and_leaves_defaults_out():
    assert entry_bytes(ENTRIES[2]).decode().splitlines() == [
        "",
        "[[log]]",
        "serial = 3",
        'kind = "step"',
        "time = 2025-03-01T12:00:00Z",
        'command = { verb = "hurt", people = ["rat"], boxes = 2 }',
        "events = [",
        '  { tag = "wounded", who = "rat", boxes = 2, total = 2 },',
        "]",
        "[log.end]",
    ]


def test_faces_are_written_as_digits():
    assert b'faces = "4461"' in entry_bytes(ENTRIES[1])


def test_a_time_keeps_its_offset_and_loses_its_microseconds():
    time = datetime(2025, 3, 1, 21, 5, 9, 123, timezone(timedelta(hours=-3, minutes=-30)))
    loaded = parse_entry(entry_bytes(Undone(serial=1, time=time)))
    assert loaded.time.isoformat() == "2025-03-01T21:05:09-03:30"


def test_a_time_with_no_offset_is_local():
    loaded = parse_entry(entry_bytes(Undone(serial=1, time=NOON.replace(tzinfo=None))))
    assert loaded.time == NOON.replace(tzinfo=None).astimezone()


@given(st.text(st.characters(exclude_categories=())) | st.just("\n[log.end]\n\n[[log]]\n\ud800"))
def test_any_text_is_stored_harmless_on_one_line(text):
    data = entry_bytes(Played(serial=1, step=note(text)))
    assert data.count(b"\n") == 10
    assert parse_entry(data).step == note(harmless(text))
    assert tomllib.loads(data.decode())["log"][0]["command"]["text"] == harmless(text)


@pytest.mark.parametrize("base", [cmd.Command, ev.Event])
def test_the_manual_lists_every_word_with_its_fields(base):
    rows = [row.split("|") for row in MANUAL.read_text("utf-8").splitlines() if row[:3] == "| `"]
    for word, cls in tagged(base).items():
        own = [f"`{field.name}`" for field in attrs.fields(cls) if not field.inherited]
        described = ["|".join(row[2:]) for row in rows if f"`{word}`" in row[1]]
        assert any(all(name in row for name in own) for row in described), (word, own)


def test_the_short_cut_never_disagrees_with_a_full_parse():
    def outcome(data):
        try:
            return parse_entry(data)
        except Flawed as flawed:
            return flawed.flaw, flawed.word, flawed.line

    random = Random(1)
    samples = [entry_bytes(entry).lstrip() for entry in ENTRIES[1:4]]
    edits = [
        (b"},\n", b"} # },\n"),
        (b"},\n", b'}, { tag = "settled" },\n'),
        (b"},\n", b"}] # },\n"),
        (b"}\n", b"},\n"),
        (b"\n", b"\r\n"),
        (b"= 3\n", b"= 03\n"),
        (b"00Z", b"60Z"),
        (b"00Z", b"00+00:99"),
        (b"2025", b"0001"),
    ]
    edited = [sample.replace(old, new) for sample in samples for old, new in edits]
    for data in samples + edited + [mangled(random.choice(samples), random) for _ in range(1500)]:
        # The short cut takes nothing that is indented.
        assert outcome(data) == outcome(b" " + data), data
