"""Faults of a campaign's file, which are refusals, and notices, which let play go on."""

from enum import StrEnum, auto
from pathlib import Path
from typing import TypeAlias

from engine.base.record import record
from engine.sheets.faults import RosterNotice


class FileFault(StrEnum):
    """Every one of these refusals has the fact `path`."""

    FILE_MISSING = auto()
    FOLDER_MISSING = auto()
    FILE_EXISTS = auto()
    FILE_EMPTY = auto()
    IS_A_FOLDER = auto()
    NOT_A_FILE = auto()
    NOT_A_CAMPAIGN = auto()
    IS_A_ROSTER = auto()
    NOT_UTF8 = auto()
    NEWER_FORMAT = auto()
    """With `format`."""
    NEWER_ENTRY = auto()
    """With the facts of `DAMAGED`."""
    DAMAGED = auto()
    """With `line`, `flaw`, the `word` at fault (maybe empty), and how many steps are `sound`."""
    READ_DENIED = auto()
    READ_FAILED = auto()
    """With the system's `reason`."""
    READ_ONLY = auto()
    DISK_FULL = auto()
    WRITE_FAILED = auto()
    """With the system's `reason`."""
    FILE_BUSY = auto()
    FILE_CHANGED = auto()
    UNSTORABLE = auto()
    """With `flaw` and `word`."""


class Flaw(StrEnum):
    """What is wrong with one entry."""

    ENCODING = auto()
    SYNTAX = auto()
    UNCLOSED = auto()
    UNKNOWN_KEY = auto()
    MISSING_KEY = auto()
    BAD_VALUE = auto()
    UNKNOWN_TAG = auto()
    SERIAL = auto()
    MISFIT = auto()


class Flawed(Exception):
    """A flaw in one entry. The reader makes it a refusal once it knows the file and the line."""

    def __init__(self, flaw: Flaw, word: str = "", *, value: object = None, line: int = 0) -> None:
        super().__init__(flaw, word)
        self.flaw = flaw
        self.word = word
        self.value = value
        self.line = line
        """Within the text parsed, from 1; 0 if unknown."""


@record
class TornEndFound:
    path: Path
    line: int


@record
class TornEndSetAside:
    path: Path
    kept_in: Path


@record
class Reloaded:
    path: Path


@record
class LongCampaign:
    path: Path
    entries: int


Notice: TypeAlias = TornEndFound | TornEndSetAside | Reloaded | LongCampaign | RosterNotice
