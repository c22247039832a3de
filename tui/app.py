"""The Textual app: one screen at a time, in a terminal that may be poor or go away."""

import asyncio
import codecs
import gc
import locale
import os
import signal
from collections.abc import Callable, Sequence
from functools import partial

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter, NoColor

from presentation.base.ascii import to_ascii
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from tui.config import Config, unknown
from tui.keys import KEYS, Keymap, Press
from tui.screens.base_screen import BaseScreen
from tui.theme import LANTERN

_HUNG_UP = 128 + signal.SIGHUP


class AubaineApp(App[None], inherit_bindings=False):
    CSS_PATH = "aubaine.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, make: Callable[[Keymap], BaseScreen], config: Config) -> None:
        super().__init__()
        self.error: Exception | None = None
        # Left to itself, Textual answers NO_COLOR with shades of grey.
        wanted = {NoColor(): self.no_color, _Ascii(): config.ascii}
        self._plainer = [each for each, on in wanted.items() if on]
        self.animation_level = "none"
        self.register_theme(LANTERN)
        problems = [*config.problems, *(unknown(id, KEYS) for id in config.keys if id not in KEYS)]
        if config.theme not in self.available_themes:
            problems.append(unknown(config.theme, self.available_themes))
        if config.theme in self.available_themes and config.theme != LANTERN.name:
            self.theme = config.theme
        else:  # Assigning would parse the styles and lay out the screen a second time.
            self.set_reactive(App.theme, LANTERN.name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.first_screen = make(Keymap(config.keys))
        if not self.first_screen.public:
            self.first_screen.message += [Span(str(problem), Tone.WARN) for problem in problems]

    def get_default_screen(self) -> BaseScreen:
        return self.first_screen

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._plainer]

    async def on_event(self, event: events.Event) -> None:
        """Keys are dealt with here and now, so that none of a burst reaches the wrong place."""
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
            return
        screen = self.screen
        assert isinstance(screen, BaseScreen)
        if isinstance(event, events.Paste):
            screen.act(partial(screen.paste, event.text))
        elif event.key == "ctrl+c":
            screen.act(partial(_say_how_to_quit, screen))
        else:
            letter = event.character if event.character and event.is_printable else ""
            screen.act(partial(screen.press, Press(letter.strip() or event.key, letter)))

    def on_load(self) -> None:
        _forgive_stray_bytes()

    def on_mount(self) -> None:
        if self.is_headless:
            return
        self.call_after_refresh(_resume_collecting)
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self.exit)
        loop.add_signal_handler(signal.SIGHUP, self._hang_up)
        # Under nohup or setsid no signal comes, and reading a dead terminal would spin a core.
        self.set_interval(1, _leave_if_cut_off)

    def _hang_up(self) -> None:
        _leave_if_cut_off()
        self.exit()

    def _handle_exception(self, error: Exception) -> None:
        self.error = self.error or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print every local variable, secrets included."""


def _say_how_to_quit(screen: BaseScreen) -> None:
    screen.press(Press("escape"))
    text = _("{key} quits. Every step is already saved.").format(key=screen.keymap.shown("quit"))
    screen.message = [Span(text, Tone.NOTE)]


def _resume_collecting() -> None:
    """What is there by now lasts: a long campaign is not to be walked at every full collection."""
    gc.freeze()
    gc.enable()


def _leave_if_cut_off() -> None:
    """Every step is on disk, and there is no terminal left to tidy."""
    if not os.isatty(0):
        os._exit(_HUNG_UP)


def _forgive_stray_bytes() -> None:
    """Textual reads its input as strict UTF-8, and one Latin-1 byte would end the app."""
    from textual.drivers import linux_driver

    def as_latin1(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode("latin-1"), error.end

    codecs.register_error("as_latin1", as_latin1)
    decoder = partial(codecs.getincrementaldecoder(locale.getpreferredencoding()), "as_latin1")
    vars(linux_driver)["getincrementaldecoder"] = lambda encoding: decoder


class _Ascii(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=to_ascii(segment.text)) for segment in segments]
