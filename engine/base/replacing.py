"""Writing files in place of older ones, which a failure leaves as they were."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.base.platform import flush_to_disk, once_free


def replace_files(files: Mapping[Path, bytes], *, private: bool = False) -> None:
    """Each is written beside its place, and none is renamed until all are whole. Raises OSError.

    Only its owner can read a `private` one. Any other keeps the permissions of the older one.
    """
    opener = partial(os.open, mode=0o600 if private else 0o666)
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            place = Path(os.path.realpath(path))  # A link stays a link.
            draft = drafts[place] = place.with_name(f".aubaine-{os.urandom(6).hex()}.tmp")
            with open(draft, "xb", opener=opener) as file:
                if not private:
                    with suppress(OSError):  # There is no older one, or its disk keeps no modes.
                        shutil.copymode(place, draft)
                file.write(data)
                file.flush()
                flush_to_disk(file.fileno())
        for place, draft in drafts.items():
            once_free(partial(draft.replace, place))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
