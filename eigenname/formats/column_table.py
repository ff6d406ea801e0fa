"""Cuts a column file into sentences of rows, whatever separates its columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from eigenname.core.errors import EigennameError
from eigenname.formats.corpus import TAG
from eigenname.formats.dialects import SPACES, Dialect, guess_dialect
from eigenname.formats.headers import find_header
from eigenname.formats.offsets import whole_number
from eigenname.io.files import read_text, split_lines

DOCUMENT_START = "-DOCSTART-"
EXCELS_QUOTE = '"' * 4
_BARE_LABEL = re.compile(r"[^\W\d][\w-]*")
_COMMENT = re.compile(r"#([\s;,|]|$)")
_HEADER = re.compile(r"\b(word|wort|token)s?\b.*(tag|label|ner|outer|gold)", re.IGNORECASE)
_SAMPLED_LINES = 500


# Only spreadsheets quote. Elsewhere a quotation mark is a word, which Excel saves as four.
_DIALECTS = (Dialect("\t", ""), Dialect(SPACES, ""), *map(Dialect, ";,|\t"))


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    """Sentences of equally wide rows that begin with the word and end with a tag."""

    sentences: list[list[Row]]
    numbered: bool
    is_tag: Callable[[str], object]
    # The lines that say `-DOCSTART-`.
    document_starts: list[int]


def read_table(path: Path) -> Table:
    lines = list(enumerate(split_lines(read_text(path)), start=1))
    sample = [line for _, line in lines if line.strip() and len(line) < 1000][:_SAMPLED_LINES]
    if any("NE-COARSE-LIT" in line for line in sample[:3]):
        raise EigennameError(
            f"{path} is in HIPE's format, which is not read. Keep only its first two columns, "
            "with an empty line after each sentence."
        )
    dialect, _ = guess_dialect(
        _DIALECTS,
        lambda dialect: [_cells(dialect, line) for line in sample],
        lambda rows: sum(map(_is_row, rows)),
    )
    rows = [Row(number, _cells(dialect, line)) for number, line in lines]
    # The IO scheme has no prefixes at all.
    has_prefixes = any(_is_row(row.cells) and row.cells[-1] not in "Oo" for row in rows)
    heading = find_header([row.cells for row in rows[:10]], _is_heading)
    header = heading.position + 1 if heading else 0
    # Without prefixes, a labelled word looks just like a title.
    if has_prefixes and not header:
        header = _title_lines(rows[:10])
    is_tag = (TAG if has_prefixes else _BARE_LABEL).fullmatch
    starts = {n for n, line in lines if line.lstrip(' \t"').upper().startswith(DOCUMENT_START)}
    rows = [
        Row(row.line, []) if row.line in starts else row
        for row, (_, line) in zip(rows[header:], lines[header:], strict=True)
        if _is_row(row.cells) or not _COMMENT.match(line)
    ]
    filled = [row for row in rows if row.cells]
    if not filled:
        raise EigennameError(f"{path} holds no labelled words.")
    [(width, _)] = Counter(len(row.cells) for row in filled).most_common(1)
    for row in filled:
        if len(row.cells) != width or width < 2:
            wanted = f"{width} columns" if width > 1 else "a word and a tag"
            found = " ".join(row.cells)[:60]
            raise EigennameError(f"{path}:{row.line}: expected {wanted}, found {found!r}.")
    numbers = sum(_number(row.cells[0]) is not None for row in filled)
    numbered = width > 2 and numbers > 0.9 * len(filled)
    return Table(list(_sentences(rows, numbered=numbered)), numbered, is_tag, sorted(starts))


def _cells(dialect: Dialect, line: str) -> list[str]:
    if dialect == _DIALECTS[0]:
        line = line.replace(EXCELS_QUOTE, '"')
    cells = [cell.strip(" ") for cell in dialect.split(line)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


@lru_cache(1024)
def _number(cell: str) -> int | None:
    try:
        return whole_number(cell.replace(",", "."))
    except ValueError:
        return None


def _is_row(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and bool(TAG.fullmatch(cells[-1]))


def _is_heading(cells: Sequence[str]) -> bool:
    line = " ".join(cells)[:200]
    return bool(_HEADER.search(line)) and not (_is_row(cells) or line[0] == "#")


def _title_lines(top: list[Row]) -> int:
    """A title is what an empty line parts from the first labelled word."""
    first = next((row.line for row in top if _is_row(row.cells)), 0)
    return max((row.line for row in top[:first] if not row.cells), default=0)


def _sentences(rows: Iterable[Row], *, numbered: bool) -> Iterator[list[Row]]:
    """Where words are numbered, the numbers say more than the empty lines do."""
    sentence: list[Row] = []
    gap, last_number = False, 0
    for line, cells in rows:
        if not cells:
            gap = True
            continue
        if numbered and (number := _number(cells[0])) is not None and number < 1000:
            gap = number <= last_number or (gap and number != last_number + 1)
            last_number = number
        if gap and sentence:
            yield sentence
            sentence = []
        sentence.append(Row(line, cells[1:] if numbered else cells))
        gap = False
    yield sentence
