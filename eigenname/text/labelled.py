"""Labelled documents as words and spans, which is what a model learns from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eigenname.core.document import Document
from eigenname.core.entity import Entity, Offsets, Span, place
from eigenname.core.overlaps import with_depths
from eigenname.text.sentences import split_sentences

# A probability of 1 in `soft_tags`.
CERTAIN = 255


class Sentence(NamedTuple):
    words: list[str]
    spans: list[Span]
    # If a teacher labelled it: each word's tag probabilities in 255ths, the levels side by side.
    soft_tags: NDArray[np.uint8] | None = None


def to_spans(entities: Iterable[Entity], word_offsets: Sequence[Offsets]) -> list[Span]:
    """Each entity as the words that it touches."""
    starts, ends = [start for start, _ in word_offsets], [end for _, end in word_offsets]
    spans = []
    for entity in entities:
        touched = ((bisect_right(ends, a), bisect_left(starts, b)) for a, b in entity.fragments)
        if fragments := [(first, last) for first, last in touched if first < last]:
            spans.append(Span.from_fragments(fragments, entity.label, entity.depth, entity.score))
    return spans


def align_to_words(
    documents: Iterable[Document], *, whole_words: bool
) -> tuple[list[Document], int]:
    """Trim white space off the entities of raw text, and widen them to `whole_words` if asked.

    Also gives the number of entities that changed.
    """
    aligned, changed = [], 0
    for document in documents:
        text, entities = document.text, document.entities
        if entities and document.word_offsets is None:
            words = [word for sentence in split_sentences(text) for word in sentence]
            words = words if whole_words else cut_at_entities(words, entities)
            placed = [place(span, text, words) for span in to_spans(entities, words)]
            changed += len(set(entities).difference(placed))
            document = Document(text, with_depths(placed))
        aligned.append(document)
    return aligned, changed


def cut_at_entities(words: Iterable[Offsets], entities: Iterable[Entity]) -> list[Offsets]:
    """Part every word in which an entity starts or ends."""
    edges = sorted({edge for entity in entities for edge in (entity.start, entity.end)})
    return [
        part
        for start, end in words
        for part in pairwise(
            [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
        )
    ]


def sentence_words(document: Document) -> list[list[Offsets]]:
    """Each sentence's words: as they were given, or as tagging would split the text."""
    given = document.word_offsets
    return [given] if given else list(split_sentences(document.text))


def to_sentences(documents: Iterable[Document]) -> list[Sentence]:
    return [sentence for document in documents for sentence in _sentences(document)]


def _sentences(document: Document) -> Iterator[Sentence]:
    """Raw text is split as tagging would split it, but never inside an entity."""
    starts = [entity.start for entity in document.entities]
    offsets: list[Offsets] = []
    done = 0
    sentences = sentence_words(document)
    for sentence, following in zip_longest(sentences, sentences[1:]):
        offsets += sentence
        entities = document.entities[done : bisect_left(starts, offsets[-1][1])]
        if not following or all(entity.end <= following[0][0] for entity in entities):
            words = [document.text[start:end] for start, end in offsets]
            yield Sentence(words, to_spans(entities, offsets))
            offsets, done = [], done + len(entities)
