"""`nlp.add_pipe("eigenname")`. spaCy finds this module through an entry point."""

import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from eigenname.core.document import Document
from eigenname.core.pairing import paired
from eigenname.pipeline.loading import load

_DEFAULTS: dict[str, Any] = {
    "model": "base",
    "device": "cpu",
    "threads": None,
    "spans_key": "eigenname",
    "options": {},
}


@Language.factory("eigenname", default_config=_DEFAULTS, assigns=["doc.ents", "doc.spans"])
class Recogniser:
    """Fills `doc.ents` with the outer entities, and a span group with all and their `scores`."""

    def __init__(
        self,
        nlp: Language,
        name: str,
        model: str,
        device: str,
        threads: int | None,
        spans_key: str,
        options: dict[str, Any],
    ) -> None:
        self._tagger = load(model, device=device, threads=threads, **options)
        self._spans_key = spans_key

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self._tagger.labels)

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate(doc, self._tagger.tag(doc.text))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int | None = None) -> Iterator[Doc]:
        """The tagger makes its own batches."""
        pairs = paired(docs, lambda given: self._tagger.tag_many(doc.text for doc in given))
        return (self._annotate(doc, document) for doc, document in pairs)

    def _annotate(self, doc: Doc, document: Document) -> Doc:
        spans: list[Span] = []
        outer, scores = [], []
        for entity in document.entities:
            if entity.gaps:
                warnings.warn("A spaCy span cannot hold a discontinuous entity.", stacklevel=1)
                continue
            span = doc.char_span(entity.start, entity.end, entity.label, alignment_mode="expand")
            if span is not None:
                spans.append(span)
                scores.append(entity.score)
                if not entity.depth:
                    outer.append(span)
        # As with spaCy's own recogniser, the entities of an earlier component stay.
        taken = {token.i for earlier in doc.ents for token in earlier}
        free = [span for span in outer if taken.isdisjoint(range(span.start, span.end))]
        doc.set_ents([*doc.ents, *filter_spans(free)])
        doc.spans[self._spans_key] = spans
        doc.spans[self._spans_key].attrs["scores"] = scores
        return doc
