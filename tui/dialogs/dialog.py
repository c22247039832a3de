"""The base class of dialogs: plain objects that take keys and give rows."""

from typing import NamedTuple

from presentation.base.spans import Row
from tui.keys import Press


class Hint(NamedTuple):
    """A key for the footer. A click on it presses `key`."""

    key: str
    label: str
    shown: str = ""


class Dialog:
    """The screen draws it after every key, and closes it on Esc or once it is `done`."""

    title = ""
    subtitle = ""
    tall = False
    """Whether it covers the top panes too."""
    beside_map = False
    """Whether it leaves the map in sight, on a screen wide enough."""
    height = 0
    """The rows that it wants, border excluded. At 0, the screen decides."""
    done = False
    busy = False
    """While it is, the screen keeps calling `work`."""

    def rows(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Only a dialog that takes text has a use for it."""

    def refreshed(self) -> None:
        """The campaign has changed while the dialog was open."""

    def closed(self) -> None:
        """The screen has dropped it."""

    def scroll(self, rows: int) -> None:
        self.press(Press("down" if rows > 0 else "up"))

    def work(self) -> bool:
        """Do a few milliseconds of a long job, and say whether there is news to draw."""
        return False
