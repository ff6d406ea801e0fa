"""The text of a PDF, with a form feed between its pages."""

import re
import threading
from collections.abc import Iterator
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.formats.record import PAGE_BREAK, Input, Record
from eigenname.io.files import joined

# PDFium must never run in two threads at once.
_LOCK = threading.Lock()
# It marks a hyphen at a line's end with one of these, and drops the line break.
_HYPHEN_MARKS = re.compile("[\x02\ufffe]")


def read_pdf(source: Input) -> Iterator[Record]:
    import pypdfium2

    scans: list[int] = []
    try:
        with _LOCK, pypdfium2.PdfDocument(source.seekable()) as pdf:
            text = joined(_pages(pdf, scans), f"The text of {source.name}", source.limit)
            attachments = pdf.count_attachments()
    except pypdfium2.PdfiumError as error:
        cause = "is locked with a password" if "password" in str(error) else "is no readable PDF"
        raise EigennameError(f"{source.name} {cause}.") from error
    if not text.strip():
        raise EigennameError(f"{source.name} holds no text. If it is a scan, run OCR on it first.")
    if scans:
        pages = ", ".join(map(str, scans[:20]))
        source.warn(f"{source.name}: pages with only a picture were not read: {pages}.")
    yield Record(text, {"unread_attachments": attachments} if attachments else {}, has_pages=True)


def _pages(pdf: Any, scans: list[int]) -> Iterator[str]:
    for number, page in enumerate(pdf, start=1):
        text = page.get_textpage().get_text_range()
        if not text.strip() and any(True for _ in page.get_objects()):
            scans.append(number)
        page.close()
        text = _HYPHEN_MARKS.sub("-\n", text).replace("\r\n", "\n").replace(PAGE_BREAK, "\n")
        yield f"{PAGE_BREAK}{text}\n" if number > 1 else f"{text}\n"
