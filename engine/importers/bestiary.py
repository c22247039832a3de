"""Sheets that any campaign may take: the user's own rosters, then those that come with Aubaine."""

import re
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from attrs import evolve

from engine.base.paths import settings_folder
from engine.base.refusal import Code, Refusal, says
from engine.base.replacing import replace_files
from engine.base.text import N_, match_key
from engine.importers.shipped import shipped
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.sheets.faults import LeftOutOfBestiary

_LITTER: Final = re.compile(r"[.~].*|.*(~|\.bak)|thumbs\.db|desktop\.ini", re.IGNORECASE)
"""What editors, spreadsheets and file managers leave beside the real files."""
_RESERVED_BY_WINDOWS: Final = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class BestiaryFault(Code):
    NOT_SAVED = says(N_("The sheet could not be saved in {path}: {cause}"))


class _File(NamedTuple):
    path: Path
    sheets: tuple[Sheet, ...]
    fault: Refusal | None = None


def bestiary_folder() -> Path:
    return settings_folder() / "bestiary"


def bestiary(*, french: bool) -> tuple[Sheet, ...]:
    """The user's own sheets, then the shipped ones that have other names."""
    own = own_sheets()
    taken = {match_key(sheet.name) for sheet in own}
    return (*own, *(each for each in _shipped(french) if match_key(each.name) not in taken))


def own_sheets() -> tuple[Sheet, ...]:
    """By name. Of two that have one name, the newer file's is kept."""
    sheets = {match_key(sheet.name): sheet for file in _files() for sheet in file.sheets}
    return tuple(sheets[key] for key in sorted(sheets))


def faulty_files() -> list[LeftOutOfBestiary]:
    return [LeftOutOfBestiary(file.path, file.fault) for file in _files() if file.fault]


def as_stock(state: State, who: str) -> Sheet:
    """Their sheet as another campaign would want it: with no copy's number, and no tie to this."""
    character = state.characters[who]
    name = character.name
    if character.origin is not None:
        name = name.removesuffix(f" {character.number}")
    return evolve(character.sheet, name=name, played_by="")


def saved_as(name: str) -> Sheet | None:
    """The user's own sheet of that name."""
    return next((each for each in own_sheets() if match_key(each.name) == match_key(name)), None)


def save(sheet: Sheet) -> Path:
    """In a file of its own. The only file that it replaces is one that held this name alone."""
    from engine.importers.roster import roster_text

    stem = re.sub(r"\W+", "-", sheet.name.lower()).strip("-")[:50] or "sheet"
    if _RESERVED_BY_WINDOWS.fullmatch(stem):
        stem += "-sheet"
    held = {file.path: [match_key(each.name) for each in file.sheets] for file in _files()}
    paths = (
        bestiary_folder() / (f"{stem}-{n}.toml" if n > 1 else f"{stem}.toml") for n in count(1)
    )
    try:
        path = next(p for p in paths if not p.exists() or held.get(p) == [match_key(sheet.name)])
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_files({path: roster_text([sheet]).encode()})
    except OSError as error:
        raise Refusal(
            BestiaryFault.NOT_SAVED, path=str(bestiary_folder()), cause=error.strerror
        ) from None
    return path


def _files() -> list[_File]:
    """The oldest first. Each is read again only once it has changed."""
    folder, found = bestiary_folder(), []
    for path in folder.rglob("*"):
        if any(map(_LITTER.fullmatch, path.relative_to(folder).parts)):
            continue
        try:
            status = path.stat()
        except OSError:  # Its reader will say why.
            found.append((0, path, 0))
        else:
            if not path.is_dir():
                found.append((status.st_mtime_ns, path, status.st_size))
    return [_read(path, modified, size) for modified, path, size in sorted(found)]


@lru_cache(maxsize=4096)
def _read(path: Path, _modified: int, _size: int) -> _File:
    from engine.importers.roster import read_roster  # The table opens sooner without it.

    try:
        return _File(path, read_roster(path))
    except Refusal as refusal:
        return _File(path, (), refusal)


@cache
def _shipped(french: bool) -> tuple[Sheet, ...]:
    from engine.importers.roster import read_roster

    return read_roster(shipped("bestiary", french=french))
