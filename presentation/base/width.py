"""How many terminal cells a text takes."""

_FIRST_COMBINING = "\u0300"


def cell_len(text: str) -> int:
    if max(text, default="") < _FIRST_COMBINING:
        return len(text)
    from wcwidth import wcswidth  # Its tables are slow to import, and Latin text needs none.

    width: int = wcswidth(text)
    return width if width >= 0 else len(text)


def set_cell_size(text: str, width: int) -> str:
    """`text` cut or padded to exactly `width` cells."""
    text = text[: max(0, width) * 4]
    while text and cell_len(text) > width:
        text = text[:-1]
    return text + " " * (width - cell_len(text))
