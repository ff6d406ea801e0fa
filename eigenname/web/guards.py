"""Keeps users' text out of the server's disk and log, where Gradio's own routes would put it."""

import json
import logging
import re
import warnings

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from eigenname.hub.protocol import MAX_CHARACTERS
from eigenname.web.http import json_response

# JSON may spell a character in six bytes.
MAX_BODY_BYTES = 8 * MAX_CHARACTERS
_CALL = re.compile(r"/gradio_api/(queue/join|(call|run|api)/.*)")
_UPLOAD = re.compile(r"/gradio_api/upload/?")


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._limited = RequestBodyLimitMiddleware(self._checked, MAX_BODY_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = False

        async def send_with_reason(message: Message) -> None:
            """Starlette's refusal is plain text, and the API's errors are JSON."""
            nonlocal is_refused
            is_plain = b"text/plain" in dict(message.get("headers", [])).get(b"content-type", b"")
            if message.get("status") == 413 and is_plain:
                is_refused = True
                reason = f"The body is larger than {MAX_BODY_BYTES:,} bytes."
                await json_response({"error": reason}, 413)(scope, receive, send)
            elif not is_refused:
                await send(message)

        await self._limited(scope, receive, send_with_reason)

    async def _checked(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if scope.get("method") == "POST" else ""
        if _UPLOAD.search(path):
            # The page sends its files to routes that read them in memory.
            await json_response({"error": "This server stores no files."}, 404)(
                scope, receive, send
            )
        elif _CALL.search(path):
            await self._checked_call(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _checked_call(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Gradio prints the arguments of a call that does not fit its function."""
        try:
            body = await Request(scope, receive).body()
        except ClientDisconnect:
            return
        if not _is_one_text(body):
            await json_response({"error": "/tag takes one string."}, 422)(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


def _is_one_text(body: bytes) -> bool:
    try:
        call = json.loads(body)
    except (ValueError, RecursionError):
        return False
    match call:
        case {"data": [str()]}:
            return call.get("fn_index") in (None, 0) and not call.get("batched")
        case {"text": str()}:
            return len(call) == 1
    return False


def log_errors_without_text() -> None:
    """An exception's message may quote a request, so only its type is logged."""

    def shorten(record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[0]:
            record.msg, record.args = f"A request failed with {record.exc_info[0].__name__}.", ()
            record.exc_info = None
        return True

    logging.getLogger("uvicorn.error").addFilter(shorten)
    # A library's warning may quote a file too: openpyxl's hold cell values and sheet titles.
    warnings.showwarning = lambda *arguments, **options: None
