"""A model and its options, run over records."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from eigenname.core.document import Document
from eigenname.core.pairing import paired
from eigenname.formats.record import PAGE_BREAK, Record, Tagged
from eigenname.pipeline.loading import load
from eigenname.pipeline.tagger import Tagger


@dataclass(frozen=True, kw_only=True)
class Job:
    model: str | Path = "base"
    # The options of `load`.
    options: dict[str, Any] = field(default_factory=dict)
    column: str | None = None

    @cached_property
    def tagger(self) -> Tagger:
        return load(self.model, **self.options)

    def prepare(self) -> Tagger:
        """Load the model now, which refuses a wrong model or option."""
        return self.tagger

    @cached_property
    def fingerprint(self) -> str:
        return self.tagger.fingerprint

    def run(self, records: Iterable[Record], bar: Any = None) -> Iterator[Tagged]:
        """`bar` is moved on as records are done."""
        tag_many = self.tagger.tag_many
        for record, document in paired(records, lambda given: tag_many(r.text for r in given)):
            yield _with_pages(document) if record.has_pages else document, record.fields
            if bar is not None:
                bar.update(max(record.progress - bar.n, 0) if bar.total else 1)


def _with_pages(document: Document) -> Document:
    breaks = [found.start() for found in re.finditer(PAGE_BREAK, document.text)]
    entities = [replace(e, page=1 + bisect_right(breaks, e.start)) for e in document.entities]
    return replace(document, entities=entities)
