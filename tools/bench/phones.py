"""How soon a step reaches the phones, what a first load weighs, and what an idle server costs.

`python -m tools.bench.phones FILE` runs the floor: a bare Starlette event stream.
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any
from urllib.parse import urljoin, urlsplit

import httpx
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.bench.rows import AUBAINE, Command, Row, cpu_seconds, duration

STEPS, IDLE_SECONDS = 100, 20


def measure(campaign: Path) -> Iterator[Row]:
    """`campaign` is in a fight, and is played on."""
    gm = GmSession(Campaign.open(campaign), seed=1)
    floor_command = [sys.executable, "-m", "tools.bench.phones", campaign.with_suffix(".floor")]
    with _running(floor_command) as (_process, bare), httpx.Client(trust_env=False) as client:
        floors = {n: _delay([bare] * n, lambda: client.post(bare)) for n in (8, 50)}
    with _running([AUBAINE, "serve", campaign, "--port", "0", "--json"]) as (process, links):
        seats = list(links["seats"].values())
        pages = [f"{link}/live" for link in (*seats, links["spectator"])]
        few, many = (_delay(list(islice(cycle(pages), n)), _stepper(gm)) for n in (8, 50))
        sent, unpacked = _first_load(seats[0])
        busy = asyncio.run(_while_open(pages, lambda _streams: _idle_share(process.pid)))
    figure = "A step reaches {} phones, 95th percentile"
    floor = {n: f"bare Starlette, {duration(seconds)}" for n, seconds in floors.items()}
    measured = f"{duration(few)} = {few / floors[8]:.1f} × the floor"
    yield figure.format(8), measured, floor[8], "≤ 6 ×", few <= 6 * floors[8]
    measured = f"{duration(many)} = {many / few:.2f} × 8 phones"
    yield figure.format(50), measured, floor[50], "≤ 5 ×", many <= 5 * few
    measured = f"{sent / 1000:.1f} kB ({unpacked / 1000:.1f} kB uncompressed)"
    yield "A phone's first load", measured, "", "< 60 kB", sent < 60_000
    yield "`serve` left alone, with phones", f"{busy:.2%} of a core", "", "< 1%", busy < 0.01


def _stepper(gm: GmSession) -> Callable[[], None]:
    """Passes the turn. Nobody is hidden, so that every step shows on every phone."""
    state = gm.timeline.state
    for character in map(state.characters.__getitem__, state.lineup):
        if character.hidden:
            gm.play(f'reveal "{character.name}"')
    return lambda: gm.play("next")


@contextmanager
def _running(command: Command) -> Iterator[tuple[subprocess.Popen[bytes], Any]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def _delay(urls: list[str], step: Callable[[], object]) -> float:
    """From the start of a step, its saving included, until the last phone has its event."""

    async def timed(streams: list[asyncio.StreamReader]) -> float:
        random, delays = Random(1), []
        for _ in range(STEPS):
            await asyncio.sleep(random.uniform(0.05, 0.1))
            began = perf_counter()
            step()
            await asyncio.gather(*map(_event, streams))
            delays.append(perf_counter() - began)
        return quantiles(delays, n=20)[-1]

    return asyncio.run(_while_open(urls, timed))


async def _while_open(
    urls: list[str], job: Callable[[list[asyncio.StreamReader]], Awaitable[float]]
) -> float:
    connections = []
    for url in map(urlsplit, urls):
        reader, writer = await asyncio.open_connection(url.hostname, url.port, limit=2**22)
        writer.write(f"GET {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\n\r\n".encode())
        await _event(reader)
        connections.append((reader, writer))
    try:
        return await job([reader for reader, _writer in connections])
    finally:
        for _reader, writer in connections:
            writer.close()


async def _event(stream: asyncio.StreamReader) -> None:
    while (await stream.readuntil(b"\n\n")).endswith(b"data: {}\n\n"):
        pass  # A heartbeat.


def _first_load(link: str) -> tuple[int, int]:
    """The page, all that it links to or imports, and its first event."""
    sent = unpacked = 0
    due = [link]
    with httpx.Client(trust_env=False) as client:
        for url in due:
            answer = client.get(url).raise_for_status()
            sent, unpacked = sent + answer.num_bytes_downloaded, unpacked + len(answer.content)
            named = re.findall(r'"((?:static/|\./)[\w.]+)"', answer.text)
            due += {urljoin(url, name) for name in named} - set(due)
        with client.stream("GET", f"{link}/live") as stream:
            first = len(next(stream.iter_lines()))
    return sent + first, unpacked + first


async def _idle_share(pid: int) -> float:
    before = cpu_seconds(pid)
    await asyncio.sleep(IDLE_SECONDS)
    return (cpu_seconds(pid) - before) / IDLE_SECONDS


def _serve_floor(log: Path) -> None:
    """A POST saves a line, then sends every stream a small event."""
    queues: list[asyncio.Queue[None]] = []

    async def events(queue: asyncio.Queue[None]) -> AsyncIterator[str]:
        while True:
            yield "data: step\n\n"
            await queue.get()

    async def route(request: Request) -> Response:
        if request.method == "GET":
            queues.append(asyncio.Queue())
            return StreamingResponse(events(queues[-1]), media_type="text/event-stream")
        with log.open("ab", buffering=0) as file:
            file.write(b"step\n")
            os.fsync(file.fileno())
        for queue in queues:
            queue.put_nowait(None)
        return Response()

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(json.dumps(f"http://127.0.0.1:{listener.getsockname()[1]}/"), flush=True)
    app = Starlette(routes=[Route("/", route, methods=["GET", "POST"])])
    uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([listener])


if __name__ == "__main__":
    _serve_floor(Path(sys.argv[1]))
