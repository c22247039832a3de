"""Runs the server on a socket until it is stopped."""

import asyncio
import logging
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from web.server import limits
from web.server.game import Game
from web.server.hub import Hub
from web.server.routes import application


class Invitation(NamedTuple):
    key: str
    name: str
    """Empty for the shared screen."""
    url: str
    connected: int
    """How many pages are open on it."""


def invitations(game: Game, base_url: str, connected: Mapping[str, int] = {}) -> list[Invitation]:
    return [
        Invitation(key, name, f"{base_url}/{secret}", connected.get(key, 0))
        for key, name, secret in game.guests
    ]


class Server(uvicorn.Server):
    def __init__(
        self,
        game: Game,
        base_url: str,
        on_change: Callable[[list[Invitation]], object],
        on_error: Callable[[Exception], object],
    ) -> None:
        """`on_change` is called once the server listens, then whenever the list differs."""
        self.base_url, self._on_change = base_url, on_change
        game.links.base_url = base_url
        self.links: list[Invitation] = []
        self._hub = Hub(game, self._report, on_error)
        logging.getLogger("uvicorn").disabled = True
        logging.getLogger("uvicorn.error").disabled = True
        config = uvicorn.Config(
            application(self._hub),
            http=_Connection,
            ws="none",
            loop="asyncio",
            lifespan="off",
            log_config=None,
            access_log=False,  # Each path holds a secret.
            server_header=False,
            date_header=False,
            proxy_headers=False,
            limit_concurrency=limits.CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._loop = asyncio.get_running_loop()
        self._following = asyncio.create_task(self._hub.run())
        self._report()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._following.cancel()
        self._hub.close()
        await super().shutdown(sockets)

    def renew(self, key: str) -> None:
        self._order(lambda: self._hub.game.links.renew(key))

    def announce(self, base_url: str) -> None:
        """Gives the links another of the addresses at which the server is reached."""

        def move() -> None:
            self.base_url = self._hub.game.links.base_url = base_url

        self._order(move)

    def _order(self, job: Callable[[], None]) -> None:
        """May be called from any thread, once the server has started."""

        async def obeying() -> None:
            try:
                await self._hub.call(job)
            except Exception as error:
                self._hub.on_error(error)
            self._hub.publish()

        asyncio.run_coroutine_threadsafe(obeying(), self._loop)

    def _report(self) -> None:
        links = invitations(self._hub.game, self.base_url, self._hub.connected)
        if links != self.links:
            self.links = links
            with suppress(OSError):  # Nobody reads the output any more, but phones still play.
                self._on_change(links)


class _Connection(H11Protocol):
    """uvicorn waits for ever on a request that never comes, or on a phone that never reads."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._look = self.loop.call_later(limits.REQUEST_SECONDS, self._check, None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._look.cancel()
        super().connection_lost(exc)

    def _check(self, stuck_on: object) -> None:
        """Drops a connection found waiting on the same thing twice, or with no request yet."""
        waiting = self.cycle is None or self.cycle.response_complete or self.flow.write_paused
        if waiting and self.cycle is stuck_on:
            self.transport.abort()
        else:
            now = self.cycle if waiting else None
            self._look = self.loop.call_later(limits.REQUEST_SECONDS, self._check, now)
