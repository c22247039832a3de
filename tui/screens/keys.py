"""The former name of the table of keys."""

from tui.keys import KEYS

EVERY_KEY = KEYS
