"""Writes a CSV file or a workbook again, with its cells changed."""

import codecs
import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat, zip_longest
from typing import IO, Any

from eigenname.formats import headers
from eigenname.formats.delimited import open_delimited
from eigenname.formats.dialects import NO_SEPARATOR
from eigenname.formats.record import Input, is_named
from eigenname.formats.rewriting import (
    Cell,
    Change,
    cell_text,
    changed,
    kept_type,
    no_such_column,
    report_left,
    text_writer,
)
from eigenname.formats.workbook import open_sheets
from eigenname.formats.workbook_writer import new_workbook, write_rows


def rewrite_delimited(
    source: Input, target: IO[bytes], change: Change, columns: Sequence[str] | None
) -> None:
    has_mark = source.stream.peek(3).startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE))
    table = open_delimited(source)
    rows = _changed_table(table.sample, table.rows, change, columns, source)
    stream, (separator, quote) = text_writer(target), table.dialect
    # Semicolons are a German Excel's, which reads UTF-8 only after this mark.
    stream.write("\ufeff" if has_mark or separator == ";" else "")
    delimiter = "," if separator == NO_SEPARATOR else separator
    csv.writer(
        stream, delimiter=delimiter, quotechar=quote, lineterminator=table.line_end
    ).writerows(rows)


def rewrite_workbook(
    source: Input, target: IO[bytes], change: Change, columns: Sequence[str] | None
) -> None:
    """Only values are carried over: no formula, comment, picture or property."""
    sheets = open_sheets(source)
    having = [s for s in sheets if columns and _chosen(s.sample, columns) is not None]
    if columns and not having:
        raise no_such_column(source.name)
    titles = [title for [title] in change([Cell(sheet.title)] for sheet in sheets)]
    with new_workbook(target, in_memory=True) as workbook:
        for number, (sheet, title) in enumerate(zip(sheets, titles, strict=True), start=1):
            # A sheet's title cannot hold the brackets of a placeholder.
            written = workbook.add_worksheet(title if title == sheet.title else f"Sheet {number}.")
            wanted = columns if sheet in having else None
            write_rows(written, _changed_table(sheet.sample, sheet.rows, change, wanted, source))


def _changed_table(
    sample: headers.Rows,
    rows: Iterable[headers.Row],
    change: Change,
    columns: Sequence[str] | None,
    source: Input,
) -> Iterator[list[Any]]:
    top = headers.first_full_row(sample)
    chosen = _chosen(sample, columns) if columns else None
    if columns and chosen is None:
        raise no_such_column(source.name)
    top, indices = chosen or (top, None)
    names = headers.headings(sample[top]) if sample else []
    if indices:
        # Where there is no header, the first row holds values, which no message may quote.
        shown = names if columns and headers.header_naming(sample, columns[0]) else []
        left = (n for n in range(len(names)) if n not in indices)
        report_left(source, [(shown and shown[n]) or str(n + 1) for n in left])

    def is_wanted(index: int, cell: Any) -> bool:
        return cell is not None and (indices is None or index in indices)

    # A title may have several cells, and a header an empty one, so each of these rows may be it.
    counts = [len(headers.filled(row)) for row in sample]
    top_rows = sample[: counts.index(max(counts)) + 1] if sample else []
    tops = [headers.headings(column) for column in zip_longest(*top_rows)]

    def cells_of(numbered: tuple[int, headers.Row]) -> list[Cell]:
        number, (_, cells) = numbered
        pairs = enumerate(zip(cells, chain(tops, repeat([])), strict=False))
        return [
            Cell(cell_text(cell), above[:number])
            for n, (cell, above) in pairs
            if is_wanted(n, cell)
        ]

    return (
        [
            kept_type(cell, next(texts)) if is_wanted(n, cell) else cell
            for n, cell in enumerate(cells)
        ]
        for (_, (_, cells)), texts in changed(enumerate(rows), cells_of, change)
    )


def _chosen(sample: headers.Rows, columns: Sequence[str]) -> tuple[int, set[int]] | None:
    """The header's position, and where the columns lie. None if one of them is missing."""
    header = headers.header_naming(sample, columns[0])
    top = header.position if header else headers.first_full_row(sample)
    cells, indices = sample[top] if sample else [], set()
    for column in columns:
        named = [n for n, cell in enumerate(cells) if header and is_named(cell, column)]
        if not named and not 0 < headers.column_number(column) <= len(cells):
            return None
        indices.update(named or [headers.column_number(column) - 1])
    return top, indices
