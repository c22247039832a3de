"""The table's hold on the phones' server, which runs as `aubaine serve --attached`.

In a process of its own, the server can neither slow nor crash the table. It ends when its standard
input closes, and so with the table, however the table ends.
"""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from presentation.base.i18n import _, in_french, ngettext

THIS_MACHINE, LOCAL_NETWORK = "127.0.0.1", "0.0.0.0"

_PROGRAM = "import sys; from tui.cli.main import main; sys.exit(main())"
_PATIENCE_SECONDS = 5


class Link(NamedTuple):
    key: str
    name: str
    """Empty for the shared screen."""
    url: str
    connected: int
    code: list[str]
    """The QR code's rows. None are given for a link that no phone could reach."""
    addresses: int = 1
    """At how many of this machine's addresses it works."""


class _Child:
    """One run of the server. A thread reads all that it says, so that neither side waits."""

    def __init__(self, arguments: list[str], previous: "_Child | None") -> None:
        self.links: list[Link] = []
        self.said = ""
        self.ended = False
        self._orders, self._send = os.pipe()
        self._thread = Thread(target=self._run, args=(arguments, previous), daemon=True)
        self._thread.start()

    def order(self, key: str | None) -> None:
        with suppress(OSError):
            os.write(self._send, json.dumps(key).encode() + b"\n")

    def close(self) -> None:
        os.close(self._send)

    def _run(self, arguments: list[str], previous: "_Child | None") -> None:
        if previous:
            previous._thread.join(_PATIENCE_SECONDS)  # It may still hold the port.
        try:
            with os.fdopen(self._orders, "rb") as orders:
                process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _PROGRAM, *arguments],
                    stdin=orders,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    env={**os.environ, "PYTHONIOENCODING": "utf-8"},
                )
            with process:
                for line in process.stdout or ():
                    self._hear(line.decode(errors="replace").strip())
        except OSError as error:
            self.said = str(error)
        self.ended = True

    def _hear(self, line: str) -> None:
        try:
            self.links = [Link(**link) for link in json.loads(line)]
        except (ValueError, TypeError):
            self.said = f"{self.said}\n{line}".strip()[-400:]


class Sharing:
    """No method waits for the server."""

    def __init__(self, campaign: Path) -> None:
        self._campaign = campaign.absolute()
        self.host: str | None = None
        """Where the GM last asked to share, until they stop."""
        self.port: int | None = None
        """None for the usual one."""
        self.url = ""
        """The address of a tunnel in front, if any."""
        self._child: _Child | None = None
        self._seen: object = self._news()

    @property
    def running(self) -> bool:
        return bool(self.host and self._child and not self._child.ended)

    @property
    def links(self) -> list[Link]:
        """Empty until the server listens."""
        return self._child.links if self._child and self.running else []

    @property
    def fault(self) -> str:
        if self.host and self._child and self._child.ended:
            return self._child.said or _("The server has stopped.")
        return ""

    @property
    def summary(self) -> str:
        if not self.running:
            return _("sharing failed") if self.fault else ""
        count = sum(bool(link.connected) for link in self.links)
        return ngettext("{count} phone", "{count} phones", count).format(count=count)

    def start(self, host: str) -> None:
        self.stop()
        self.host = host
        options = ["--attached", "--host", host, "--lang", "fr" if in_french() else "en"]
        options += [] if self.port is None else ["--port", str(self.port)]
        options += [f"--url={self.url}"] if self.url else []
        self._child = _Child(["serve", str(self._campaign), *options], self._child)

    def stop(self) -> None:
        if self.host and self._child:
            self._child.close()
        self.host = None

    def renew(self, link: Link) -> None:
        if self._child and self.running:
            self._child.order(link.key)

    def try_next_address(self) -> None:
        if self._child and self.running:
            self._child.order(None)

    def poll(self) -> bool:
        """Whether anything has changed since the last call."""
        before, self._seen = self._seen, self._news()
        return before != self._seen

    def _news(self) -> object:
        return self.links, self.fault
