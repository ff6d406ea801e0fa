"""`POST /inference`, `POST /redact` and `GET /health`."""

from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from eigenname.core.document import Document
from eigenname.formats.rewriting import Cell
from eigenname.hub.protocol import parse_request
from eigenname.redaction.redactor import Redactor
from eigenname.web.http import json_body, json_response, post_route, tagged
from eigenname.web.models import Models
from eigenname.web.redact_request import parse_redact_request


def api_routes(models: Models) -> list[Route]:
    served = models.default

    async def inference(request: Request) -> list[Any]:
        asked = parse_request(await json_body(request))
        return asked.reply(await tagged(request, served.as_it_is, asked.texts))

    async def redact(request: Request) -> dict[str, Any]:
        parsed = parse_redact_request(await json_body(request))

        def create_redactor() -> Redactor:
            # The numbers and the key are this request's alone.
            if parsed.parameters:
                return Redactor(served.tagger, key=parsed.key, **parsed.parameters)
            return served.redactor.with_key(parsed.key)

        redactor = await run_in_threadpool(create_redactor)
        tag_many = redactor.tagger.tag_many if parsed.parameters else None
        documents = await tagged(request, served.for_redacting, parsed.texts, tag_many)
        texts = await run_in_threadpool(_redact_documents, redactor, documents)
        return {"text": texts if parsed.is_batch else texts[0], "key": redactor.key}

    async def health(request: Request) -> Response:
        return json_response({"status": "ok", "model": models.default_name})

    return [
        post_route("/inference", inference),
        post_route("/redact", redact),
        Route("/health", health),
    ]


def _redact_documents(redactor: Redactor, documents: list[Document]) -> list[str]:
    """Replace a value that is detected in any of `documents` in all of them."""
    rows = [[Cell(document.text)] for document in documents]
    detections = list(map(redactor.detect_tagged_row, documents, rows))
    for row_detections in detections:
        redactor.remember_detections(row_detections)
    return [result.text for [result] in map(redactor.replace_detections, rows, detections)]
