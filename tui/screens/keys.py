"""Every key: the screens' own, and those that their components declare."""

from collections.abc import Mapping

from tui import keys
from tui.commands import keys as command_keys
from tui.keys import Key
from tui.map import keys as map_keys

EVERY_KEY: Mapping[str, Key] = {**keys.KEYS, **command_keys.KEYS, **map_keys.KEYS}
