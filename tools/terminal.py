"""A real program in a pseudo-terminal, and the screen that a user would see."""

import os
import re
import select
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import pexpect
import pyte

KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "tab": "\t",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "quit": "\x11",
}
_PATIENCE_SECONDS = 60


class Terminal:
    def __init__(
        self,
        command: Sequence[str | Path],
        *,
        cwd: Path | None = None,
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] = {},
    ) -> None:
        program, *arguments = map(str, command)
        self.output = b""
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._drawn = 0
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "COLORTERM")
        }
        self.process = pexpect.spawn(
            program,
            arguments,
            cwd=cwd and str(cwd),
            env={**inherited, "TERM": "xterm-256color", **env},
            dimensions=size[::-1],
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.close(force=True)

    @property
    def text(self) -> str:
        # The emulator does not know the keyboard protocol's sequences, and would print them.
        fresh = re.sub(rb"\x1b\[[<>][0-9]*u", b"", self.output[self._drawn :])
        self._stream.feed(fresh)
        self._drawn = len(self.output)
        return "\n".join(self.screen.display)

    def send(self, keys: str | bytes) -> None:
        os.write(self.process.child_fd, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds: float) -> bool:
        """Take in what comes within that time, and say whether anything did."""
        if not select.select([self.process.child_fd], [], [], seconds)[0]:
            return False
        try:
            data = os.read(self.process.child_fd, 1 << 16)
        except OSError:  # The program has let go of the terminal.
            return False
        self.output += data
        return bool(data)

    def wait_for(self, text: str, *, gone: bool = False) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while (text in self.text) == gone:
            ended = not self.read(0.05) and not self.process.isalive()
            if ended or time.monotonic() > deadline:
                raise AssertionError(f"Waited in vain on {text!r}:\n{self.text}")

    def settle(self, quiet: float = 0.2) -> None:
        while self.read(quiet):
            pass

    def resize(self, width: int, height: int) -> None:
        self.screen.resize(height, width)
        self.process.setwinsize(height, width)

    def finish(self) -> int | None:
        """Wait for the program to end, and give its exit status."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self.read(0.05) or self.process.isalive():
            assert time.monotonic() < deadline, f"Still running:\n{self.text}"
        status: int | None = self.process.exitstatus
        return status
