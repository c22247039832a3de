"""What the map pane needs of the screen that holds it."""

from collections.abc import Sequence
from typing import Protocol

from engine.language.grammar import Verb
from engine.model.requests import Request
from engine.session.protocol import Session
from presentation.base.spans import Span
from tui.dialogs.dialog import Dialog
from tui.keys import Keymap
from tui.panes.view import View


class Host(Protocol):
    keymap: Keymap
    message: list[Span]

    @property
    def dialog(self) -> Dialog | None: ...

    @property
    def view(self) -> View: ...

    @property
    def selected(self) -> str | None: ...

    @selected.setter
    def selected(self, who: str | None) -> None: ...


class Player(Protocol):
    """What plays a screen's commands. A screen that only watches has none."""

    @property
    def session(self) -> Session: ...

    @property
    def typing(self) -> bool:
        """Whether the prompt is open."""

    @property
    def aim(self) -> tuple[str, tuple[str, ...]] | None:
        """The attacker and the targets of an open attack form."""

    def submit(self, request: Request) -> None: ...

    def begin(self, verb: Verb, **chosen: str | Sequence[str]) -> None: ...
