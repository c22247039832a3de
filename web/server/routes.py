"""Every route. docs/scripting.md lists those that scripts can rely on; the rest serve the page."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple, TypeVar

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from engine.base.refusal import Refusal
from engine.model.requests import Request as Order
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from engine.session.spectator import Spectator
from presentation.base.i18n import Language, first_spoken, speaking
from presentation.players.json import players_json
from presentation.refusals.describe import code_of, describe
from web.page import render
from web.page.forms import form_request
from web.page.news import aftermath
from web.page.previews import untyped
from web.page.render import recent_log
from web.page.templates import for_a_script
from web.server.bodies import Body, read_body
from web.server.game import LinkGone, Visitor
from web.server.hub import Hub, Parts, Topic
from web.server.limits import Rate

_STATIC = Path(__file__).parent.parent / "static"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEARTBEAT = ":\n\n"
_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]

T = TypeVar("T")
_Handler = Callable[[Request, Visitor], Awaitable[Response]]
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-aubaine": "1",  # The page believes no answer without it: a tunnel has 404s of its own.
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
    "cross-origin-resource-policy": "same-origin",
}


class _Sight(NamedTuple):
    state: object
    rest: object
    """Not sent, but a change in it deserves an event."""


def application(hub: Hub) -> ASGIApp:
    routes = _Routes(hub)
    app = Starlette(
        routes=[
            *map(_static_route, _STATIC.iterdir()),
            Route("/{path:path}", routes.dispatch, methods=_METHODS),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={
            Refusal: routes.refused,
            LinkGone: routes.gone,
            Exception: routes.failed,
        },
    )
    return _with_headers(app)


def _static_route(path: Path) -> Route:
    content = path.read_bytes()

    async def send(_request: Request) -> Response:
        return Response(content, media_type=_TYPES.get(path.suffix))

    return Route(f"/static/{path.name}", send)


class _Routes:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._game = hub, hub.game
        self._commands, self._previews = Rate(), Rate()
        self._handlers: dict[str, tuple[str, _Handler]] = {
            "": ("GET", self._page),
            "state": ("GET", self._state),
            "events": ("GET", self._events),
            "play": ("POST", self._play),
            "live": ("GET", self._live),
            "parts": ("GET", self._parts),
            "played": ("POST", self._played),
            "menu": ("POST", self._menu),
            "form": ("POST", self._form),
            "square": ("POST", self._square),
            "type": ("POST", self._type),
            "submit": ("POST", self._submit),
        }

    async def dispatch(self, request: Request) -> Response:
        """The link is checked first, so that a wrong one learns nothing, not even the routes."""
        secret, _slash, route = request.path_params["path"].partition("/")
        key = await self._hub.call(partial(self._game.key_of, secret))
        visitor = Visitor(key, secret, self._language(request), request.query_params.get("as", ""))
        if request.method == "POST" and not visitor.seated:
            raise HTTPException(HTTPStatus.FORBIDDEN, "The shared screen cannot play.")
        if route not in self._handlers:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        method, handler = self._handlers[route]
        if request.method != method:
            raise HTTPException(HTTPStatus.METHOD_NOT_ALLOWED, headers={"allow": method})
        return await handler(request, visitor)

    async def refused(self, request: Request, refusal: Exception) -> Response:
        assert isinstance(refusal, Refusal)
        with speaking(self._language(request)):
            why = describe(refusal, public=True)
            if not request.path_params["path"].endswith("/play"):  # It is for the page.
                why = for_a_script(untyped(why))
        refused = {"refused": why, "code": code_of(refusal, public=True)}
        return JSONResponse(refused, HTTPStatus.CONFLICT)

    async def gone(self, request: Request, _error: Exception) -> Response:
        with speaking(self._language(request)):
            return HTMLResponse(render.gone(_root(request)), HTTPStatus.NOT_FOUND)

    async def failed(self, _request: Request, error: Exception) -> Response:
        self._hub.on_error(error)
        return Response(status_code=HTTPStatus.INTERNAL_SERVER_ERROR)

    def _language(self, request: Request) -> Language:
        wishes = request.headers.get("accept-language", "").split(",")
        return first_spoken(wishes) or self._game.language

    async def _show(self, visitor: Visitor, render: Callable[[Spectator], T]) -> T:
        return await self._hub.call(partial(self._game.show, visitor, render))

    async def _ask(self, visitor: Visitor, job: Callable[[Seat], T]) -> T:
        return await self._hub.call(partial(self._game.ask, visitor, job))

    async def _page(self, request: Request, visitor: Visitor) -> Response:
        draw = partial(render.page, root=_root(request))
        return HTMLResponse(await self._show(visitor, draw))

    async def _state(self, _request: Request, visitor: Visitor) -> Response:
        return JSONResponse(await self._show(visitor, _state))

    async def _parts(self, _request: Request, visitor: Visitor) -> Response:
        """For a page whose stream is held up on the way."""
        return JSONResponse(await self._show(visitor, render.parts))

    async def _events(self, _request: Request, visitor: Visitor) -> Response:
        def event(parts: Parts) -> str:
            seen = parts.get("sight")
            return _data(seen.state) if isinstance(seen, _Sight) else _HEARTBEAT

        return self._stream(Topic(visitor, sight), event)

    async def _live(self, _request: Request, visitor: Visitor) -> Response:
        return self._stream(Topic(visitor, render.parts), _data)

    def _stream(self, topic: Topic, event: Callable[[Parts], str]) -> Response:
        async def events() -> AsyncIterator[str]:
            async with aclosing(self._hub.follow(topic)) as changes:
                async for parts in changes:
                    yield event(parts)

        unbuffered = {"x-accel-buffering": "no"}  # For nginx, should it stand in front.
        return StreamingResponse(events(), media_type="text/event-stream", headers=unbuffered)

    async def _play(self, request: Request, visitor: Visitor) -> Response:
        body = await _posted(request, visitor, self._commands)
        line, meant = body.text("line"), body.optional_text("meant")
        await self._commit(visitor, body.id(), lambda seat: seat.read(line), meant)
        return JSONResponse(await self._once_saved(visitor, _state))

    async def _type(self, request: Request, visitor: Visitor) -> Response:
        body = await _posted(request, visitor, self._commands)
        line = body.text("line")
        return await self._tap(visitor, body.id(), lambda seat: seat.read(line), None)

    async def _submit(self, request: Request, visitor: Visitor) -> Response:
        body = await _posted(request, visitor, self._commands)
        verb, values = body.text("verb"), body.values()
        read = partial(form_request, verb=verb, values=values)
        return await self._tap(visitor, body.id(), read, body.text("meant"))

    async def _tap(
        self, visitor: Visitor, tap: str, read: Callable[[Seat], Order], meant: str | None
    ) -> Response:
        fresh = await self._commit(visitor, tap, read, meant)
        return JSONResponse({**await self._once_saved(visitor, aftermath), "again": not fresh})

    async def _once_saved(self, visitor: Visitor, answer: Callable[[Seat], Parts]) -> Parts:
        """A step that is on disk is never answered as a failure, whatever goes wrong after it."""
        try:
            return await self._ask(visitor, answer)
        except LinkGone:
            pass
        except Exception as error:
            self._hub.on_error(error)
        return {"saved": True}

    async def _commit(
        self, visitor: Visitor, tap: str, read: Callable[[Seat], Order], meant: str | None
    ) -> bool:
        try:
            return await self._hub.call(partial(self._game.play_once, visitor, tap, read, meant))
        finally:
            self._hub.publish()

    async def _played(self, request: Request, visitor: Visitor) -> Response:
        tap = (await _posted(request, visitor, self._previews)).id()
        return JSONResponse(await self._ask(visitor, lambda seat: seat.has_played(tap)))

    async def _menu(self, request: Request, visitor: Visitor) -> Response:
        body = await _posted(request, visitor, self._previews)
        values = {name: "".join(texts) for name, texts in body.values().items()}
        draw = partial(render.menu, line=values.get("line", ""), thing=values.get("thing", ""))
        return HTMLResponse(await self._ask(visitor, draw))

    async def _form(self, request: Request, visitor: Visitor) -> Response:
        body = await _posted(request, visitor, self._previews)
        draw = partial(render.form, verb=body.text("verb"), values=body.values())
        return HTMLResponse(await self._ask(visitor, draw))

    async def _square(self, request: Request, visitor: Visitor) -> Response:
        body = await _posted(request, visitor, self._previews)
        draw = partial(render.square, at=Square(body.number("column"), body.number("row")))
        return HTMLResponse(await self._ask(visitor, draw))


async def _posted(request: Request, visitor: Visitor, rate: Rate) -> Body:
    if not rate.allows(visitor.key):
        raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, headers={"retry-after": "1"})
    return await read_body(request)


def _root(request: Request) -> str:
    """The way up to /static. It is relative, as a proxy may serve all this under a path."""
    return "../" * str(request.path_params["path"]).count("/")


def _state(session: Spectator) -> Parts:
    return players_json(session.view)


def sight(session: Spectator) -> Parts:
    """What /events follows."""
    log = recent_log(session)
    return {"sight": _Sight(_state(session), (session.view, log.steps, log.repeats))}


def _data(value: object) -> str:
    """In ASCII, as some clients end a line at a Unicode separator."""
    return f"data: {json.dumps(value, separators=(',', ':'))}\n\n"


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def with_headers(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await app(scope, receive, sending)

    return with_headers
