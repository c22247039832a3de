"""Patches to the way Textual reads a terminal. They use its private names, so it is pinned."""

import codecs
import locale
from functools import partial

from textual import constants
from textual._keyboard_protocol import MODIFIER_FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.message import Message

from engine.base.platform import WINDOWS

_SILENT_KEYS = {*MODIFIER_FUNCTIONAL_KEYS, "caps_lock", "num_lock", "scroll_lock"}
_SAME_WITH_SHIFT = ("backspace", "delete", "enter", "escape", "space")


def is_modifier(key: str) -> bool:
    """The kitty protocol reports a lone Shift, or Caps Lock, as a key."""
    return key.rpartition("+")[2] in _SILENT_KEYS


def unshifted(key: str) -> str:
    """The kitty protocol reports the Shift that is still held after a digit on AZERTY."""
    plain = key.removeprefix("shift+")
    return plain if plain in _SAME_WITH_SHIFT else key


def patch_input() -> None:
    # Smooth scrolling would ask the terminal for its size, and the mouse's place, in pixels.
    vars(constants)["SMOOTH_SCROLL"] = False
    if WINDOWS:
        return
    from textual.drivers import linux_driver

    # Textual reads strict UTF-8, and one Latin-1 byte would end the app.
    codecs.register_error("as_latin1", _as_latin1)
    decoder = partial(codecs.getincrementaldecoder(locale.getpreferredencoding()), "as_latin1")
    vars(linux_driver).update(getincrementaldecoder=lambda _name: decoder, XTermParser=_CellParser)


def _as_latin1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


class _CellParser(XTermParser):
    """Reads the mouse in cells, even after a size report: one of 0 pixels would divide by zero."""

    def parse_mouse_code(self, code: str) -> Message | None:
        self.mouse_pixels = False
        return super().parse_mouse_code(code)
