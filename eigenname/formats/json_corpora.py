"""Corpora of JSON objects: ours, doccano's, Prodigy's, and words with their tags."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.core.errors import EigennameError
from eigenname.core.overlaps import with_depths
from eigenname.core.schemes import spans_to_tags
from eigenname.formats import label_studio
from eigenname.formats.corpus import Corpus
from eigenname.formats.json_objects import Placed, read_objects, write_lines
from eigenname.formats.offsets import entity_at, from_utf16, on_word_edges, to_utf16, whole_number
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.files import read_text
from eigenname.text.labelled import to_sentences

log = logging.getLogger(__name__)

_SPAN_KEYS = ("entities", "spans", "label", "labels")
_WORD_KEYS = ("tokens", "words")
_TAG_KEYS = ("ner_tags", "tags", "labels", "ner")
_INNER_TAG_KEY = "nested_ner_tags"


def read_json_corpus(path: Path) -> Corpus:
    return from_records(read_objects([read_text(path)], str(path)), str(path))


def from_records(records: Iterable[Placed], name: str) -> Corpus:
    placed = [(place, {k.strip().lower(): v for k, v in row.items()}) for place, row in records]
    if placed and label_studio.is_task(placed[0][1]):
        return label_studio.from_tasks(placed, name)
    corpus, unanswered = Corpus([]), 0
    in_utf16 = _counts_utf16(record for _, record in placed)
    for place, record in placed:
        words, tags = _first(record, _WORD_KEYS), _first(record, _TAG_KEYS)
        if record.get("answer", "accept") != "accept":
            unanswered += 1
        elif _all(words, str) and _all(tags, str | int):
            _add_words(corpus, place, words, [tags, *filter(None, [record.get(_INNER_TAG_KEY)])])
        else:
            corpus.documents.append(_with_spans(place, record, in_utf16))
    if unanswered:
        log.info("%s: left out %d texts that were rejected or ignored.", name, unanswered)
    return corpus


def _counts_utf16(records: Iterable[dict[str, Any]]) -> bool:
    """doccano counts an emoji as two, and a script that writes its format counts it as one.

    The counting that puts more spans on the edges of words is the file's.
    """
    lead = 0
    for record in records:
        text = record.get("text", record.get("data"))
        if isinstance(text, str) and max(text, default="") > "\uffff":
            for span in filter(None, map(_doccano_span, _first(record, _SPAN_KEYS) or [])):
                with suppress(TypeError, ValueError, OverflowError):
                    start, end = map(whole_number, span[:2])
                    converted = from_utf16(text, start), from_utf16(text, end)
                    lead += on_word_edges(text, *converted) - on_word_edges(text, start, end)
    return lead >= 0


def _doccano_span(span: Any) -> tuple[Any, Any, Any] | None:
    match span:
        case [start, end, label] | {"start_offset": start, "end_offset": end, "label": label}:
            return start, end, label
    return None


def _first(record: dict[str, Any], keys: Iterable[str]) -> Any:
    return next((record[key] for key in keys if isinstance(record.get(key), list)), None)


def _all(values: Any, kind: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)


def _add_words(corpus: Corpus, place: str, words: list[str], levels: list[Any]) -> None:
    for tags in levels:
        if not _all(tags, str) or not all(tags):
            raise EigennameError(
                f"{place}: tags must be names such as O or B-PER, not numbers. In a data set, "
                "give the column a ClassLabel with their names."
            )
        if len(tags) != len(words):
            raise EigennameError(f"{place}: there are {len(words)} words but {len(tags)} tags.")
    if words:
        corpus.add_tagged(words, levels, [place] * len(words))


def _with_spans(place: str, record: dict[str, Any], in_utf16: bool) -> Document:
    text, spans = record.get("text", record.get("data")), _first(record, _SPAN_KEYS)
    # Prodigy leaves the list out where it would be empty.
    if spans is None and "answer" in record:
        spans = []
    if not isinstance(text, str) or spans is None:
        raise EigennameError(
            f'{place}: expected a string "text" and a list "entities", "spans" or "label"; '
            'or the lists "tokens" and "tags".'
        )
    entities = (e for span in spans for e in _entities(place, text, span, in_utf16))
    return Document(text, with_depths(entities))


def _entities(place: str, text: str, span: Any, in_utf16: bool) -> list[Entity]:
    if found := _doccano_span(span):
        return [entity_at(place, text, [found[:2]], found[2], in_utf16=in_utf16)]
    if isinstance(span, dict) and isinstance(span.get("labels"), list):
        return label_studio.region_entities(place, text, span)
    fields = span if isinstance(span, dict) else {}
    extents = fields.get("fragments") or [(fields.get("start"), fields.get("end"))]
    entity = entity_at(place, text, extents, fields.get("label"), fields.get("text"))
    # A given depth only orders entities that cover the same text.
    return [replace(entity, depth=int(fields.get("depth") == 1))]


def write_doccano(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    def record(document: Document) -> dict[str, Any]:
        text = document.text
        spans = [
            [to_utf16(text, e.start), to_utf16(text, e.end), e.label] for e in document.entities
        ]
        return {"text": text, "label": spans}

    write_lines((record(document) for document, _ in results), stream)


def write_prodigy(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    def record(document: Document) -> dict[str, Any]:
        spans = [{"start": e.start, "end": e.end, "label": e.label} for e in document.entities]
        return {"text": document.text, "spans": spans, "answer": "accept"}

    write_lines((record(document) for document, _ in results), stream)


def write_words(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    write_lines(word_records([document for document, _ in results]), stream)


def word_records(documents: list[Document]) -> Iterator[dict[str, list[str]]]:
    """A sentence each, with the columns that GermEval has on the Hub."""
    nested = any(entity.depth for document in documents for entity in document.entities)
    for words, spans, _ in to_sentences(documents):
        record = {"tokens": words, "ner_tags": spans_to_tags(spans, len(words))}
        yield record | ({_INNER_TAG_KEY: spans_to_tags(spans, len(words), 1)} if nested else {})
