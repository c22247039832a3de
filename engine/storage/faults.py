"""Faults of a campaign's file, which are refusals, and notices, which let play go on."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from engine.base.record import record
from engine.base.refusal import Code, Declared, Detail, Facts, says
from engine.base.text import N_

if TYPE_CHECKING:
    from engine.sheets.faults import RosterNotice

_UNUSABLE = N_("The campaign's file cannot be used just now. Tell the GM.")
_BUSY = N_("Not saved: the campaign was busy. Try again.")


def _flaw(facts: Facts) -> str:
    return str(facts["flaw"].message.cause) if "flaw" in facts else ""


def _fault(cause: str, for_players: str = _UNUSABLE) -> Declared:
    return says(cause, _flaw, advice=Detail.RESCUE, instead=for_players)


class FileFault(Code):
    """Every one of these refusals has the fact `path`. Damage adds how many steps are `sound`."""

    FILE_MISSING = _fault(
        N_(
            "There is no file {path}. Check the name, "
            "or start a campaign there with `aubaine play`."
        ),
        N_("The campaign's file cannot be found. Tell the GM."),
    )
    FOLDER_MISSING = _fault(
        N_("The folder for {path} does not exist. Create it, or choose another place.")
    )
    FILE_EXISTS = _fault(N_("{path} already exists, and was left alone. Choose another name."))
    FILE_EMPTY = _fault(
        N_(
            "{path} is empty. Restore it from a copy, "
            "or start a campaign in it with `aubaine play`."
        )
    )
    IS_A_FOLDER = _fault(N_("{path} is a folder. Name a campaign file in it."))
    NOT_A_FILE = _fault(N_("{path} is a pipe or a device. A campaign has to be an ordinary file."))
    NOT_A_CAMPAIGN = _fault(
        N_(
            "{path} is not an Aubaine campaign, and was left alone. "
            'A campaign begins with the line: program = "aubaine"'
        )
    )
    IS_A_ROSTER = _fault(
        N_(
            "{path} looks like a roster, not a campaign, and was left alone. "
            "Open a campaign under another name, then bring the roster in with `import`."
        )
    )
    NOT_UTF8 = _fault(N_("{path} was saved as UTF-16. Save it again as UTF-8 in your editor."))
    NEWER_FORMAT = _fault(
        N_("{path} is in format {format}, from a newer release of Aubaine. Upgrade to open it.")
    )
    NEWER_ENTRY = _fault(
        N_(
            "{path}, line {line}: “{word}” comes from a newer release of Aubaine, or is misspelt. "
            "Upgrade, or mend that line."
        )
    )
    DAMAGED = _fault(N_("{path} is damaged at line {line}, and was left alone."))
    READ_DENIED = _fault(N_("You are not allowed to read {path}. Check its permissions."))
    READ_FAILED = _fault(N_("{path} could not be read: {reason}."))
    READ_ONLY = _fault(
        N_(
            "Not saved: {path} or its folder is read-only. Check the permissions, "
            "or work on a copy."
        )
    )
    DISK_FULL = _fault(
        N_("Not saved: there is no room left for {path}. Free some space, then try again."),
        N_("Not saved: the GM's disk is full. Tell the GM."),
    )
    WRITE_FAILED = _fault(N_("Not saved: {path} could not be written: {reason}."))
    FILE_BUSY = _fault(
        N_(
            "Not saved: another program keeps {path} locked. "
            "Try again; if it is a suspended Aubaine, resume it or close it."
        ),
        _BUSY,
    )
    FILE_CHANGED = _fault(
        N_("Not saved: another program changed {path} at that very moment. Try again."), _BUSY
    )
    UNSTORABLE = _fault(N_("Not saved: {path} would not open again with this step in it."))


class Flaw(Code):
    """What is wrong with one entry."""

    ENCODING = says(N_("The text is not UTF-8: save the file as UTF-8 in your editor."))
    SYNTAX = says(N_("The text is not valid TOML: look for a stray or missing quote or bracket."))
    UNCLOSED = says(N_("The entry lacks its closing [log.end] line."))
    UNKNOWN_KEY = says(N_("The key “{word}” does not belong there."))
    MISSING_KEY = says(N_("The key “{word}” is missing from the entry."))
    BAD_VALUE = says(N_("The value of “{word}” is not one that it can have."))
    SERIAL = says(N_("The serial should be {word}: an entry is missing, repeated or out of order."))
    MISFIT = says(N_("The entry refers to someone or something that is not there at that point."))
    UNKNOWN_TAG = says("")
    """The unknown word is the whole cause of its refusal, and needs no more."""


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


Notice: TypeAlias = "TornEndFound | TornEndSetAside | Reloaded | LongCampaign | RosterNotice"
