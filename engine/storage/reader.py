"""A campaign's bytes folded into a timeline, as far as they are sound."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

from attrs import define, field

from engine.base.refusal import Refusal
from engine.base.text import harmless
from engine.history.timeline import Timeline
from engine.storage import outline
from engine.storage.codec import Table
from engine.storage.faults import FileFault, Flaw, Flawed
from engine.storage.layout import FORMAT, literal
from engine.storage.parser import parse_entry, parse_toml, upgrade_in
from engine.storage.upgrade import Stored, Upgrade

Progress: TypeAlias = Callable[[float], None]

_PROGRESS_EVERY = 100
_MANY_BYTES = 500_000


class Reading(NamedTuple):
    timeline: Timeline
    end: int
    """How many bytes the timeline stands for. The rest is damaged, or else torn."""
    format: int = FORMAT
    """The one that those bytes end in, from their header or since an upgrade."""
    damage: Refusal | None = None
    made: str = ""
    """The header's time, if it has one."""


@define
class _Parsed:
    entries: list[Stored] = field(factory=list)
    places: list[slice] = field(factory=list)
    """Where each entry lies in the file, and then the flawed one."""
    marks: list[tuple[int, int]] = field(factory=list)
    """Where each mark of an upgrade begins, and its format."""
    flaw: Flawed | None = None


def read(
    path: Path, data: bytes, progress: Progress | None = None, *, thorough: bool = False
) -> Reading:
    """Steps that were undone or replaced are checked only if `thorough`, which is slower."""
    if outline.is_cut_header(data):
        return Reading(Timeline(), 0)
    cuts = outline.cuts(data, 0)
    try:
        format, made = _header(parse_toml(data[: cuts[0]]))
    except Flawed as flawed:
        return Reading(Timeline(), 0, damage=_damage(path, data, flawed, slice(0, cuts[0]), 0))
    with _collector_paused(len(data)):
        parsed = _parse(data, cuts, 0, format, progress)
        timeline, unfit = (_one_by_one if thorough else _timeline_of)(parsed.entries)
    end, damage = cuts[-1], None
    if flaw := unfit or parsed.flaw:
        place = parsed.places[timeline.serial]
        end, damage = place.start, _damage(path, data, flaw, place, len(timeline.steps))
    return Reading(timeline, end, _format_at(end, format, parsed), damage, made)


def read_on(known: Reading, data: bytes) -> Reading | None:
    """Record in the same timeline the entries that were added since. Raises Flawed.

    None if an earlier release added them: they are upgraded only with all that came before.
    """
    cuts = outline.cuts(data, known.end)
    if parse_toml(data[known.end : cuts[0]]):
        raise Flawed(Flaw.SYNTAX)
    parsed = _parse(data, cuts, known.timeline.serial, known.format, None)
    if parsed.flaw:
        raise parsed.flaw
    if any(format < FORMAT for _, format in parsed.entries):
        return None
    try:
        known.timeline.record_all(entry for entry, _ in parsed.entries)
    except LookupError as error:
        raise misfit(error) from None
    return Reading(known.timeline, cuts[-1], _format_at(cuts[-1], known.format, parsed))


def misfit(error: LookupError) -> Flawed:
    lacking = "" if isinstance(error, IndexError) or not error.args else str(error.args[0])
    return Flawed(Flaw.MISFIT, lacking)


def _format_at(end: int, first: int, parsed: _Parsed) -> int:
    return max([first, *(format for start, format in parsed.marks if start < end)])


def _parse(
    data: bytes, cuts: list[int], serial: int, format: int, progress: Progress | None
) -> _Parsed:
    """The entries that follow number `serial`, which is in that format, up to the first flaw."""
    parsed = _Parsed()
    for start, end in pairwise(cuts):
        try:
            if raised := upgrade_in(text := data[start:end]):
                format = max(format, raised)
                parsed.marks.append((start, raised))
                continue
            entry, serial = parse_entry(text), serial + 1
            if entry.serial != serial:
                raise Flawed(Flaw.SERIAL, str(serial))
        except Flawed as flawed:
            parsed.places.append(slice(start, end))
            parsed.flaw = flawed
            break
        parsed.places.append(slice(start, end))
        parsed.entries.append(Stored(entry, format))
        if progress and (serial % _PROGRESS_EVERY == 0 or end == cuts[-1]):
            progress(end / cuts[-1])
    return parsed


def _timeline_of(entries: list[Stored]) -> tuple[Timeline, Flawed | None]:
    """Up to the first entry that does not fit what came before."""
    with suppress(LookupError):
        timeline = Timeline()
        Upgrade(timeline).record_all(entries)
        return timeline, None
    return _one_by_one(entries)


def _one_by_one(entries: list[Stored]) -> tuple[Timeline, Flawed | None]:
    timeline = Timeline()
    upgrade = Upgrade(timeline)
    for count, entry in enumerate(entries):
        try:
            upgrade.record_all([entry])
        except LookupError as error:  # The entry may have been half recorded.
            return _timeline_of(entries[:count])[0], misfit(error)
    return timeline, None


def _damage(path: Path, data: bytes, flawed: Flawed, where: slice, sound: int) -> Refusal:
    line = outline.line_at(data, where.start) + _lines_before(flawed, data[where])
    code = FileFault.NEWER_ENTRY if flawed.flaw is Flaw.UNKNOWN_TAG else FileFault.DAMAGED
    word = harmless(flawed.word[:80])
    return Refusal(code, path=path, sound=sound, flaw=flawed.flaw, word=word, line=line)


def _header(header: Table) -> tuple[int, str]:
    """The format and the time. Raises Flawed unless the header is sound."""
    for key, allowed in (("program", ["aubaine"]), ("format", range(1, FORMAT + 1))):
        if key not in header:
            raise Flawed(Flaw.MISSING_KEY, key)
        if type(header[key]) is not type(allowed[0]) or header[key] not in allowed:
            raise Flawed(Flaw.BAD_VALUE, key, value=header[key])
    if others := header.keys() - {"program", "format", "time"}:
        raise Flawed(Flaw.UNKNOWN_KEY, min(others))
    return header["format"], str(header.get("time", ""))


def _lines_before(flawed: Flawed, text: bytes) -> int:
    """How many of an entry's lines come before its flaw, found by searching for its words."""
    if flawed.line:
        return min(flawed.line, outline.line_at(text, len(text.rstrip()))) - 1
    clues = {
        Flaw.UNKNOWN_KEY: [f" {flawed.word} =", f"\n{flawed.word} =", flawed.word],
        Flaw.UNKNOWN_TAG: [f'"{flawed.word}"'],
        Flaw.MISFIT: [f'"{flawed.word}"'],
        Flaw.SERIAL: ["serial"],
        Flaw.BAD_VALUE: [f"{flawed.word} ="],
    }.get(flawed.flaw, [])
    if flawed.flaw is Flaw.BAD_VALUE:
        with suppress(ValueError):
            clues.insert(0, f"{flawed.word} = {literal(flawed.value)}")
    for clue in map(str.encode, clues):
        if clue in text:
            return text.count(b"\n", 0, text.index(clue) + 1)
    return 0


@contextmanager
def _collector_paused(size: int) -> Iterator[None]:
    """Pause the garbage collector during a long load, which makes no cycles."""
    if size < _MANY_BYTES or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Spares play a long pause at each later full collection.
        gc.enable()
