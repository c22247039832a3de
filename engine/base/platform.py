"""Everything that differs between Linux, macOS and Windows.

No lock library is used: they lock either a second file, which release 0.1.0 would not see, or on
Windows the campaign's own bytes, which would shut its readers out.
"""

import os
import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from time import sleep
from typing import TYPE_CHECKING, Final, TypeVar

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

T = TypeVar("T")

WINDOWS: Final = sys.platform == "win32"

BINARY: Final[int] = getattr(os, "O_BINARY", 0)
"""For `os.open`: without it, Windows changes the line ends."""

HUNG_UP: Final = 129
"""The exit status of a program whose terminal went away: 128 + SIGHUP."""

_PAUSES_SECONDS: Final = (0.01, 0.03, 0.1, 0.3, 0.6)

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _KERNEL: Final = ctypes.WinDLL("kernel32", use_last_error=True)
    _FAIL_IMMEDIATELY, _EXCLUSIVE, _ERROR_LOCK_VIOLATION = 1, 2, 33
    _LOCKED_BYTE: Final = 2**31 - 2
    """Windows bars locked bytes to every reader, so this one lies far past any campaign's end."""

    class _Overlapped(ctypes.Structure):
        _fields_ = (
            ("internal", ctypes.c_void_p * 2),
            ("offset", ctypes.c_uint64),
            ("event", ctypes.c_void_p),
        )

    @contextmanager
    def try_lock(file: FileIO, *, shared: bool) -> Iterator[bool]:
        """Lock `file` without waiting, and give whether that worked."""
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
        place = ctypes.byref(_Overlapped(offset=_LOCKED_BYTE))
        flags = _FAIL_IMMEDIATELY | (0 if shared else _EXCLUSIVE)
        if _KERNEL.LockFileEx(handle, flags, 0, 1, 0, place):
            try:
                yield True
            finally:  # Windows may be slow to release the locks of a closed file.
                _KERNEL.UnlockFileEx(handle, 0, 1, 0, place)
        elif (error := ctypes.get_last_error()) == _ERROR_LOCK_VIOLATION:
            yield False
        else:
            raise ctypes.WinError(error)

else:
    import fcntl

    @contextmanager
    def try_lock(file: FileIO, *, shared: bool) -> Iterator[bool]:
        """Lock `file` without waiting, and give whether that worked. Closing it ends the lock."""
        try:
            fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            yield False
        else:
            yield True


def flush_to_disk(descriptor: int) -> None:
    """Return once the data would survive a power cut."""
    if sys.platform == "darwin":
        # There, fsync stops at the drive's cache. Network shares refuse the stronger call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def once_free(action: Callable[[], T]) -> T:
    """Read or replace a file that another program may be using just now.

    Windows refuses to replace a file that is open, and to open one that is being replaced.
    """
    for pause in _PAUSES_SECONDS if WINDOWS else ():
        with suppress(PermissionError):
            return action()
        sleep(pause)
    return action()


def identity(status: os.stat_result) -> tuple[int, ...]:
    """What shows that a file was replaced or touched, even with its size and date put back.

    Empty on Windows, where `stat` and `fstat` may disagree on these figures for the same file.
    """
    return () if WINDOWS else (status.st_dev, status.st_ino, status.st_ctime_ns)


def shell_command(words: Iterable[str]) -> str:
    """A command line that can be pasted into this system's shell."""
    if not WINDOWS:
        return shlex.join(words)
    # No Windows file name holds a double quote.
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)


def on_signals(
    loop: "AbstractEventLoop", *, terminate: Callable[[], object], hang_up: Callable[[], object]
) -> None:
    """Have `loop` call `terminate` on SIGTERM (Ctrl+Break on Windows), and `hang_up` on SIGHUP.

    Windows has no hang-up: it ends a program whose console is closed.
    """
    if sys.platform == "win32":
        for number in (signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(terminate))
    else:
        loop.add_signal_handler(signal.SIGTERM, terminate)
        loop.add_signal_handler(signal.SIGHUP, hang_up)
