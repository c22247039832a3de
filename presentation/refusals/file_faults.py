"""Sentences for what befalls a campaign's file."""

from collections.abc import Mapping
from pathlib import Path

from engine.base.platform import shell_command
from engine.base.text import harmless
from engine.sheets.faults import EncodingAssumed, KeptAsNotes, TabsSkipped
from engine.storage.faults import (
    FileFault,
    Flaw,
    LongCampaign,
    Notice,
    Reloaded,
    TornEndFound,
    TornEndSetAside,
)
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import listed
from presentation.refusals.messages import Facts, Message, filled

_FAULTS: Mapping[FileFault, str] = {
    FileFault.FILE_MISSING: N_(
        "There is no file {path}. Check the name, or start a campaign there with `aubaine play`."
    ),
    FileFault.FOLDER_MISSING: N_(
        "The folder for {path} does not exist. Create it, or choose another place."
    ),
    FileFault.FILE_EXISTS: N_("{path} already exists, and was left alone. Choose another name."),
    FileFault.FILE_EMPTY: N_(
        "{path} is empty. Restore it from a copy, or start a campaign in it with `aubaine play`."
    ),
    FileFault.IS_A_FOLDER: N_("{path} is a folder. Name a campaign file in it."),
    FileFault.NOT_A_FILE: N_(
        "{path} is a pipe or a device. A campaign has to be an ordinary file."
    ),
    FileFault.NOT_A_CAMPAIGN: N_(
        "{path} is not an Aubaine campaign, and was left alone. "
        'A campaign begins with the line: program = "aubaine"'
    ),
    FileFault.IS_A_ROSTER: N_(
        "{path} looks like a roster, not a campaign, and was left alone. "
        "Open a campaign under another name, then bring the roster in with `import`."
    ),
    FileFault.NOT_UTF8: N_("{path} was saved as UTF-16. Save it again as UTF-8 in your editor."),
    FileFault.NEWER_FORMAT: N_(
        "{path} is in format {format}, from a newer release of Aubaine. Upgrade to open it."
    ),
    FileFault.NEWER_ENTRY: N_(
        "{path}, line {line}: “{word}” comes from a newer release of Aubaine, or is misspelt. "
        "Upgrade, or mend that line."
    ),
    FileFault.DAMAGED: N_("{path} is damaged at line {line}, and was left alone."),
    FileFault.READ_DENIED: N_("You are not allowed to read {path}. Check its permissions."),
    FileFault.READ_FAILED: N_("{path} could not be read: {reason}."),
    FileFault.READ_ONLY: N_(
        "Not saved: {path} or its folder is read-only. Check the permissions, or work on a copy."
    ),
    FileFault.DISK_FULL: N_(
        "Not saved: there is no room left for {path}. Free some space, then try again."
    ),
    FileFault.WRITE_FAILED: N_("Not saved: {path} could not be written: {reason}."),
    FileFault.FILE_BUSY: N_(
        "Not saved: another program keeps {path} locked. "
        "Try again; if it is a suspended Aubaine, resume it or close it."
    ),
    FileFault.FILE_CHANGED: N_(
        "Not saved: another program changed {path} at that very moment. Try again."
    ),
    FileFault.UNSTORABLE: N_("Not saved: {path} would not open again with this step in it."),
}

_FLAWS: Mapping[Flaw, str] = {
    Flaw.ENCODING: N_("The text is not UTF-8: save the file as UTF-8 in your editor."),
    Flaw.SYNTAX: N_("The text is not valid TOML: look for a stray or missing quote or bracket."),
    Flaw.UNCLOSED: N_("The entry lacks its closing [log.end] line."),
    Flaw.UNKNOWN_KEY: N_("The key “{word}” does not belong there."),
    Flaw.MISSING_KEY: N_("The key “{word}” is missing from the entry."),
    Flaw.BAD_VALUE: N_("The value of “{word}” is not one that it can have."),
    Flaw.SERIAL: N_("The serial should be {word}: an entry is missing, repeated or out of order."),
    Flaw.MISFIT: N_("The entry refers to someone or something that is not there at that point."),
}


_FOR_PLAYERS: Mapping[FileFault, str] = {
    FileFault.FILE_MISSING: N_("The campaign's file cannot be found. Tell the GM."),
    FileFault.DISK_FULL: N_("Not saved: the GM's disk is full. Tell the GM."),
    **dict.fromkeys(
        (FileFault.FILE_BUSY, FileFault.FILE_CHANGED),
        N_("Not saved: the campaign was busy. Try again."),
    ),
}
_UNUSABLE = N_("The campaign's file cannot be used just now. Tell the GM.")


def _flaw(facts: Facts) -> str:
    """An unknown word is the whole cause of its refusal, and needs no more."""
    flaw = facts.get("flaw", Flaw.UNKNOWN_TAG)
    return "" if flaw is Flaw.UNKNOWN_TAG else filled(_FLAWS[flaw], facts)


def _rescue(facts: Facts) -> str:
    if "sound" not in facts:
        return ""
    path, sound = facts["path"], facts["sound"]
    if not sound:
        return _("No step comes before that line: mend it in an editor, or restore a copy.")
    new = path.parent / f"{path.stem}-rescued.toml"
    command = shell_command(["aubaine", "fork", str(path), str(new), "--at", str(sound)])
    return ngettext(
        "To carry on from the {count} sound step before it, run: {command}",
        "To carry on from the {count} sound steps before it, run: {command}",
        sound,
    ).format(count=sound, command=harmless(command))


MESSAGES: Mapping[FileFault, Message] = {
    code: Message(cause, _flaw, advice=_rescue, instead=_FOR_PLAYERS.get(code, _UNUSABLE))
    for code, cause in _FAULTS.items()
}


def describe_notice(notice: Notice) -> str:
    path = harmless(str(notice.path))
    match notice:
        case TornEndFound(line=line):
            return _(
                "{path} ends in an unfinished entry, at line {line}: a write was cut short. "
                "Every whole step is there; the torn end will be set aside at the next step."
            ).format(path=path, line=line)
        case TornEndSetAside(kept_in=kept_in):
            return _("The torn end of {path} is kept in {kept_in}.").format(
                path=path, kept_in=harmless(str(kept_in))
            )
        case Reloaded():
            return _("{path} was changed by another program, and has been reloaded.").format(
                path=path
            )
        case LongCampaign(entries=entries):
            return _(
                "{path} holds {entries} entries, and is getting slow to open. "
                "Consider exporting the sheets as a roster and starting a new campaign."
            ).format(path=path, entries=entries)
        case EncodingAssumed(encoding=encoding):
            return _(
                "{path} is not in Unicode, and was read as {encoding}. "
                "If its accents look wrong, save it as UTF-8 and import it again."
            ).format(path=path, encoding=encoding)
        case TabsSkipped(names=names):
            return _(
                "Tabs of {path} that hold no characters were left out: {names}. "
                "To have one read, give it a column of names and one of sides."
            ).format(path=path, names=listed(names, 20))
        case KeptAsNotes(texts=texts):
            return _("Not understood in {path}, and kept in the notes: {texts}").format(
                path=path, texts=listed((f"“{text}”" for text in texts), 20)
            )


def describe_fork(path: Path, step: int) -> str:
    command = harmless(shell_command(["aubaine", "play", str(path)]))
    return _("Forked at step {step}. To play on from there: {command}").format(
        step=step, command=command
    )
