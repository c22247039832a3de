"""A link as a QR code, in a terminal's cells."""

from functools import lru_cache

import segno

_QUIET_MODULES = 4


@lru_cache(maxsize=64)
def qr_rows(url: str) -> tuple[str, ...]:
    """Two modules to a cell, to be drawn black on white."""
    code = segno.make_qr(url, error="L")
    modules = [list(row) for row in code.matrix_iter(border=_QUIET_MODULES)]
    modules.append([0] * len(modules))  # A code has an odd number of rows.
    return tuple(
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(modules[::2], modules[1::2], strict=True)
    )
