"""The floor: a bare Textual app with four panes, an input and a footer. `n` saves, then paints."""

import os
import sys
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.widgets import Footer, Input, Static


class Floor(App[None]):
    CSS = ".pane { border: round white; width: 1fr; height: 1fr; } #row { height: 1; }"
    BINDINGS: ClassVar = [("n", "next", "Next")]
    AUTO_FOCUS = None
    count = 0

    def compose(self) -> ComposeResult:
        yield Static("turn 0", id="row")
        for names in (("Initiative", "Reserves"), ("Wounds", "Aubaines")):
            yield Horizontal(*(Static(name, classes="pane") for name in names))
        yield Input()
        yield Footer()

    def action_next(self) -> None:
        self.count += 1
        with open(sys.argv[1], "ab") as file:  # noqa: PTH123
            file.write(b"step\n")
            file.flush()
            os.fsync(file.fileno())
        self.query_one("#row", Static).update(f"turn {self.count}", layout=False)


if __name__ == "__main__":
    Floor().run()
