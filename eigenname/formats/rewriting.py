"""What the formats share that can write a file again with its cells changed.

A change takes rows of cells, and gives each row's new texts, lazily and in order.
"""

import codecs
import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, Any, NamedTuple, TypeVar

from eigenname.core.errors import EigennameError
from eigenname.core.pairing import paired
from eigenname.formats.record import Input, plain_value


class Cell(NamedTuple):
    text: str
    # The name of its field, or the cells at its column's top, one of which may be the name.
    headings: Sequence[str] = ()


Change = Callable[[Iterable[list[Cell]]], Iterator[list[str]]]
# Takes the columns to change. None stands for all.
Rewrite = Callable[[Input, IO[bytes], Change, Sequence[str] | None], None]
_Item = TypeVar("_Item")


def text_writer(target: IO[bytes]) -> Any:
    return codecs.getwriter("utf-8")(target, "backslashreplace")


def rewrite_lines(source: Input, target: IO[bytes], change: Change, _: object) -> None:
    stream = text_writer(target)
    for [text] in change([Cell(line)] for line in source.lines()):
        stream.write(text)


def changed(
    items: Iterable[_Item], cells_of: Callable[[_Item], list[Cell]], change: Change
) -> Iterator[tuple[_Item, Iterator[str]]]:
    pairs = paired(items, lambda given: change(map(cells_of, given)))
    return ((item, iter(texts)) for item, texts in pairs)


def cell_text(cell: Any) -> str:
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        cell = cell.date()
    return cell.decode(errors="replace") if isinstance(cell, bytes) else str(plain_value(cell))


def kept_type(cell: Any, text: str) -> Any:
    return cell if text == cell_text(cell) else text


def no_such_column(name: str) -> EigennameError:
    # What stands in the first row may be personal, so this does not quote it.
    return EigennameError(f"{name} lacks a column that --column names.")


def report_left(source: Input, columns: list[str]) -> None:
    if columns:
        source.warn(f"{source.name}: these columns are left as they were: {', '.join(columns)}.")
