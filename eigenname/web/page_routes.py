"""What the page's scripts ask for. Files come as a request's body, and are read in memory."""

import io
import json
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.core.markup import entity_table, highlighted, legend
from eigenname.formats import headers
from eigenname.formats.delimited import open_delimited
from eigenname.formats.inputs import format_by_content, format_of
from eigenname.formats.json_objects import document_from_dict
from eigenname.formats.record import Input, Record, WriteOptions
from eigenname.formats.spreadsheet import write_csv
from eigenname.formats.table import FORMATS
from eigenname.formats.workbook import open_sheets
from eigenname.formats.workbook_writer import write_workbook
from eigenname.hub.protocol import (
    MAX_CHARACTERS,
    MAX_TEXTS,
    TooLargeError,
    check_size,
    parse_request,
)
from eigenname.io.decoding import in_memory
from eigenname.io.files import joined, reading
from eigenname.web.http import json_body, post_route, tagged
from eigenname.web.models import Models

_TABLES = ("csv", "tsv", "xlsx")
_LARGEST_WORKBOOK = 100_000_000
# They must fit in a response header.
_MAX_WARNINGS = 5


def page_routes(models: Models) -> list[Route]:
    async def tag(request: Request) -> dict[str, Any]:
        texts = parse_request(await json_body(request)).texts[:1] or [""]
        served = await run_in_threadpool(models.get, request.query_params.get("model"))
        [document] = await tagged(request, served.with_any_score, texts)
        about = {
            "threshold": served.tagger.manifest.threshold,
            "legend": legend(served.tagger.labels),
        }
        return about | await run_in_threadpool(_views, document)

    async def csv(request: Request) -> Response:
        document = document_from_dict(await json_body(request))
        table = io.StringIO(newline="")
        await run_in_threadpool(write_csv, [(document, {})], table, WriteOptions())
        return Response(table.getvalue().encode(errors="backslashreplace"), media_type="text/csv")

    async def open_file(request: Request) -> dict[str, Any]:
        warnings: list[str] = []
        content = await run_in_threadpool(_content, *await _upload(request, warnings))
        return content | ({"warnings": _limit_warnings(warnings)} if warnings else {})

    async def workbook(request: Request) -> Response:
        warnings: list[str] = []
        name, source = await _upload(request, warnings)
        column, threshold = request.query_params.get("column", ""), _threshold(request)
        records = await run_in_threadpool(_records, name, replace(source, column=column))
        served = await run_in_threadpool(models.get, request.query_params.get("model"))
        found = await tagged(request, served.with_any_score, [record.text for record in records])
        results = ((d.at_least(threshold), r.fields) for d, r in zip(found, records, strict=True))
        await run_in_threadpool(
            write_workbook, results, file := io.BytesIO(), WriteOptions(column), in_memory=True
        )
        return Response(
            file.getvalue(),
            headers={"Eigenname-Warnings": json.dumps(_limit_warnings(warnings))},
            media_type="application/octet-stream",
        )

    handlers = {"tag": tag, "csv": csv, "open": open_file, "workbook": workbook}
    return [post_route(f"/page/{name}", handle) for name, handle in handlers.items()]


def _views(document: Document) -> dict[str, Any]:
    return {
        "entities": document.to_dict()["entities"],
        "text": highlighted(document.text, document.entities),
        "table": entity_table(document.entities),
    }


def _threshold(request: Request) -> float:
    try:
        return float(request.query_params.get("threshold", ""))
    except ValueError:
        raise EigennameError("The lowest score must be a number.") from None


def _limit_warnings(warnings: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(warnings))
    omitted_count = len(distinct) - _MAX_WARNINGS
    summary = [f"There are {omitted_count:,} more warnings."] if omitted_count > 0 else []
    return distinct[:_MAX_WARNINGS] + summary


async def _upload(request: Request, warnings: list[str]) -> tuple[str, Input]:
    """Return the file's format and the file, whose reader appends to `warnings`."""
    name, stream = request.query_params.get("name", "The file"), in_memory(await request.body())
    kind = format_of(Path(name)) or format_by_content(stream, name, None)
    if kind in ("jsonl", "parquet"):
        raise EigennameError(
            f"{name} is for the command `eigenname tag`. Here, open a CSV or a workbook."
        )
    return kind, Input(
        stream, name, limit=MAX_CHARACTERS, workbook_limit=_LARGEST_WORKBOOK, warn=warnings.append
    )


def _content(kind: str, source: Input) -> dict[str, Any]:
    """A document's text, or a table's columns."""
    if kind not in _TABLES:
        texts = (f"{record.text}\n\n" for record in _records(kind, source))
        return {"text": joined(texts, source.name, MAX_CHARACTERS + 2).removesuffix("\n\n")}
    with reading(source.name):
        if kind == "xlsx":
            samples = [sheet.sample for sheet in open_sheets(source)]
        else:
            samples = [open_delimited(source).sample]
    lengths: dict[str, int] = {}
    for rows in filter(None, samples):
        first, *below = rows[headers.first_full_row(rows) :]
        for index, heading in enumerate(headers.headings(first)):
            lengths[heading] = sum(
                len(str(cell)) for row in below for cell in headers.filled(row[index:][:1])
            )
    lengths.pop("", None)
    if not lengths:
        raise EigennameError(f"{source.name} holds no table with a header.")
    return {"columns": list(lengths), "longest": max(lengths, key=lengths.__getitem__)}


def _records(kind: str, source: Input) -> list[Record]:
    read = FORMATS[kind].read_texts
    with reading(source.name):
        records = list(islice(read(source), MAX_TEXTS + 1)) if read else []
    if len(records) > MAX_TEXTS:
        raise TooLargeError(f"{source.name} has more than {MAX_TEXTS:,} rows. Use `eigenname tag`.")
    check_size([record.text for record in records])
    return records
