"""Reporting an unexpected error."""

import traceback
from datetime import datetime

from presentation.base.i18n import _
from tui.config import state_folder


def report_crash(error: BaseException) -> str:
    """Logs the details, which a player may not see, to a file. Returns what to tell the user."""
    said = _("Aubaine met an unexpected error. The campaign is safe: every step shown is saved.")
    return f"{said}\n{_logged(error)}"


class Mishaps:
    """The unexpected errors that a screen has outlived. Each is logged once, however it recurs."""

    def __init__(self) -> None:
        self._said: dict[object, str] = {}

    def report(self, error: Exception) -> str:
        """Returns what to tell the user."""
        lines = traceback.walk_tb(error.__traceback__)
        cause = type(error), *[(frame.f_code, line) for frame, line in lines][-1:]
        if cause not in self._said:
            said = _("An unexpected error stopped this. Play can go on.")
            self._said[cause] = f"✗ {said} {_logged(error)}"
        return self._said[cause]


def _logged(error: BaseException) -> str:
    path = state_folder() / "crash.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            print(datetime.now().astimezone().isoformat(timespec="seconds"), file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return _("The details could not be written to {path}.").format(path=path)
    return _("The details are in {path}.").format(path=path)
