"""Writes CSV and TSV as a German Excel opens them."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from eigenname.formats.counts import NameCounts
from eigenname.formats.json_objects import to_json
from eigenname.formats.mentions import MentionRows
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.anonymous_files import open_temporary_file

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"-[\d.,]+")


def write_csv(
    results: Iterable[Tagged], stream: TextIO, options: WriteOptions, separator: str = ";"
) -> None:
    with open_temporary_file() as spool:
        mentions = MentionRows(options.column, spool)
        try:
            mentions.add(results)
        # The rows before a bad record come out too.
        finally:
            _write_rows(mentions.columns, mentions, stream, separator)


def write_counts(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    counts = NameCounts.of(results, options.by)
    _write_rows(counts.columns, counts.rows(options.top), stream, ";")


def _write_rows(
    columns: list[str], rows: Iterable[Sequence[Any]], stream: TextIO, separator: str
) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
    stream.write("\ufeff")
    writer = csv.writer(stream, delimiter=separator)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row, columns) for row in rows)


def _cell(value: Any, column: str = "") -> str:
    if isinstance(value, float):
        return (f"{value:.4f}" if column == "score" else repr(value)).replace(".", ",")
    cell = "" if value is None else value if isinstance(value, str) else to_json(value)
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
