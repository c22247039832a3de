"""A campaign's file and its timeline, kept in step. The timeline never runs ahead of the disk."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple, Self
from zlib import crc32

from engine.base import limits
from engine.base.refusal import Refusal
from engine.history.checkpoint import after_step
from engine.history.timeline import Move, Timeline
from engine.model.entries import Entry, Played, Step, Undone
from engine.storage import disk, outline, reader
from engine.storage.faults import (
    FileFault,
    Flaw,
    Flawed,
    LongCampaign,
    Notice,
    Reloaded,
    TornEndFound,
    TornEndSetAside,
)
from engine.storage.layout import FORMAT, HEADER, UPGRADE, entry_bytes, new_header
from engine.storage.parser import parse_entry

_ATTEMPTS = 3


class _Snapshot(NamedTuple):
    stamp: disk.Stamp
    data: bytes
    still: bool
    """Whether no writer was at work, so that an unfinished entry is really torn."""


class Campaign:
    """A campaign file and its timeline. Any method may raise a Refusal.

    It holds no lock and no open file between calls.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.timeline = Timeline()
        """A reload puts a new object here."""
        self._stamp: disk.Stamp | None = None
        """Of the file when it was last read or written."""
        self._end = 0
        """How many bytes the timeline stands for."""
        self._checksum = 0
        """Of those bytes, to tell an append from an edit."""
        self._format = FORMAT
        """The one that they end in. If it is older, the next write upgrades the file."""
        self._made = ""
        self._torn = b""
        self._damage: Refusal | None = None
        self._notices: list[Notice] = []
        self._said_long = False

    @classmethod
    def open(
        cls, path: Path, *, create: bool = False, progress: Callable[[float], None] | None = None
    ) -> Self:
        """Load a campaign. Nothing is written, unless to `create` a missing or empty file."""
        if create:
            _start(path)
        campaign = cls(path)
        campaign._take_in(_look(path), progress)
        return campaign

    @property
    def identity(self) -> str:
        """The same for a campaign and its copies, and different for any other.

        A file with no time in its header is known by its first entry, and has none until then.
        """
        first = self.timeline.first
        return self._made or (f"{crc32(entry_bytes(first)):08x}" if first else "")

    def refresh(self) -> bool:
        """Catch up with the file, and say whether the timeline changed or a notice came up.

        While the file is missing or damaged, every call is refused; the timeline stays usable.
        """
        with disk.refusing(self.path):
            unchanged = disk.stamp(self.path) == self._stamp
        if unchanged and self._damage:
            raise self._damage.with_traceback(None)
        if unchanged:
            return False
        before = (self.timeline.version, len(self._notices))
        self._take_in(_look(self.path))
        return before != (self.timeline.version, len(self._notices))

    def commit(self, make: Callable[[Timeline], Entry]) -> Entry:
        """Save and record the entry that `make` draws from the up-to-date timeline."""
        return self.commit_all(lambda timeline: [make(timeline)])[0]

    def commit_all(self, make: Callable[[Timeline], Sequence[Entry]]) -> list[Entry]:
        """Likewise, for one entry or several steps, in one append.

        `make` may be slow, so it runs before the file is locked, and again if the file has changed
        by then. What is returned is as it will load: times are whole seconds.
        """
        for attempts_left in reversed(range(_ATTEMPTS)):
            self.refresh()
            data, entries = _rehearse(self.path, self.timeline, make(self.timeline))
            with disk.locked(self.path) as file:
                if disk.stamp(file) != self._stamp:
                    if attempts_left:
                        continue
                    # Others keep getting in first, so this once they wait.
                    self._take_in(_snapshot(self.path, file, still=True))
                    data, entries = _rehearse(self.path, self.timeline, make(self.timeline))
                self._append(file, data)
                break
        self.timeline.record_all(entries)
        self._mind_length()
        return entries

    def add_notice(self, notice: Notice) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def _append(self, file: FileIO, data: bytes) -> None:
        with disk.refusing(self.path):
            if disk.stamp(self.path) != self._stamp:  # Editors take no lock.
                raise Refusal(FileFault.FILE_CHANGED, path=self.path)
        with disk.refusing(self.path, writing=True):
            if self._torn:
                kept_in = disk.keep_beside(self.path, "torn", self._torn)
                self._notices.append(TornEndSetAside(self.path, kept_in))
                self._torn, self._stamp = b"", None
            data = _to_follow(file, self._end, data if self._format == FORMAT else UPGRADE + data)
            disk.replace_end(file, self._end, data)
            self._stamp = disk.stamp(file)
        self._end, self._format = self._end + len(data), FORMAT
        self._checksum = crc32(data, self._checksum)

    def _take_in(self, snapshot: _Snapshot, progress: reader.Progress | None = None) -> None:
        data, view = snapshot.data, memoryview(snapshot.data)
        known = self._end
        grown = 0 < known <= len(data) and crc32(view[:known]) == self._checksum
        self._stamp, self._damage = None, None
        if grown and self._read_on(data):
            self._checksum = crc32(view[known : self._end], self._checksum)
        else:
            timeline, end, format, self._damage, made = reader.read(self.path, data, progress)
            # After a failed attempt to read on, the old timeline is not to be trusted.
            if grown or not self._damage:
                self.timeline, self._end, self._checksum = timeline, end, crc32(view[:end])
                self._format, self._made = format, made
            if self._damage:
                self._stamp = snapshot.stamp
                raise self._damage
            if known:
                self._notices.append(Reloaded(self.path))
        self._mind_length()
        torn = data[self._end :]
        if torn and not snapshot.still:
            return  # With no stamp, the next refresh looks again.
        if torn and torn != self._torn:
            self._notices.append(TornEndFound(self.path, outline.line_at(data, self._end)))
        self._stamp, self._torn = snapshot.stamp, torn

    def _read_on(self, data: bytes) -> bool:
        known = reader.Reading(self.timeline, self._end, self._format)
        try:
            reading = reader.read_on(known, data)
        except Flawed:
            return False
        if reading is not None:
            self._end, self._format = reading.end, reading.format
        return reading is not None

    def _mind_length(self) -> None:
        if self.timeline.serial > limits.LONG_CAMPAIGN and not self._said_long:
            self._notices.append(LongCampaign(self.path, self.timeline.serial))
            self._said_long = True


