"""Universal Dependencies' CoNLL-U with entities in `MISC`, and Universal NER's `.iob2`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.formats.corpus import TAG, Corpus
from eigenname.io.files import read_text, split_lines

_ENTITY = re.compile(r"(?:^|\|)(?:NE|NER|name|Entity)=([^|]+)", re.IGNORECASE)
_NUMBER = re.compile(r"\d+([-.]\d+)?")


def is_conllu(lines: Sequence[str]) -> bool:
    rows = [line.split("\t") for line in lines if line.strip() and not line.startswith("#")]
    return bool(rows) and all(
        len(row) == 10 and _NUMBER.fullmatch(row[0]) and not TAG.fullmatch(row[9].strip())
        for row in rows[:20]
    )


def is_iob2(lines: Sequence[str]) -> bool:
    rows = [line.rstrip().split("\t") for line in lines if line.strip() and line[0] != "#"]
    return bool(rows) and all(
        len(row) == 5 and row[0].isdigit() and TAG.fullmatch(row[2]) and not TAG.fullmatch(row[4])
        for row in rows[:20]
    )


def read_iob2(path: Path) -> Corpus:
    corpus = Corpus([])
    for places, rows in _sentences(path, width=3):
        corpus.add_tagged([row[1] for row in rows], [[row[2] for row in rows]], places)
    return corpus


def read_conllu(path: Path) -> Corpus:
    corpus = Corpus([])
    for places, rows in _sentences(path, width=10):
        found = (_ENTITY.search(row[9]) for row in rows)
        tags = [entity[1].strip() if entity else "O" for entity in found]
        corpus.add_tagged([row[1] for row in rows], [tags], places)
    if not any(document.entities for document in corpus.documents):
        raise EigennameError(f"{path} is CoNLL-U with no entities, such as NE=B-PER, in MISC.")
    return corpus


def _sentences(path: Path, width: int) -> Iterator[tuple[list[str], list[list[str]]]]:
    lines = enumerate(split_lines(read_text(path)), start=1)
    for is_filled, block in groupby(lines, lambda numbered: bool(numbered[1].strip())):
        places, rows = [], []
        for number, line in block if is_filled else ():
            cells = [cell.strip(" ") for cell in line.split("\t")]
            if line.startswith("#"):
                continue
            if len(cells) < width or not _NUMBER.fullmatch(cells[0]):
                raise EigennameError(f"{path}:{number}: expected {width} columns between tabs.")
            # "zum" is also listed as "zu" and "dem". Only those have tags.
            if cells[0].isdigit():
                places.append(f"{path}:{number}")
                rows.append(cells)
        if rows:
            yield places, rows
