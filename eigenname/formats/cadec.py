"""CADEC's format: a line of words, then one such as `5,7,14,14 ADR|5,9 ADR`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from eigenname.core.document import Document
from eigenname.core.entity import Span
from eigenname.core.errors import EigennameError
from eigenname.core.labels import one_word
from eigenname.core.overlaps import with_depths
from eigenname.formats.corpus import Corpus
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.files import read_text, split_lines
from eigenname.text.labelled import to_sentences

_ENTITY = r"\d{1,9},\d{1,9}(?:,\d{1,9},\d{1,9})*\s+[^\s|]+"
_ENTITIES = re.compile(rf"{_ENTITY}(?:\|{_ENTITY})*")


def is_cadec(lines: Sequence[str]) -> bool:
    """A column file may have the row `1,5 O`, but it also has three rows running."""
    filled = "".join("x" if line.strip() else " " for line in lines[3:])
    found = (line for line in lines if _ENTITIES.fullmatch(line.strip()))
    return "xxx" not in filled and any(not re.search(r"\s(O|[BI]-\S+)\s*$", e) for e in found)


def read_cadec(path: Path) -> Corpus:
    documents: list[Document] = []
    words: list[str] = []
    words_line = -2
    for number, line in enumerate(map(str.strip, split_lines(read_text(path))), start=1):
        if number - words_line <= 2 and _ENTITIES.fullmatch(line):
            spans = [_span(f"{path}:{number}", entity, len(words)) for entity in line.split("|")]
            document = Document.from_words(words, spans)
            documents[-1] = replace(document, entities=with_depths(document.entities))
            words_line = -2
        elif line and number - words_line == 1:
            raise EigennameError(f"{path}:{number}: expected entities such as '0,1 ADR|4,4 ADR'.")
        elif line:
            words, words_line = line.split(), number
            documents.append(Document.from_words(words))
    return Corpus(documents)


def _span(place: str, entity: str, words: int) -> Span:
    numbers, label = entity.split()
    edges = [int(number) for number in numbers.split(",")]
    if edges != sorted(edges) or edges[-1] >= words:
        raise EigennameError(f"{place}: {numbers} are not rising word numbers below {words}.")
    fragments = [(first, last + 1) for first, last in zip(edges[::2], edges[1::2], strict=True)]
    return Span.from_fragments(fragments, label)


def write_cadec(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    for words, spans, _ in to_sentences(document for document, _ in results):
        entities = (
            ",".join(f"{start},{end - 1}" for start, end in span.fragments)
            + f" {one_word(span.label, also='|')}"
            for span in spans
        )
        stream.write(f"{' '.join(map(one_word, words))}\n{'|'.join(entities)}\n\n")
