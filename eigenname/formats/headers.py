"""Finds the header of a table, and makes records of the rows below it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from eigenname.core.errors import EigennameError
from eigenname.formats.record import Record, find_column, is_named, to_record
from eigenname.io.files import distinct_names

# The header is looked for in this many rows. What stands above it is a title.
TOP_ROWS = 50
_COLUMN_NAME = re.compile(r"[^\W\d][\w.-]*( [\w.-]+)?")

# A row's place, and its cells.
Row = tuple[str, Sequence[Any]]
Rows = Sequence[Sequence[Any]]


class Header(NamedTuple):
    """Of two that could be the header, the one that compares higher is."""

    heads_a_table: bool
    rows_as_wide: int
    position: int

    @property
    def fit(self) -> tuple[bool, int]:
        return self[:2]


def filled(cells: Sequence[Any]) -> list[Any]:
    return [cell for cell in cells if cell is not None and str(cell).strip()]


def find_header(rows: Rows, is_heading: Callable[[Sequence[Any]], bool]) -> Header | None:
    """A title or a text may look like a heading too, but fits the rows below it less well."""
    found: list[Header] = []
    for position, cells in enumerate(rows):
        if is_heading(cells) and not _lies_below_a_header(rows, position):
            widths = [len(row) for row in rows[position:] if filled(row)]
            as_wide = widths.count(len(cells))
            enough = max(len(widths), 3 if found else 0)
            found.append(
                Header(len(filled(cells)) > 1 and 2 * as_wide >= enough, as_wide, position)
            )
    return max(found, key=lambda header: header.fit, default=None)


def _lies_below_a_header(rows: Rows, position: int) -> bool:
    """Whether the rows directly above are as wide, and begin with the names of columns."""
    width, top = len(rows[position]), position
    while top and len(rows[top - 1]) == width and len(filled(rows[top - 1])) > 1:
        top -= 1
    return position - top > 1 or (
        top < position and all(_COLUMN_NAME.fullmatch(str(cell)) for cell in filled(rows[top]))
    )


def header_naming(rows: Rows, column: str) -> Header | None:
    """The header that has `column`. A number heads a column only where that holds text."""
    header = find_header(rows, lambda cells: any(is_named(cell, column) for cell in cells))
    if header and column_number(column):
        first, *below = rows[header.position :]
        index = next(n for n, cell in enumerate(first) if is_named(cell, column))
        if all(str(cell).strip().isdigit() for row in below for cell in filled(row[index:][:1])):
            return None
    return header


def first_full_row(rows: Rows) -> int:
    """Where the table starts, if no column's name is known: below a title, which has few cells."""
    counts = [len(filled(row)) for row in rows]
    return next((n for n, count in enumerate(counts) if 2 * count > max(counts)), 0)


def usual_width(rows: Rows) -> tuple[int, int]:
    """The most frequent number of cells, and how many rows have it."""
    widths = Counter(len(row) for row in rows if filled(row))
    return max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))


def column_number(column: str) -> int:
    """0 unless `column` is a number from 1."""
    return int(column) if column.strip().isdecimal() and len(column) < 6 else 0


def headings(cells: Sequence[Any]) -> list[str]:
    return ["" if cell is None else str(cell).strip() for cell in cells]


def records_below(header: Row, rows: Iterable[Row], column: str) -> Iterator[Record]:
    """A row that is wholly empty is no record. One with only an empty text is."""
    given = headings(header[1])
    key = find_column(given, column, header[0]) or column
    if given.count(key) > 1:
        raise EigennameError(f"{header[0]}: two columns are called {key!r}. Rename one.")
    names = distinct_names(given)
    for place, cells in rows:
        if not filled(cells):
            continue
        if len(cells) > len(given):
            given += [""] * (len(cells) - len(given))
            names = distinct_names(given)
        padded = [*cells, *[None] * (len(given) - len(cells))]
        fields = {
            name: cell
            for heading, name, cell in zip(given, names, padded, strict=True)
            if heading or filled([cell])
        }
        # A spreadsheet takes "2014" for a number.
        if not isinstance(fields.get(key), str | None):
            fields[key] = str(fields[key])
        yield to_record(place, fields, key)


def numbered_header(width: int, column: str, place: str) -> Row:
    """For a table that has none. The text's column is called `text`."""
    if (number := column_number(column)) > width:
        raise EigennameError(f"{place}: there is no column {number}. The table has {width}.")
    return place, ["text" if n == number else f"column_{n}" for n in range(1, width + 1)]
