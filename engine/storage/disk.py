"""Opening, locking and durably writing files, with the system's errors turned into refusals."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.base import platform
from engine.base.refusal import Refusal
from engine.storage.faults import FileFault

PATIENCE = 4.0
"""Seconds to wait for a lock that is normally held for a few thousandths."""

_READ_FAULTS = {
    errno.ENOENT: FileFault.FILE_MISSING,
    errno.ENOTDIR: FileFault.FILE_MISSING,
    errno.EACCES: FileFault.READ_DENIED,
    errno.EPERM: FileFault.READ_DENIED,
}
_WRITE_FAULTS = {
    errno.ENOENT: FileFault.FOLDER_MISSING,
    errno.ENOTDIR: FileFault.FOLDER_MISSING,
    errno.EEXIST: FileFault.FILE_EXISTS,
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), FileFault.READ_ONLY),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), FileFault.DISK_FULL),
}


class Stamp(NamedTuple):
    """What tells, without reading a file, that it has changed."""

    size: int
    modified: int
    identity: tuple[int, ...]


def stamp(file: Path | FileIO) -> Stamp:
    status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
    return Stamp(status.st_size, status.st_mtime_ns, platform.identity(status))


@contextmanager
def refusing(path: Path, *, writing: bool = False) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        faults = _WRITE_FAULTS if writing else _READ_FAULTS
        otherwise = FileFault.WRITE_FAILED if writing else FileFault.READ_FAILED
        code = faults.get(error.errno or 0, otherwise)
        raise Refusal(code, path=path, reason=error.strerror or str(error)) from error


def open_regular(path: Path, *, writing: bool = False) -> FileIO:
    """Open an ordinary file. Anything else is refused unopened, as a pipe could hang."""
    with refusing(path):
        mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        code = FileFault.IS_A_FOLDER if stat.S_ISDIR(mode) else FileFault.NOT_A_FILE
        raise Refusal(code, path=path)
    with refusing(path, writing=writing):
        return FileIO(path, "r+" if writing else "r")


@contextmanager
def locked(path: Path) -> Iterator[FileIO]:
    """Open the file now at `path` under an exclusive lock, which dies with its process."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with open_regular(path, writing=True) as file, ExitStack() as lock:
            with refusing(path, writing=True):
                held = lock.enter_context(platform.try_lock(file, shared=False))
                # An editor may have put another file there since it was opened.
                held = held and stamp(file) == stamp(path)
            if held:
                yield file
                return
        time.sleep(0.002)
    raise Refusal(FileFault.FILE_BUSY, path=path)


@contextmanager
def writers_held_off(file: FileIO) -> Iterator[bool]:
    """Keep writers waiting while `file` is read. Gives False, at once, if one is at work."""
    with ExitStack() as lock:
        try:
            held = lock.enter_context(platform.try_lock(file, shared=True))
        except OSError:  # Where nothing can be locked, nobody can be writing.
            held = True
        yield held


def replace_end(file: FileIO, offset: int, data: bytes) -> None:
    """Durably put `data` in place of whatever lies from `offset` on, or else leave none of it."""
    try:
        if stamp(file).size > offset:
            file.truncate(offset)
        file.seek(offset)
        _write(file, data)
    except OSError:
        with suppress(OSError):  # Should this fail too, what stays is a torn end.
            file.truncate(offset)
            platform.flush_to_disk(file.fileno())
        raise


def create(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Make a file, whole or not at all. Raises FileExistsError rather than replace one."""
    draft = path.parent / f".aubaine-{os.urandom(6).hex()}.tmp"
    try:
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | platform.BINARY
        with FileIO(os.open(draft, flags, mode), "w") as file:
            _write(file, data)
        try:
            os.link(draft, path)
        except OSError:  # A memory stick may have no hard links: claim the name, then fill it.
            path.touch(exist_ok=False)
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def keep_beside(path: Path, suffix: str, data: bytes) -> Path:
    """Put `data` in a new numbered file, no easier for others to read than `path` is."""
    mode = path.stat().st_mode & 0o666
    names = (path.with_name(f"{path.name}.{suffix}-{number}") for number in count(1))
    free = next(name for name in names if not os.path.lexists(name))
    create(free, data, mode)
    return free


def _write(file: FileIO, data: bytes) -> None:
    left = memoryview(data)
    while left:
        left = left[os.write(file.fileno(), left) :]
    platform.flush_to_disk(file.fileno())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Not every file system can, and the file itself is already safe.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            platform.flush_to_disk(descriptor)
        finally:
            os.close(descriptor)
