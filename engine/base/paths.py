"""Paths as people type them, and the folder that is theirs."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from engine.base.platform import WINDOWS


def typed_path(text: str) -> Path:
    """A path with `~` expanded, less the quotes or backslashes that dragging a file adds."""
    if "\\" in text and not WINDOWS:
        with suppress(ValueError):  # It is not one word as a shell would write it.
            (text,) = shlex.split(text)
    # pathlib's expanduser raises for an unknown user.
    return Path(os.path.expanduser(text.strip("\"'“”«» ")))  # noqa: PTH111


def found_path(typed: str, folder: Path) -> Path:
    """The file meant: from the current folder, or failing that from `folder`."""
    path = typed_path(typed)
    return next(filter(os.path.exists, (Path(typed), path, folder / path)), path)


def settings_folder() -> Path:
    import platformdirs  # Most programs never ask.

    return platformdirs.user_config_path("aubaine", appauthor=False)
