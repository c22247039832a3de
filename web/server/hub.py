"""Carries the game to open streams: when a file changes, it wakes the streams that have news.

The game runs in one thread of its own, so commands are played in turn and the event loop never
waits for a disk. A stream holds no queue, only what it last sent, so a stalled one stays small.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from attrs import define, field

from engine.session.spectator import Spectator
from web.server import limits
from web.server.game import Game, LinkGone, Visitor
from web.server.watching import watching

T = TypeVar("T")
Parts: TypeAlias = Mapping[str, object]
"""What a stream shows, in named parts that can be compared."""

_HEARTBEAT_SECONDS = 15


class Topic(NamedTuple):
    """Streams with the same topic share one rendering."""

    visitor: Visitor
    render: Callable[[Spectator], Parts]


@define(eq=False)
class _Stream:
    topic: Topic
    parts: Parts | None = None
    news: asyncio.Event = field(factory=asyncio.Event)
    cut: bool = False


class Hub:
    def __init__(
        self, game: Game, on_change: Callable[[], object], on_error: Callable[[Exception], object]
    ) -> None:
        """`on_change` is called when the links, or those connected, may have changed."""
        self.game = game
        self._on_change, self.on_error = on_change, on_error
        self._thread = ThreadPoolExecutor(1, "game")
        self._streams: list[_Stream] = []
        self._stale = asyncio.Event()

    @property
    def connected(self) -> Counter[str]:
        return Counter(stream.topic.visitor.key for stream in self._streams)

    async def call(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def publish(self) -> None:
        """Bring every stream up to date, without waiting for the next look at the files."""
        self._stale.set()

    async def run(self) -> None:
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, self.publish)
        with watching(lambda: self.game.files, wake):
            await self._keep_streams_fresh()

    def close(self) -> None:
        for stream in list(self._streams):
            self._cut(stream)

    async def follow(self, topic: Topic) -> AsyncGenerator[Parts, None]:
        """Every part at first, then those that change; and no part, as a heartbeat."""
        stream = _Stream(topic)
        self._admit(stream)
        sent: Parts = {}
        try:
            while not stream.cut:
                try:
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        await stream.news.wait()
                except TimeoutError:
                    yield {}
                    continue
                stream.news.clear()
                if not stream.cut and stream.parts is not None:
                    before, sent = sent, stream.parts
                    if changed := {k: part for k, part in sent.items() if before.get(k) != part}:
                        yield changed
        finally:
            self._cut(stream)

    def _admit(self, stream: _Stream) -> None:
        """Past a limit, the busiest link loses its oldest stream: most likely a phone asleep."""
        self._streams.append(stream)
        ((key, count),) = self.connected.most_common(1)
        if count > limits.STREAMS_PER_LINK or len(self._streams) > limits.STREAMS:
            self._cut(next(each for each in self._streams if each.topic.visitor.key == key))
        self.publish()

    def _cut(self, stream: _Stream) -> None:
        if not stream.cut:
            stream.cut = True
            stream.news.set()
            self._streams.remove(stream)
            self._on_change()

    async def _keep_streams_fresh(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            topics = dict.fromkeys(stream.topic for stream in self._streams)
            # Asked for at once, and done in this order: the game's thread never waits for a send.
            await asyncio.gather(self._catch_up(), *map(self._refresh, topics))
            self._on_change()

    async def _catch_up(self) -> None:
        try:
            await self.call(self.game.catch_up)
        except Exception as error:
            self.on_error(error)

    async def _refresh(self, topic: Topic) -> None:
        parts: Parts | None
        try:
            parts = await self.call(partial(self.game.show, *topic))
        except LinkGone:
            parts = None
        except Exception as error:  # One page that cannot be drawn must not stop the others.
            self.on_error(error)
            return
        for stream in [each for each in self._streams if each.topic == topic]:
            if parts is None:
                self._cut(stream)
            elif parts != stream.parts:
                stream.parts = parts
                stream.news.set()
