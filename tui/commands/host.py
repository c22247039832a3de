"""What `Commands` needs of the screen that holds it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from engine.base.refusal import Refusal
from presentation.base.spans import Span
from tui.crash import Mishaps
from tui.dialogs.dialog import Dialog
from tui.dialogs.picker import Item
from tui.keys import Keymap


class Host(Protocol):
    keymap: Keymap
    dialog: Dialog | None
    message: list[Span]
    mishaps: Mishaps

    @property
    def selected(self) -> str | None:
        """The id of whoever is selected in the queue."""

    @property
    def selection(self) -> tuple[str, ...]:
        """The same, or a group's standing members when its folded row is selected."""

    @property
    def dock_width(self) -> int:
        """The columns of one row under the panes."""

    def open(self, dialog: Dialog) -> None: ...

    def actions(self) -> Mapping[str, Callable[[], object]]: ...

    def view_sheet(self, who: str) -> None: ...

    def leave(self) -> None: ...

    def refuse(self, refusal: Refusal, *, typed: bool = False) -> None: ...

    def catch_up(self) -> None:
        """Show the campaign as it now is, then call `Commands.refreshed`."""

    def played(self) -> None:
        """This screen's own request has been saved, and is about to be shown."""

    def pick_last_step(self) -> None:
        """Start picking a step to correct."""

    def repaint_soon(self) -> None:
        """May be called from any thread."""

    def palette_items(self) -> Sequence[Item]:
        """The screen's own entries."""
