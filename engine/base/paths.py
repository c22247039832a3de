"""Paths as people type them."""

import os
from pathlib import Path


def typed_path(text: str) -> Path:
    """Without the quotes that a file manager adds. Unlike pathlib's, this `~` never raises."""
    return Path(os.path.expanduser(text.strip("\"'“”«» ")))  # noqa: PTH111
