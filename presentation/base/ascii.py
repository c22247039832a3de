"""Plain ASCII for terminals that have nothing else, cell for cell."""

import unicodedata
from functools import cache

from presentation.base.width import cell_len

_TWINS = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼±",
    "-": "─━−–—▃",
    "|": "│┃▏▎▕",
    "#": "■█▇",
    ".": "□░·…",
    "!": "▣",
    "o": "●○œ",
    "O": "Œ",
    "*": "◆◇✎•",
    ">": "▶▸→›",
    "<": "◀←‹↶≤",
    "^": "↑▲",
    "v": "↓▼▾✓",
    "x": "×✗",
    '"': "“”«»",
    "'": "’",
    ":": "⋮",
    "_": "▁",
    "%": "▒",
    "=": "▅",
}
_TO_ASCII = {letter: twin for twin, letters in _TWINS.items() for letter in letters}


def to_ascii(text: str) -> str:
    return text if text.isascii() else "".join(map(_twin, text))


@cache
def _twin(letter: str) -> str:
    base = _TO_ASCII.get(letter) or unicodedata.normalize("NFKD", letter)[0]
    return (base if base.isascii() else "?") * cell_len(letter)
