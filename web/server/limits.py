"""How much the server takes from a phone."""

from collections import defaultdict, deque
from collections.abc import Callable
from time import monotonic
from typing import Final

BODY_BYTES: Final = 64 * 1024
REQUEST_SECONDS: Final = 10
"""For a request's head to arrive, and again for its body."""
CONNECTIONS: Final = 200
"""Below the 256 open files that macOS allows."""
STREAMS: Final = 128
STREAMS_PER_LINK: Final = 64
COMMANDS_PER_SECOND: Final = 20
RATE_SECONDS: Final = 5


class Rate:
    """Lets each seat through so many times in any few seconds."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        most = COMMANDS_PER_SECOND * RATE_SECONDS
        self._times = defaultdict[str, deque[float]](lambda: deque(maxlen=most))

    def allows(self, key: str) -> bool:
        times, now = self._times[key], self._clock()
        if len(times) == times.maxlen and now - times[0] < RATE_SECONDS:
            return False
        times.append(now)
        return True
