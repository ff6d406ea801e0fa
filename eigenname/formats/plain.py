"""Plain text, whole or a line at a time, and JSON objects with a text in one field."""

from collections.abc import Iterable, Iterator
from typing import TextIO

from eigenname.formats.json_objects import read_objects
from eigenname.formats.record import Input, Record, Tagged, WriteOptions, json_line, to_record
from eigenname.io.files import joined


def read_whole(source: Input) -> Iterator[Record]:
    yield Record(joined(source.pieces(), source.name, source.limit), {})


def read_by_line(source: Input) -> Iterator[Record]:
    return (Record(line.rstrip("\r\n"), {}) for line in source.lines())


def read_jsonl(source: Input) -> Iterator[Record]:
    return (
        to_record(*found, source.column) for found in read_objects(source.pieces(), source.name)
    )


def write_jsonl(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    stream.writelines(json_line(*result) for result in results)
