"""Noticing at once that a file has changed, without keeping the machine busy."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from watchdog.events import FileModifiedEvent, FileMovedEvent, FileSystemEventHandler
from watchdog.observers import Observer

_POLL_SECONDS = 0.2
"""For the changes that the system does not announce, as on a network drive."""


@contextmanager
def watching(files: Callable[[], Sequence[Path]], changed: Callable[[], object]) -> Iterator[None]:
    """Calls `changed` from another thread, at the start and whenever one of the files changes."""
    touched, stopped = Event(), Event()

    class Handler(FileSystemEventHandler):
        def dispatch(self, _event: object) -> None:
            touched.set()

    def watch() -> None:
        seen = None
        while not stopped.is_set():
            touched.clear()
            if seen != (stamps := list(map(_stamp, files()))):
                seen = stamps
                changed()
            touched.wait(_POLL_SECONDS)

    observer, watcher = Observer(), Thread(target=watch, daemon=True)
    observer.start()
    for path in files():
        with suppress(OSError):  # The system limits how many folders may be watched.
            folder = os.fspath(path.resolve().parent)
            observer.schedule(Handler(), folder, event_filter=[FileModifiedEvent, FileMovedEvent])
    watcher.start()
    try:
        yield
    finally:
        stopped.set()
        touched.set()
        observer.stop()
        watcher.join()


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
