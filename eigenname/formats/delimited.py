"""Reads CSV and TSV, whatever their separator and their quotation marks."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from eigenname.core.errors import EigennameError
from eigenname.formats import headers
from eigenname.formats.dialects import NO_SEPARATOR, SEPARATORS, Dialect, guess_dialect
from eigenname.formats.headers import TOP_ROWS, Row, filled
from eigenname.formats.record import TEXT, Input, Record, is_named, missing_column
from eigenname.io.files import LARGEST_TEXT

_DIALECTS = [Dialect(separator) for separator in (NO_SEPARATOR, *SEPARATORS)]
# These are often written with no quoting, so that a quotation mark is text.
_SELDOM_QUOTED = (NO_SEPARATOR, "\t")
_SAMPLED_CHARACTERS = 100_000


class Delimited(NamedTuple):
    dialect: Dialect
    line_end: str
    # The first rows, which `rows` gives too.
    sample: list[list[str]]
    rows: Iterator[tuple[str, list[str]]]


def open_delimited(source: Input) -> Delimited:
    """A header that names the source's column decides the dialect. Else even rows do."""
    csv.field_size_limit(LARGEST_TEXT)
    lines = source.lines()
    top = list(islice(lines, TOP_ROWS))

    def fit(rows: list[list[str]]) -> tuple[object, ...]:
        header = headers.header_naming(rows, source.column)
        if header:
            return True, *header.fit
        width, count = headers.usual_width(rows)
        is_table = width > 1 and 2 * count > sum(bool(filled(row)) for row in rows)
        return False, is_table, is_table and count

    opens_a_cell = (s for s in SEPARATORS if any(f"{s}'" in s + line for line in top))
    dialects = _DIALECTS + [Dialect(separator, "'") for separator in opens_a_cell]
    dialect, sample = guess_dialect(dialects, lambda dialect: _sample(top, dialect), fit)
    # A doubled apostrophe inside a pair of them is a sure sign, even where the rows are even.
    if any(re.fullmatch("'.*''.*'", cell, re.DOTALL) for row in sample for cell in row):
        dialect = dialect._replace(quote="'")
        sample = _sample(top, dialect)
    header = headers.header_naming(sample, source.column)
    width = len(sample[header.position]) if header else headers.usual_width(sample)[0]
    line_end = "\r\n" if top and top[0].endswith("\r\n") else "\n"
    return Delimited(
        dialect, line_end, sample, _rows(chain(top, lines), dialect, source.name, width)
    )


def read_delimited(source: Input) -> Iterator[Record]:
    table, column = open_delimited(source), source.column
    if not any(map(filled, table.sample)):
        return
    if header := headers.header_naming(table.sample, column):
        rows = islice(table.rows, header.position, None)
        first: Row = next(rows)
    elif headers.column_number(column):
        width = headers.usual_width(table.sample)[0]
        title = next(n for n, row in enumerate(table.sample) if len(row) >= width)
        rows = islice(table.rows, title, None)
        first, column = headers.numbered_header(width, column, source.name), TEXT
    else:
        names = table.sample[headers.first_full_row(table.sample)]
        raise missing_column(source.name, column, filled(names))
    yield from headers.records_below(first, _as_wide_as(first, rows, column), column)


def _sample(lines: list[str], dialect: Dialect) -> list[list[str]]:
    rows: list[list[str]] = []
    shortened = [line if len(line) < _SAMPLED_CHARACTERS else "\n" for line in lines]
    width = headers.usual_width([line.split(dialect.separator) for line in shortened])[0]
    with suppress(EigennameError):
        rows.extend(cells for _, cells in _rows(shortened, dialect, "", width, retry=False))
    return rows or [[]]


def _rows(
    lines: Iterable[str], dialect: Dialect, name: str, width: int, *, retry: bool = True
) -> Iterator[tuple[str, list[str]]]:
    source, number = iter(lines), 1
    taken: list[str] = []
    given_back: list[str] = []

    def take() -> str | None:
        line = given_back.pop() if given_back else next(source, None)
        taken.append(line or "")
        return line

    while True:
        try:
            started_as = dialect
            for cells in dialect.reader(iter(take, None)):
                if taken[1:] and _are_whole_rows(taken, dialect, width):
                    raise csv.Error("a lone quotation mark")
                if retry and len(cells) > width and not taken[1:]:
                    # Apostrophes may quote only the few cells that need it, none of them sampled.
                    other = dialect._replace(quote="'").split(taken[0])
                    if len(other) == width:
                        cells, dialect = other, dialect._replace(quote="'")
                yield f"{name}:{number}", cells
                number += len(taken)
                taken.clear()
                if dialect != started_as:
                    break
            else:
                return
        except csv.Error as error:
            if dialect.separator not in _SELDOM_QUOTED:
                raise EigennameError(
                    f"{name}:{number}: a cell's quotation marks do not match, or it holds more "
                    f"than {LARGEST_TEXT:,} characters ({error})."
                ) from None
            given_back += filter(None, reversed(taken[1:]))
            yield f"{name}:{number}", taken[0].rstrip("\r\n").split(dialect.separator)
            number += 1
            taken.clear()


def _are_whole_rows(lines: list[str], dialect: Dialect, width: int) -> bool:
    """In a TSV, such lines are rows of their own, and the quotation marks around them are text."""
    counts = {line.count("\t") + 1 for line in lines if line.strip()}
    return dialect.separator == "\t" and width > 1 and counts == {width} and bool(lines[-1].strip())


def _as_wide_as(header: Row, rows: Iterable[tuple[str, list[str]]], column: str) -> Iterator[Row]:
    """Programs leave out empty cells at a row's end. Any other difference would shift the text."""
    width = len(header[1])
    needed = 1 + next(n for n, cell in enumerate(header[1]) if is_named(cell, column))
    for place, cells in rows:
        if filled(cells[width:]) or (len(cells) < needed and filled(cells)):
            raise EigennameError(
                f"{place}: expected {width} cells, found {len(cells)}. A cell that holds the "
                "separator or a line break must be in quotation marks."
            )
        yield place, cells[:width] + [""] * (width - len(cells))
