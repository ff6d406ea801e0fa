"""What all of our routes share: JSON in and out, errors, and waiting for the model."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.hub.protocol import BadRequestError, check_size
from eigenname.web.batching import Batcher, TagMany


def post_route(path: str, handle: Callable[[Request], Awaitable[Any]]) -> Route:
    """`handle` gives a response, or what to send as JSON."""

    async def endpoint(request: Request) -> Response:
        try:
            reply = await handle(request)
        except EigennameError as error:
            return json_response({"error": str(error)}, getattr(error, "status", 400))
        except ClientDisconnect:
            return Response(status_code=400)
        return reply if isinstance(reply, Response) else json_response(reply)

    return Route(path, endpoint, methods=["POST"])


def json_response(content: Any, status: int = 200) -> Response:
    # ASCII escapes carry any string, even one with a lone surrogate.
    return Response(json.dumps(content), status, media_type="application/json")


async def json_body(request: Request) -> Any:
    """Plain text stands for `{"inputs": text}`, unless it is such an object itself."""
    body = await request.body()
    is_plain = request.headers.get("content-type", "").startswith("text/plain")
    try:
        if is_plain and not (body.lstrip().startswith(b"{") and b'"inputs"' in body):
            return {"inputs": body.decode()}
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", None) or getattr(error, "reason", "too deep or too long")
        raise BadRequestError(f"The body is not valid JSON in UTF-8: {reason}.") from error


async def tagged(
    request: Request, batcher: Batcher, texts: list[str], tag_many: TagMany | None = None
) -> list[Document]:
    """The request's body must have been read. If its client goes, the work is dropped."""
    check_size(texts)
    answer = asyncio.wrap_future(batcher.submit(texts, tag_many))
    gone = asyncio.ensure_future(_until_disconnected(request))
    try:
        either: list[asyncio.Future[Any]] = [answer, gone]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ClientDisconnect
        return answer.result()
    finally:
        answer.cancel()
        gone.cancel()


async def _until_disconnected(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
