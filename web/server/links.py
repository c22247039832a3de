"""The secret in each link, kept in the state folder. Another process may renew one at any time."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path
from secrets import token_urlsafe
from typing import Any, Final

from engine.base.platform import once_free
from engine.base.replacing import replace_files
from presentation.base.i18n import _
from web.server import CannotServe

SPECTATOR: Final = ""
"""The key of the shared screen's link. A seat's key is its character's id."""

_SECRET_BYTES = 16


class Links:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "links.json"
        self._file = PrivateFile(self.path)
        self._served = PrivateFile(folder / "served.json")
        self.secrets: dict[str, str] = {}

    @property
    def base_url(self) -> str:
        """The address at which they were last served, if ever."""
        return str(self._served.read().get("url", ""))

    @base_url.setter
    def base_url(self, url: str) -> None:
        self._served.write({"url": url})

    def load(self, keys: Iterable[str]) -> None:
        """Read the secrets of these seats and of the shared screen, making any that is missing.

        Those of other seats stay on disk, for a character who is undone and then redone.
        """
        stored = self._file.read()
        wanted = [*keys, SPECTATOR]
        if missing := [key for key in wanted if not _sound(stored.get(key))]:
            stored = self._make(missing)
        self.secrets = {key: stored[key] for key in wanted}

    def renew(self, key: str) -> None:
        self.secrets = {**self.secrets, key: self._make([key])[key]}

    def key_of(self, secret: str) -> str | None:
        """Compares with every secret, each in constant time."""
        given = secret.encode(errors="replace")
        found = [key for key, own in self.secrets.items() if compare_digest(own.encode(), given)]
        return found[0] if found else None

    def _make(self, keys: list[str]) -> dict[str, str]:
        stored = self._file.read() | {key: token_urlsafe(_SECRET_BYTES) for key in keys}
        self._file.write(stored)
        return stored


def _sound(secret: object) -> bool:
    return isinstance(secret, str) and len(secret) > _SECRET_BYTES


class PrivateFile:
    """One JSON object in a private file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, Any]:
        """Empty if the file is missing or spoilt: all that it holds can be made again."""
        try:
            content = json.loads(once_free(self.path.read_bytes))
        except (FileNotFoundError, ValueError):
            return {}
        except OSError as error:
            raise self._fault(error) from error
        return content if isinstance(content, dict) else {}

    def write(self, content: dict[str, Any]) -> None:
        """Whole or not at all."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            replace_files({self.path: json.dumps(content).encode()}, private=True)
        except OSError as error:
            raise self._fault(error) from error

    def _fault(self, error: OSError) -> CannotServe:
        text = _("The players' links cannot be kept in {path}: {reason}.")
        return CannotServe(text.format(path=self.path.parent, reason=error.strerror))


def campaign_folder(state_folder: Path, campaign: Path, identity: str) -> Path:
    """Where a campaign's links are kept. It follows one that is renamed or moved on its disk.

    A copy, a fork, or another campaign put in the same place gets its own.
    """
    campaign = campaign.resolve()
    data, status = campaign.read_bytes(), campaign.stat()
    now = {
        "path": str(campaign),
        "identity": identity,
        "file": [status.st_dev, status.st_ino],
        "size": len(data),
        "digest": sha256(data).hexdigest(),
    }

    def renamed(then: dict[str, Any]) -> bool:
        """A deleted file's number may be given again, so the contents must follow on too."""
        return (
            then.get("file") == now["file"]
            and not Path(then["path"]).exists()
            and sha256(data[: then["size"]]).hexdigest() == then["digest"]
        )

    root = state_folder / "phones"
    known = {}
    for path in root.glob("*/campaign.json"):
        with suppress(CannotServe):
            known[path.parent] = PrivateFile(path).read()
    known = {at: then for at, then in known.items() if then.get("identity") in (identity, "", None)}
    found = [folder for folder, then in known.items() if then.get("path") == now["path"]]
    found = found or [folder for folder, then in known.items() if renamed(then)]
    folder = found[0] if found else root / os.urandom(8).hex()
    PrivateFile(folder / "campaign.json").write(now)
    return folder
