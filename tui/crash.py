"""Reporting an unexpected error."""

import traceback
from datetime import datetime

from presentation.base.i18n import _
from tui.config import state_folder


def report_crash(error: BaseException) -> str:
    """Logs the details, which a player may not see, to a file. Returns what to tell the user."""
    path = state_folder() / "crash.log"
    said = _("Aubaine met an unexpected error. The campaign is safe: every step shown is saved.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            print(datetime.now().astimezone().isoformat(timespec="seconds"), file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return f"{said}\n" + _("The details could not be written to {path}.").format(path=path)
    return f"{said}\n" + _("The details are in {path}.").format(path=path)
