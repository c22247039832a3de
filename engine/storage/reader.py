"""A campaign's bytes folded into a timeline, as far as they are sound."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

from engine.base.refusal import Refusal
from engine.base.text import harmless
from engine.history.timeline import Timeline
from engine.model.entries import Entry
from engine.storage import outline
from engine.storage.codec import Table
from engine.storage.faults import FileFault, Flaw, Flawed
from engine.storage.layout import FORMAT, literal
from engine.storage.parser import parse_entry, parse_toml

Progress: TypeAlias = Callable[[float], None]

_PROGRESS_EVERY = 100
_MANY_BYTES = 500_000


class Reading(NamedTuple):
    timeline: Timeline
    end: int
    """How many bytes the timeline stands for. The rest is damaged, or else torn."""
    damage: Refusal | None = None


def read(path: Path, data: bytes, progress: Progress | None = None) -> Reading:
    if outline.is_cut_header(data):
        return Reading(Timeline(), 0)
    cuts = outline.cuts(data, 0)
    try:
        _check_header(parse_toml(data[: cuts[0]]))
    except Flawed as flawed:
        return Reading(Timeline(), 0, _damage(path, data, flawed, slice(0, cuts[0]), 0))
    with _collector_paused(len(data)):
        entries, flaw = _parse(data, cuts, 0, progress)
        timeline, unfit = _timeline_of(entries)
    if flaw := unfit or flaw:
        start, end = cuts[timeline.serial : timeline.serial + 2]
        damage = _damage(path, data, flaw, slice(start, end), len(timeline.steps))
        return Reading(timeline, start, damage)
    return Reading(timeline, cuts[-1])


def read_on(timeline: Timeline, data: bytes, start: int) -> int:
    """Record the entries from `start` on, and say where they end. Raises Flawed."""
    cuts = outline.cuts(data, start)
    if parse_toml(data[start : cuts[0]]):
        raise Flawed(Flaw.SYNTAX)
    entries, flaw = _parse(data, cuts, timeline.serial, None)
    if flaw:
        raise flaw
    try:
        timeline.record_all(entries)
    except LookupError as error:
        raise misfit(error) from None
    return cuts[-1]


def misfit(error: LookupError) -> Flawed:
    lacking = "" if isinstance(error, IndexError) or not error.args else str(error.args[0])
    return Flawed(Flaw.MISFIT, lacking)


def _parse(
    data: bytes, cuts: list[int], serial: int, progress: Progress | None
) -> tuple[list[Entry], Flawed | None]:
    """The entries that follow number `serial`, up to the first flaw."""
    entries: list[Entry] = []
    for count, (start, end) in enumerate(pairwise(cuts), 1):
        try:
            entry = parse_entry(data[start:end])
        except Flawed as flawed:
            return entries, flawed
        if entry.serial != serial + count:
            return entries, Flawed(Flaw.SERIAL, str(serial + count))
        entries.append(entry)
        if progress and (count % _PROGRESS_EVERY == 0 or end == cuts[-1]):
            progress(end / cuts[-1])
    return entries, None


def _timeline_of(entries: list[Entry]) -> tuple[Timeline, Flawed | None]:
    """Up to the first entry that does not fit what came before."""
    with suppress(LookupError):
        timeline = Timeline()
        timeline.record_all(entries)
        return timeline, None
    timeline = Timeline()
    for count, entry in enumerate(entries):
        try:
            timeline.record(entry)
        except LookupError as error:  # The entry may have been half recorded.
            return _timeline_of(entries[:count])[0], misfit(error)
    return timeline, None


def _damage(path: Path, data: bytes, flawed: Flawed, where: slice, sound: int) -> Refusal:
    line = outline.line_at(data, where.start) + _lines_before(flawed, data[where])
    code = FileFault.NEWER_ENTRY if flawed.flaw is Flaw.UNKNOWN_TAG else FileFault.DAMAGED
    word = harmless(flawed.word[:80])
    return Refusal(code, path=path, sound=sound, flaw=flawed.flaw, word=word, line=line)


def _check_header(header: Table) -> None:
    for key, wanted in (("program", "aubaine"), ("format", FORMAT)):
        if key not in header:
            raise Flawed(Flaw.MISSING_KEY, key)
        value = header.pop(key)
        if value != wanted or type(value) is not type(wanted):
            raise Flawed(Flaw.BAD_VALUE, key, value=value)
    if header:
        raise Flawed(Flaw.UNKNOWN_KEY, min(header))


def _lines_before(flawed: Flawed, text: bytes) -> int:
    """Parsed values have no position, so look for them; failing that, blame the first line."""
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
    """Loading makes no cycles, and the collector would walk all that it builds again and again."""
    if size < _MANY_BYTES or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Spares play a long pause at each later full collection.
        gc.enable()
