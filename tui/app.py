"""The Textual app: one screen at a time, in a terminal that may be poor or go away."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.filter import LineFilter

from engine.base.platform import HUNG_UP, on_signals
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from tui.config import Config, unknown
from tui.keys import KEYS, Keymap, Press
from tui.screens.base_screen import BaseScreen
from tui.terminal_input import is_modifier, patch_input, unshifted
from tui.theme import LANTERN, Ascii, NoColourButCodes

_SWITCH_SECONDS = 0.0002
"""How long a thread that works out odds or a move may keep a key waiting, each time they meet."""


class AubaineApp(App[None], inherit_bindings=False, inherit_css=False):
    CSS_PATH = "aubaine.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, make: Callable[[Keymap], BaseScreen], config: Config) -> None:
        super().__init__()
        self.error: Exception | None = None
        # Left to itself, Textual answers NO_COLOR with shades of grey.
        wanted = {NoColourButCodes(): self.no_color, Ascii(): config.ascii}
        self._plainer = [each for each, on in wanted.items() if on]
        self._disable_tooltips = self._disable_notifications = True
        self.animation_level = "none"
        self.register_theme(LANTERN)
        keymap = Keymap(config.keys)
        problems = [*config.problems]
        problems += [unknown(id, KEYS) for id in config.keys if id not in keymap]
        if config.theme not in self.available_themes:
            problems.append(unknown(config.theme, self.available_themes))
        if config.theme in self.available_themes and config.theme != LANTERN.name:
            self.theme = config.theme
        else:  # Assigning would parse the styles and lay out the screen a second time.
            self.set_reactive(App.theme, LANTERN.name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.first_screen = make(keymap)
        if not self.first_screen.public:
            self.first_screen.message += [Span(str(problem), Tone.WARN) for problem in problems]

    def get_default_screen(self) -> BaseScreen:
        return self.first_screen

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._plainer]

    async def on_event(self, event: events.Event) -> None:
        """Handles each key at once, so that none of a burst reaches the wrong screen or dialog."""
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
            return
        screen = self.screen
        assert isinstance(screen, BaseScreen)
        if isinstance(event, events.Paste):
            screen.act(partial(screen.paste, event.text))
        elif event.key == "ctrl+c":
            screen.act(partial(_say_how_to_quit, screen))
        elif not is_modifier(event.key):
            letter = event.character if event.character and event.is_printable else ""
            key = event.key if screen.keymap.find(event.key, KEYS) else unshifted(event.key)
            screen.act(partial(screen.press, Press(letter.strip() or key, letter)))

    def on_load(self) -> None:
        patch_input()
        sys.setswitchinterval(_SWITCH_SECONDS)

    def on_mount(self) -> None:
        if self.is_headless:
            return
        self.call_after_refresh(_resume_collecting)
        on_signals(asyncio.get_running_loop(), terminate=self.exit, hang_up=self._hang_up)
        # Under nohup or setsid no signal comes, and reading a dead terminal would spin a core.
        self.set_interval(1, _leave_if_cut_off)

    def _hang_up(self) -> None:
        _leave_if_cut_off()
        self.exit()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's input thread reports its failure here, with a traceback and no exception."""
        if self.error is None:
            with self.error_console.capture() as details:
                self.error_console.print(*renderables)
            self.error = RuntimeError(details.get())
        super().panic(*renderables)

    def _handle_exception(self, error: Exception) -> None:
        self.error = self.error or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Prints nothing: Textual would show every local variable, secrets included."""


def _say_how_to_quit(screen: BaseScreen) -> None:
    screen.press(Press("escape"))
    text = _("{key} quits. Every step is already saved.")
    if "prompt" in screen.actions():
        text = _("{key} quits, and so does typing “:quit”. Every step is already saved.")
    screen.message = [Span(text.format(key=screen.keymap.shown("quit")), Tone.NOTE)]


def _resume_collecting() -> None:
    """Exempts what is loaded from collection, so that no pause grows with the campaign."""
    gc.freeze()
    gc.enable()


def _leave_if_cut_off() -> None:
    """Exits at once if the terminal is gone: every step is on disk, and nothing needs tidying."""
    if not os.isatty(0):
        os._exit(HUNG_UP)
