"""What a phone may post, read within the limits and checked for its shape."""

import asyncio
import json
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from web.server import limits


class Body:
    """A JSON object. Asking for a field that is missing or of another type answers 400."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def text(self, name: str) -> str:
        value = self._fields.get(name)
        if not isinstance(value, str):
            raise _malformed(f'"{name}" needs to be a string.')
        return value

    def number(self, name: str) -> int:
        value = self._fields.get(name)
        if type(value) is not int:
            raise _malformed(f'"{name}" needs to be a whole number.')
        return value

    def optional_text(self, name: str) -> str | None:
        return None if self._fields.get(name) is None else self.text(name)

    def id(self) -> str:
        if not (id := self.text("id")):
            raise _malformed('"id" is empty.')
        return id

    def values(self) -> dict[str, list[str]]:
        values = self._fields.get("values", {})
        if not isinstance(values, dict) or not all(map(_is_strings, values.values())):
            raise _malformed('"values" needs a list of strings for each field.')
        return values


async def read_body(request: Request) -> Body:
    data = bytearray()
    too_large = HTTPException(413, f"A body is at most {limits.BODY_BYTES} bytes.")
    if int(request.headers.get("content-length", 0)) > limits.BODY_BYTES:
        raise too_large
    try:
        async with asyncio.timeout(limits.REQUEST_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > limits.BODY_BYTES:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT) from None
    try:
        fields = json.loads(data)
        json.dumps(fields, ensure_ascii=False).encode()  # JSON can spell half a character.
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise _malformed("The body needs to be a JSON object.")
    return Body(fields)


def _is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _malformed(why: str) -> HTTPException:
    return HTTPException(HTTPStatus.BAD_REQUEST, why)
