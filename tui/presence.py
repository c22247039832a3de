"""Which seats are connected to a campaign. Each keeps touching a file in the user's own folder."""

import os
import time
from contextlib import suppress
from pathlib import Path

from tui.config import state_folder

BEAT_SECONDS = 5


def seat_file(folder: str, campaign: Path, seat: str) -> Path:
    """Where something is kept for one seat of a campaign, or for its GM if `seat` is empty."""
    from hashlib import sha256  # The first frame seldom needs it.

    name = sha256(os.fsencode(campaign.resolve()) + b"\0" + seat.encode()).hexdigest()[:32]
    return state_folder() / folder / name


def beat(campaign: Path, seat: str) -> None:
    """To be called every `BEAT_SECONDS` while that character's seat is connected."""
    with suppress(OSError):
        path = seat_file("seats", campaign, seat)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch()


def is_seated(campaign: Path, seat: str) -> bool:
    with suppress(OSError):
        return time.time() - seat_file("seats", campaign, seat).stat().st_mtime < 2 * BEAT_SECONDS
    return False
