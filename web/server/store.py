"""What the server remembers of a campaign: a folder in the state folder, for its user alone."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from presentation.base.i18n import _
from web.server.faults import CannotServe


class Record:
    """One JSON object in a private file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, Any]:
        """Empty if the file is missing or spoilt: all that it holds can be made again."""
        try:
            content = json.loads(self.path.read_bytes())
        except (FileNotFoundError, ValueError):
            return {}
        except OSError as error:
            raise self._fault(error) from error
        return content if isinstance(content, dict) else {}

    def write(self, content: dict[str, Any], *, durable: bool = True) -> None:
        """Whole or not at all. Unless `durable`, it outlasts a crash but maybe not a power cut."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor, draft = mkstemp(dir=self.path.parent)  # Made with mode 600.
            with os.fdopen(descriptor, "wb") as file:
                file.write(json.dumps(content).encode())
                if durable:
                    file.flush()
                    os.fsync(descriptor)
            Path(draft).replace(self.path)
        except OSError as error:
            raise self._fault(error) from error

    def _fault(self, error: OSError) -> CannotServe:
        text = _("The players' links cannot be kept in {path}: {reason}.")
        return CannotServe(text.format(path=self.path.parent, reason=error.strerror))


def campaign_folder(state_folder: Path, campaign: Path) -> Path:
    """Follows a campaign that is renamed or moved on its disk. A copy or a fork gets its own."""
    campaign = campaign.resolve()
    data, status = campaign.read_bytes(), campaign.stat()
    now = {
        "path": str(campaign),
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
            known[path.parent] = Record(path).read()
    found = [folder for folder, then in known.items() if then.get("path") == now["path"]]
    found = found or [folder for folder, then in known.items() if renamed(then)]
    folder = found[0] if found else root / os.urandom(8).hex()
    Record(folder / "campaign.json").write(now)
    return folder