def create_campaign(path: Path, steps: Sequence[Step]) -> None:
    """Write a new campaign, whole or not at all. An existing file is refused."""
    entries = [Played(serial=serial, step=step) for serial, step in enumerate(steps, 1)]
    data, _ = _rehearse(path, Timeline(), entries)
    with disk.refusing(path, writing=True):
        disk.create(path, new_header() + data)


def sound_part(path: Path) -> Timeline:
    """Everything ahead of the first damage, unknown entry or torn end."""
    return reader.read(path, _look(path).data).timeline


def check_history(path: Path) -> None:
    """Refuse a campaign in which any step does not fit, even one that was undone or replaced."""
    if damage := reader.read(path, _look(path).data, thorough=True).damage:
        raise damage


def is_campaign(path: Path) -> bool:
    """Whether the file looks like a campaign. It may still be damaged, or too new."""
    try:
        with disk.open_regular(path) as file:
            return outline.resembles_campaign(file.read(outline.HEAD_BYTES))
    except (Refusal, OSError):
        return False


def _start(path: Path) -> None:
    with disk.refusing(path, writing=True):
        if not path.exists():
            with suppress(FileExistsError):  # Someone else got there first.
                disk.create(Path(os.path.realpath(path)), new_header())
        elif path.is_file() and disk.stamp(path).size == 0:
            with disk.locked(path) as file:
                if disk.stamp(file).size == 0:
                    disk.replace_end(file, 0, new_header())


def _look(path: Path) -> _Snapshot:
    with disk.open_regular(path) as file, disk.writers_held_off(file) as still:
        return _snapshot(path, file, still=still)


def _snapshot(path: Path, file: FileIO, *, still: bool) -> _Snapshot:
    with disk.refusing(path):
        stamp = disk.stamp(file)  # Taken first, so that a change during the read is noticed later.
        outline.check_head(path, file.read(outline.HEAD_BYTES))
        file.seek(0)
        return _Snapshot(stamp, file.readall(), still)


def _to_follow(file: FileIO, end: int, data: bytes) -> bytes:
    """`data` made to suit what is there, which may have CRLF, no last newline or no header."""
    if end == 0:
        return HEADER + data
    file.seek(max(0, end - 256))
    last = file.read(min(end, 256))
    if last.endswith((b"\n\n", b"\r\n\r\n")):
        data = data.removeprefix(b"\n")
    elif not last.endswith(b"\n"):
        data = b"\n" + data
    return data.replace(b"\n", b"\r\n") if b"\r\n" in last else data


def _rehearse(
    path: Path, timeline: Timeline, entries: Sequence[Entry]
) -> tuple[bytes, list[Entry]]:
    """The entries' bytes and what they load as. Any that would not load is refused."""
    parts = [entry_bytes(entry) for entry in entries]
    try:
        loaded = [parse_entry(part.lstrip()) for part in parts]
        _check_fit(timeline, loaded)
    except Flawed as flawed:
        raise Refusal(FileFault.UNSTORABLE, path=path, flaw=flawed.flaw, word=flawed.word) from None
    except LookupError as error:
        word = reader.misfit(error).word
        raise Refusal(FileFault.UNSTORABLE, path=path, flaw=Flaw.MISFIT, word=word) from None
    return b"".join(parts), loaded


def _check_fit(timeline: Timeline, entries: Sequence[Entry]) -> None:
    """Raise Flawed or LookupError unless they can come next. `timeline` is left as it is."""
    state = timeline.state
    for serial, entry in enumerate(entries, timeline.serial + 1):
        if entry.serial != serial:
            raise Flawed(Flaw.SERIAL, str(serial))
        match entry:
            case Played(step=step):
                state = after_step(state, step)
            case Undone(count=count) if _are_steps(timeline.past, count):
                pass  # It always fits, and copying a long timeline is slow.
            case _:
                timeline.copy().record(entry)


def _are_steps(moves: list[Move], count: int) -> bool:
    return count <= len(moves) and all(isinstance(move, Step) for move in moves[-count:])
