"""Every key: the screens' own, and those that their components declare."""

from collections.abc import Mapping

from tui import keys
from tui.keys import Key

EVERY_KEY: Mapping[str, Key] = {**keys.KEYS}
