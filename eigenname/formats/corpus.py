"""What a reader returns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from eigenname.core.document import Document
from eigenname.core.entity import Span
from eigenname.core.labels import clean_label
from eigenname.core.schemes import OUTSIDE, is_stray, standard_tag, tags_to_spans

TAG = re.compile(r"O|[BIESLU][-_]\S+", re.IGNORECASE)


@dataclass(frozen=True)
class Corpus:
    documents: list[Document]
    # The places of `I-` tags that continued nothing, and were read as the start of an entity.
    repairs: list[str] = field(default_factory=list)
    # Where the documents are sentences of longer texts: the number of each one's text.
    origins: list[int] | None = None

    def take(self, rows: Iterable[int]) -> "Corpus":
        rows = list(rows)
        origins = self.origins and [self.origins[row] for row in rows]
        return replace(self, documents=[self.documents[row] for row in rows], origins=origins)

    def add_tagged(
        self, words: Sequence[str], levels: Iterable[Sequence[str]], places: Sequence[str]
    ) -> None:
        """Add a sentence that has a tag for each word on each level. `places` are the words'."""
        spans: list[Span] = []
        for depth, given in enumerate(levels):
            tags = [_standard(tag) for tag in given]
            strays = map(is_stray, [OUTSIDE, *tags], tags)
            self.repairs.extend(place for place, stray in zip(places, strays, strict=True) if stray)
            spans += tags_to_spans(tags, depth)
        self.documents.append(Document.from_words(words, spans))


@lru_cache(1024)
def _standard(tag: str) -> str:
    if (tag := clean_label(tag)) in "oO":
        return OUTSIDE
    return standard_tag(tag)
