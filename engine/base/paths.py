"""Paths as people type them."""

import os
from pathlib import Path


def typed_path(text: str) -> Path:
    """A path with `~` expanded, and without the quotes that a file manager adds."""
    # pathlib's expanduser raises for an unknown user.
    return Path(os.path.expanduser(text.strip("\"'“”«» ")))  # noqa: PTH111


def found_path(typed: str, folder: Path) -> Path:
    """The file meant: from the current folder, or failing that from `folder`."""
    path = typed_path(typed)
    return next(filter(os.path.exists, (Path(typed), path, folder / path)), path)
