"""The list of campaigns opened lately. It is a convenience, so its errors are ignored."""

import os
from contextlib import suppress
from pathlib import Path

from engine.storage.campaign import is_campaign
from tui.config import state_folder

_MOST = 12


def recent_campaigns() -> list[Path]:
    """The campaigns opened lately, the latest first, then any others in the current folder."""
    with suppress(OSError):
        paths = [*_remembered(), *sorted(Path.cwd().glob("*.toml"))]
        return [path for path in dict.fromkeys(paths) if is_campaign(path)]
    return []


def remember(path: Path) -> None:
    with suppress(OSError):
        paths = list(dict.fromkeys([path.resolve(), *_remembered()]))[:_MOST]
        state_folder().mkdir(parents=True, exist_ok=True)
        (state_folder() / "recent").write_bytes(b"\n".join(map(os.fsencode, paths)))


def _remembered() -> list[Path]:
    with suppress(OSError):
        lines = (state_folder() / "recent").read_bytes().splitlines()
        return [Path(os.fsdecode(line)) for line in lines if line and b"\0" not in line]
    return []
