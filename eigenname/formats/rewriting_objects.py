"""Writes JSON objects or Parquet rows again, with every text in them changed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, Any

from eigenname.formats.json_objects import read_objects, write_lines, write_list
from eigenname.formats.parquet import opened_parquet, parquet_rows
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
from eigenname.io.files import distinct_names


def rewrite_json(
    source: Input, target: IO[bytes], change: Change, columns: Sequence[str] | None
) -> None:
    is_list = source.stream.peek(1).lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"["
    objects = (fields for _, fields in read_objects(source.pieces(), source.name))
    rewritten = _changed_objects(objects, change, columns, source, with_keys=True)
    (write_list if is_list else write_lines)(rewritten, text_writer(target))


def rewrite_parquet(
    source: Input, target: IO[bytes], change: Change, columns: Sequence[str] | None
) -> None:
    """A column in which a number or a date was replaced becomes one of text."""
    with opened_parquet(source) as file:
        import pyarrow
        from pyarrow import parquet

        rows = list(_changed_objects(parquet_rows(file), change, columns, source))
        arrays = []
        for index, field in enumerate(file.schema_arrow):
            values = [list(row.values())[index] for row in rows]
            try:
                arrays.append(pyarrow.array(values, field.type))
            except (pyarrow.ArrowException, TypeError, ValueError):
                arrays.append(pyarrow.array([v if v is None else cell_text(v) for v in values]))
        parquet.write_table(pyarrow.table(arrays, names=file.schema_arrow.names), target)


def _changed_objects(
    objects: Iterable[dict[str, Any]],
    change: Change,
    columns: Sequence[str] | None,
    source: Input,
    *,
    with_keys: bool = False,
) -> Iterator[dict[str, Any]]:
    left: dict[str, None] = {}

    def walk(fields: dict[str, Any], visit: Callable[[Cell], str]) -> dict[str, Any]:
        if not columns:
            return dict(_walk(fields, "", visit, with_keys))
        wanted = [key for key in fields if any(is_named(key, column) for column in columns)]
        if not wanted:
            raise no_such_column(source.name)
        left.update(dict.fromkeys(key for key in fields if key not in wanted))
        return fields | {key: _walk(fields[key], key, visit, with_keys) for key in wanted}

    def cells_of(fields: dict[str, Any]) -> list[Cell]:
        cells: list[Cell] = []
        walk(fields, lambda cell: cells.append(cell) or cell.text)  # type: ignore[func-returns-value]
        return cells

    for fields, texts in changed(objects, cells_of, change):
        yield walk(fields, lambda _: next(texts))  # noqa: B023
    report_left(source, list(left))


def _walk(value: Any, heading: str, visit: Callable[[Cell], str], with_keys: bool) -> Any:
    """`value` with every text in it visited, however deep it lies."""
    if isinstance(value, dict):
        keys = [visit(Cell(key)) if with_keys and _may_be_data(key) else key for key in value]
        parts = (_walk(part, str(key), visit, with_keys) for key, part in value.items())
        return dict(zip(distinct_names(keys) if keys != list(value) else keys, parts, strict=True))
    if isinstance(value, list | tuple):
        return type(value)(_walk(part, heading, visit, with_keys) for part in value)
    if value is None or isinstance(value, bool):
        return value
    return kept_type(value, visit(Cell(cell_text(value), [heading])))


def _may_be_data(key: str) -> bool:
    """A key such as `created_at` is a programmer's. Others may be a name or an address."""
    return not re.fullmatch(r"[a-z_][a-zA-Z_]*\d?", key)
