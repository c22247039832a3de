"""The ids of each seat's latest accepted commands, so that a retry plays once."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from web.server import CannotServe
from web.server.links import PrivateFile

_REMEMBERED = 100


class Taps:
    """Kept on disk too, as a phone may retry across a restart of the server."""

    def __init__(self, folder: Path) -> None:
        self._file = PrivateFile(folder / "taps.json")
        stored = self._file.read().items()
        self._accepted = {key: ids for key, ids in stored if isinstance(ids, list)}

    def played(self, key: str, id: str) -> bool:
        return _digest(id) in self._accepted.get(key, ())

    def accept(self, key: str, id: str) -> None:
        self._accepted[key] = [*self._accepted.get(key, ()), _digest(id)][-_REMEMBERED:]
        with suppress(CannotServe):  # The step is on disk, and has to be acknowledged.
            self._file.write(self._accepted, durable=False)


def _digest(id: str) -> str:
    """The same size, whatever a phone sends."""
    return sha256(id.encode(errors="surrogatepass")).hexdigest()[:24]
