"""The fights of a forecast, shared among other processes. This module is also their program."""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count, cycle
from queue import Empty, Queue
from threading import Thread
from typing import Final, NamedTuple

from engine.base.refusal import Refusal
from engine.forecast.fight import play_fight
from engine.forecast.result import Ending, ForecastFault
from engine.model.state import State

_PATIENCE_SECONDS: Final = 0.1
_LOW_PRIORITY: Final = 10
_OBJECTS_BETWEEN_COLLECTIONS: Final = 100_000


class Fights(NamedTuple):
    """Fight number `first`, then every `step`th one, for ever."""

    state: State
    seed: int
    most_work: int | None
    first: int = 0
    step: int = 1

    def played(self) -> Iterator[Ending]:
        """Raises Refusal."""
        for number in count(self.first, self.step):
            try:
                with _seldom_collecting():
                    ending = play_fight(self.state, f"{self.seed} {number}", self.most_work)
            except Exception as error:
                raise Refusal(ForecastFault.FAILED, cause=repr(error)) from error
            if ending is None:
                raise Refusal(ForecastFault.TOO_LARGE, count=len(self.state.fighters))
            yield ending


def endings(
    fights: Fights, cores: int, *, background: bool = False
) -> Generator[Ending | None, None, None]:
    """One after another, with None between while the next is awaited. Raises Refusal.

    Each fight has its own dice, and they are given in order, so `cores` changes only the speed.
    In the `background`, it never blocks and gives way to other programs.
    """
    if cores == 1 and not background:
        yield from fights.played()
    with ExitStack() as stack:
        workers = []
        for first in range(cores):
            share = fights._replace(first=first, step=cores)
            workers.append(stack.enter_context(closing(_Worker(share, low=background))))
            yield None
        for worker in cycle(workers):
            while (ending := worker.next(0 if background else _PATIENCE_SECONDS)) is None:
                yield None
            yield ending


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A fight makes very many short-lived objects and hardly a cycle, so looking is wasted."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class _Worker:
    def __init__(self, fights: Fights, *, low: bool) -> None:
        try:
            # -P keeps the current folder off the path: a `signal.py` there would be run.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the program that asked.
            )
        except OSError as error:
            raise Refusal(ForecastFault.FAILED, cause=str(error)) from error
        self._news = Queue[Ending | Refusal]()
        self._listener = Thread(target=self._listen, args=(fights, low), daemon=True)
        self._listener.start()

    def next(self, seconds: float) -> Ending | None:
        try:
            news = self._news.get(timeout=seconds)
        except Empty:
            return None
        if isinstance(news, Refusal):
            raise news
        return news

    def close(self) -> None:
        self._process.kill()
        self._listener.join()

    def _listen(self, fights: Fights, low: bool) -> None:
        process = self._process
        assert process.stdin is not None and process.stdout is not None
        with suppress(OSError, EOFError, pickle.UnpicklingError), process:
            pickle.dump((tuple(fights), low), process.stdin)
            process.stdin.flush()
            while isinstance(news := pickle.load(process.stdout), Ending):
                self._news.put(news)
            code, facts = news
            self._news.put(Refusal(ForecastFault[code], **facts))
        self._news.put(Refusal(ForecastFault.INTERRUPTED))


def _work() -> None:
    """It ends by itself if the program that asked is gone, since its pipe then breaks."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    share, low = pickle.load(sys.stdin.buffer)
    with open(sys.stdout.fileno(), "wb", closefd=False) as out:
        try:
            for ending in Fights(*share).played():
                pickle.dump(ending, out)
                out.flush()
                if low and sys.platform != "win32":  # The first is awaited on screen.
                    os.nice(_LOW_PRIORITY)
                    low = False
        except Refusal as refusal:
            pickle.dump((refusal.code.name, refusal.facts), out)


if __name__ == "__main__":
    _work()
