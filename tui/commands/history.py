"""The lines typed at a prompt, kept from one run to the next. A convenience, so it never fails."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tui.presence import seat_file

MOST_LINES = 500


class History:
    def __init__(self, campaign: Path, seat: str = "") -> None:
        """Each seat has its own: the GM's lines hold secrets, and seats may share one account."""
        self._owner = (campaign, seat)

    @cached_property
    def lines(self) -> list[str]:
        """The oldest first."""
        with suppress(OSError):
            text = self._path.read_text(encoding="utf-8", errors="replace")
            return [line for line in text.split("\n") if line][-MOST_LINES:]
        return []

    def add(self, *lines: str) -> None:
        for line in lines:
            if line.strip() and self.lines[-1:] != [line]:
                self.lines.append(line)
        del self.lines[:-MOST_LINES]
        with suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.write_text("\n".join(self.lines), encoding="utf-8")

    @cached_property
    def _path(self) -> Path:
        return seat_file("history", *self._owner)
