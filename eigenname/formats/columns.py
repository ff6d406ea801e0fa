"""Column files: GermEval, CoNLL, word and tag, and gold beside predictions."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.core.labels import one_word
from eigenname.core.schemes import spans_to_tags, split_tag, tags_to_spans
from eigenname.formats.column_table import DOCUMENT_START, EXCELS_QUOTE, Table, read_table
from eigenname.formats.corpus import TAG, Corpus
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.text.labelled import to_sentences

_CHUNKS = ("NP", "VP", "PP", "NC", "VC", "PC")
_LINE_BREAK = re.compile(r"[\r\n]+ *")


def read_columns(path: Path, *, as_predictions: bool = False) -> Corpus:
    table = read_table(path)
    columns = _tag_columns(table)
    if table.numbered and len(columns) == 4:
        return _corpus(path, table, columns[2:] if as_predictions else columns[:2])
    if not _two_entity_columns(table, columns):
        return _corpus(path, table, columns[-1:])
    if _holds_predictions(table, columns):
        return _corpus(path, table, columns[-1:] if as_predictions else columns[-2:-1])
    return _corpus(path, table, columns[-2:])


def read_predictions(path: Path) -> tuple[Corpus, Corpus]:
    """Gold and predictions: the last two columns, or the last four if there are two levels."""
    table = read_table(path)
    columns = _tag_columns(table)
    if len(columns) < 2:
        raise EigennameError(f"{path} needs a column of gold tags and one of predicted tags.")
    levels = 2 if len(columns) >= 4 else 1
    gold, predicted = columns[-2 * levels : -levels], columns[-levels:]
    return _corpus(path, table, gold), _corpus(path, table, predicted)


def _tag_columns(table: Table) -> list[int]:
    """The last column, and those just before it that hold mostly tags."""
    rows = [row.cells for sentence in table.sentences for row in sentence]
    columns = [len(rows[0]) - 1]
    half = len(rows) / 2
    while columns[0] > 1 and sum(bool(table.is_tag(row[columns[0] - 1])) for row in rows) > half:
        columns.insert(0, columns[0] - 1)
    return columns


def _two_entity_columns(table: Table, columns: list[int]) -> bool:
    """Whether the last two columns both hold entities. CoNLL-2003 has chunks before them."""
    if len(columns) < 2:
        return False
    rows = [row.cells for sentence in table.sentences for row in sentence]
    before, last = ({split_tag(row[c].upper())[1] for row in rows} - {""} for c in columns[-2:])
    has_tags = any(TAG.fullmatch(row[columns[-2]]) for row in rows)
    return (
        (has_tags and before.isdisjoint(_CHUNKS))
        or (not last and not before)
        or bool(before & last)
    )


def _holds_predictions(table: Table, columns: list[int]) -> bool:
    """Predictions mostly repeat the column before them. An inner level does not."""
    pairs = [(r.cells[columns[-2]], r.cells[-1]) for rows in table.sentences for r in rows]
    repeats = [gold == last for gold, last in pairs if last not in "Oo"]
    before, last = (tags_to_spans([pair[side] for pair in pairs]) for side in (0, 1))
    return 2 * sum(repeats) > len(repeats) and not set(before).isdisjoint(last)


def _corpus(path: Path, table: Table, columns: Sequence[int]) -> Corpus:
    origins = [bisect(table.document_starts, rows[0].line) for rows in table.sentences]
    # Some tools write one -DOCSTART- above a whole corpus.
    corpus = Corpus([], origins=origins if origins[0] != origins[-1] else None)
    for rows in table.sentences:
        for line, cells in rows:
            for column in columns:
                if not table.is_tag(cells[column]):
                    raise EigennameError(
                        f"{path}:{line}: {cells[column][:40]!r} is not a tag such as O or B-PER."
                    )
        words, *levels = ([cells[column] for _, cells in rows] for column in (0, *columns))
        corpus.add_tagged(words, levels, [f"{path}:{line}" for line, _ in rows])
    return corpus


def write_conll(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    """Raw texts, and sentences of different origins, are parted by `-DOCSTART-`."""
    origins = options.origins
    for n, (document, _) in enumerate(results):
        if origins[n] != origins[n - 1] or n == 0 if origins else not document.word_offsets:
            stream.write(f"{DOCUMENT_START}\tO\n\n")
        for rows in _rows(document, levels=1):
            stream.write("".join(f"{row}\n" for row in rows) + "\n")


def write_germeval(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    for number, (document, _) in enumerate(results, start=1):
        stream.write(f"#\tdocument {number}\n")
        for rows in _rows(document, levels=2):
            stream.write("".join(f"{n}\t{row}\n" for n, row in enumerate(rows, start=1)) + "\n")


def _rows(document: Document, levels: int) -> Iterator[Iterator[str]]:
    for words, spans, _ in to_sentences([document]):
        tags = (map(one_word, spans_to_tags(spans, len(words), depth)) for depth in range(levels))
        yield map("\t".join, zip(map(_cell, words), *tags, strict=True))


def _cell(word: str) -> str:
    # A word that was hyphenated at a line's end holds that line break.
    word = _LINE_BREAK.sub("", word).replace("\t", " ") or "_"
    return word.replace(EXCELS_QUOTE, EXCELS_QUOTE * len(EXCELS_QUOTE))
