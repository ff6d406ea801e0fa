"""A page on which a person checks what was replaced, and what nearly was."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import TextIO

from eigenname.core.entity import in_reading_order
from eigenname.core.markup import highlighted
from eigenname.formats.html import page_start
from eigenname.io.anonymous_files import open_atomic_text_file
from eigenname.redaction.cells import Redacted

_INTRODUCTION = """<style>
.eigenname mark[data-label^="kept"] { background: none; outline: 2px dashed #dc2626; border: 0; }
article { display: flex; flex-wrap: wrap; gap: 0 2em; margin: 1em 0; border-top: 1px solid #8883; }
</style>
<p>This page holds the original text, so do not pass it on. What is coloured was replaced.
What has a dashed frame was <b>kept</b>, though the model thought that it may be a name.
Read the rest too.</p>
"""


class Review:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def begin(self, name: str) -> None:
        self._stream.write(f"<h2>{escape(name)}</h2>\n")

    def add(self, originals: Sequence[str], results: Sequence[Redacted]) -> None:
        cells = []
        for text, result in zip(originals, results, strict=True):
            kept = (replace(entity, label=f"kept {entity.label}?") for entity in result.near_misses)
            cells.append(highlighted(text, in_reading_order([*result.entities, *kept])))
        self._stream.write(f"<article>{''.join(cells)}</article>\n")


@contextmanager
def review_page(path: Path) -> Iterator[Review]:
    with open_atomic_text_file(path, private=True) as stream:
        stream.write(page_start("Review") + _INTRODUCTION)
        yield Review(stream)
        stream.write("</body></html>\n")
