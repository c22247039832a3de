"""The secret in each link. Another process may renew one at any time."""

from collections.abc import Iterable
from hmac import compare_digest
from pathlib import Path
from secrets import token_urlsafe
from typing import Final

from web.server.store import Record

SPECTATOR: Final = ""
"""The key of the shared screen's link. A seat's key is its character's id."""

_SECRET_BYTES = 16


class Links:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "links.json"
        self._record = Record(self.path)
        self.secrets: dict[str, str] = {}

    def load(self, keys: Iterable[str]) -> None:
        """Read the secrets of these seats and of the shared screen, making any that is missing.

        Those of other seats stay on disk, for a character who is undone and then redone.
        """
        stored = self._record.read()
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
        stored = self._record.read() | {key: token_urlsafe(_SECRET_BYTES) for key in keys}
        self._record.write(stored)
        return stored


def _sound(secret: object) -> bool:
    return isinstance(secret, str) and len(secret) > _SECRET_BYTES
