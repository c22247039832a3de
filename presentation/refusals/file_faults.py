"""Sentences for what befalls a campaign's file."""

from pathlib import Path

from engine.base.platform import shell_command
from engine.base.text import harmless
from engine.sheets.faults import EncodingAssumed, KeptAsNotes, LeftOutOfBestiary, TabsSkipped
from engine.storage.faults import (
    LongCampaign,
    Notice,
    Reloaded,
    TornEndFound,
    TornEndSetAside,
)
from presentation.base.i18n import _
from presentation.base.spans import listed
from presentation.refusals.describe import describe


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
        case LeftOutOfBestiary(why=why):
            cause = describe(why).splitlines()[0].removeprefix(path).lstrip(" ,:\N{NO-BREAK SPACE}")
            return _("{path} is left out of your bestiary: {cause}").format(path=path, cause=cause)
        case KeptAsNotes(texts=texts):
            return _("Not understood in {path}, and kept in the notes: {texts}").format(
                path=path, texts=listed((f"“{text}”" for text in texts), 20)
            )


def describe_fork(path: Path, step: int) -> str:
    command = harmless(shell_command(["aubaine", "play", str(path)]))
    return _("Forked at step {step}. To play on from there: {command}").format(
        step=step, command=command
    )
