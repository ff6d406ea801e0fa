"""WebAnno TSV 3, which INCEpTION exports."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from eigenname.core.document import Document
from eigenname.core.entity import Span
from eigenname.core.errors import EigennameError
from eigenname.core.labels import clean_label
from eigenname.core.overlaps import with_depths
from eigenname.formats.corpus import Corpus
from eigenname.io.files import read_text, split_lines

_ROW = re.compile(r"(\d+)-\d+(\.\d+)?\t")
# `PER[1]` goes on in every word that has the same number.
_ANNOTATION = re.compile(r"((?:\\.|[^\\|\[])+)(?:\[(\d+)\])?")
_FIRST_FEATURE = 3


def is_webanno(lines: Sequence[str]) -> bool:
    return any(line.startswith("#FORMAT=WebAnno TSV 3") for line in lines[:5])


def read_webanno(path: Path) -> Corpus:
    lines = list(split_lines(read_text(path)))
    column = _label_column(lines, path)
    rows = ((n, found, line) for n, line in enumerate(lines, 1) if (found := _ROW.match(line)))
    documents = []
    for _, sentence in groupby(rows, lambda row: row[1][1]):
        words: list[str] = []
        spans: dict[object, Span] = {}
        for number, found, line in sentence:
            if len(cells := line.split("\t")) <= column:
                raise EigennameError(f"{path}:{number}: expected {column + 1} columns.")
            # A row such as 1-2.1 marks a part of the word above it, and stands for that word.
            if not (found[2] and words):
                words.append(_unescaped(cells[2]))
            for label, identity in _ANNOTATION.findall(cells[column].strip()):
                if label == "*":
                    raise EigennameError(f"{path}:{number}: this entity has no label.")
                if label != "_":
                    alone = Span(len(words) - 1, 0, clean_label(_unescaped(label)))
                    key = identity or alone
                    spans[key] = spans.get(key, alone)._replace(end=len(words))
        document = Document.from_words(words, spans.values())
        documents.append(replace(document, entities=with_depths(document.entities)))
    return Corpus(documents)


def _label_column(lines: Sequence[str], path: Path) -> int:
    """The `value` of the layer of named entities, or else the last feature of the only layer."""
    columns, start = {}, _FIRST_FEATURE
    for line in (line for line in lines if line.startswith("#T_SP=")):
        layer, *features = line.strip().split("|")
        features = features or [""]
        columns[layer] = start + (
            features.index("value") if "value" in features else len(features) - 1
        )
        start += len(features)
    named = [column for layer, column in columns.items() if layer.endswith("NamedEntity")]
    if len(named or columns) != 1:
        raise EigennameError(f"{path} must have one layer of spans, or one called NamedEntity.")
    return (named or list(columns.values()))[0]


def _unescaped(cell: str) -> str:
    return re.sub(r"\\(.)", r"\1", cell)
