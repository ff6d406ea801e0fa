"""Reads the rows of a Parquet file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.formats.headers import column_number
from eigenname.formats.record import Input, Record, plain_value, require_column, to_record
from eigenname.io.files import LARGEST_TEXT, distinct_names, too_large

_BATCH_ROWS = 256


def read_parquet(source: Input) -> Iterator[Record]:
    with opened_parquet(source) as file:
        names, column = file.schema_arrow.names, source.column
        if column not in names and 0 < column_number(column) <= len(names):
            column = distinct_names(names)[column_number(column) - 1]
        elif names.count(require_column(names, column, source.name)) > 1:
            raise EigennameError(f"{source.name}: two columns are called {column!r}. Rename one.")
        for number, row in enumerate(parquet_rows(file), start=1):
            record = to_record(place := f"{source.name}, row {number}", row, column)
            if len(record.text) > LARGEST_TEXT:
                raise too_large(f"{place}: the text", LARGEST_TEXT)
            yield Record(record.text, plain_value(record.fields))


@contextmanager
def opened_parquet(source: Input) -> Iterator[Any]:
    require_extra("parquet", f"Reading {source.name}")
    import pyarrow
    from pyarrow import parquet

    try:
        # Without these, a whole row group is read at once.
        yield parquet.ParquetFile(source.seekable(), pre_buffer=False, buffer_size=1 << 20)
    except (pyarrow.ArrowException, ValueError) as error:
        raise EigennameError(f"Cannot read {source.name} as Parquet: {error}") from error


def parquet_rows(file: Any) -> Iterator[dict[str, Any]]:
    names = distinct_names(file.schema_arrow.names)
    for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
        yield from batch.rename_columns(names).to_pylist()
