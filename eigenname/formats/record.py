"""What a reader of texts takes and gives, and what a writer is told."""

import base64
import datetime
import io
import logging
import math
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.formats.json_objects import to_json
from eigenname.io.decoding import decode_stream
from eigenname.io.files import LARGEST_TEXT, lines_of, too_large

log = logging.getLogger(__name__)

TEXT = "text"
PAGE_BREAK = "\f"


@dataclass(frozen=True)
class Input:
    stream: io.BufferedReader
    name: str
    column: str = TEXT
    encoding: str | None = None
    # The most characters in one document.
    limit: int = LARGEST_TEXT
    # In bytes, unpacked. A workbook's distinct texts are held in memory.
    workbook_limit: int = 2_000_000_000
    # Takes each message about content that was not read. These name the file, so a server must
    # not log them.
    warn: Callable[[str], None] = log.warning

    def pieces(self) -> Iterator[str]:
        return decode_stream(self.stream, self.name, self.encoding)

    def lines(self) -> Iterator[str]:
        return lines_of(self.pieces(), self.name)

    def seekable(self) -> io.BufferedReader:
        if not self.stream.seekable():
            raise EigennameError(f"{self.name} cannot be read from a pipe. Name its file.")
        return self.stream

    def zip_parts(self, largest: int) -> list[zipfile.ZipInfo]:
        """An Office file is a zip archive. One that would unpack to too much is refused."""
        parts = zipfile.ZipFile(self.seekable()).infolist()
        if sum(part.file_size for part in parts) > largest:
            raise too_large(f"{self.name}, unpacked,", largest)
        return parts


class Record(NamedTuple):
    """One text to tag."""

    text: str
    # The input's other fields, which are carried through.
    fields: dict[str, Any]
    # How many bytes of all inputs had been read with it.
    progress: int = 0
    # Whether each `PAGE_BREAK` in the text begins a page.
    has_pages: bool = False


Tagged = tuple[Document, dict[str, Any]]


@dataclass(frozen=True)
class WriteOptions:
    # The field that the texts were read from.
    column: str = TEXT
    # For counts: the field to split them by, and how many names to give for each of its values.
    by: str | None = None
    top: int | None = None
    # For a corpus: that its labels are gold, and the text that each of its sentences is from.
    is_gold: bool = False
    origins: Sequence[int] | None = None


def is_named(name: Any, column: str) -> bool:
    return isinstance(name, str | int) and str(name).strip().casefold() == column.strip().casefold()


def find_column(names: Iterable[str], column: str, place: str) -> str | None:
    """Letter case matters only where it tells two names apart."""
    alike = [name for name in names if is_named(name, column)]
    if column in alike:
        return column
    if alike[1:]:
        raise EigennameError(f"{place}: both {alike[0]!r} and {alike[1]!r} could be {column!r}.")
    return alike[0] if alike else None


def missing_column(place: str, column: str, names: Iterable[Any]) -> EigennameError:
    found = ", ".join(repr(str(name)[:40]) for name in list(names)[:20]) or "none"
    return EigennameError(
        f"{place}: there is no {column!r} among the fields ({found}). Name the text with --column, "
        "or if the table has no header, give its number from 1."
    )


def require_column(names: Collection[str], column: str, place: str) -> str:
    key = column if column in names else find_column(names, column, place)
    if key is None:
        raise missing_column(place, column, names)
    return key


def to_record(place: str, fields: dict[str, Any], column: str) -> Record:
    key = require_column(fields, column, place)
    # The result has a field of this name anyway.
    text = fields.pop(key) if is_named(key, TEXT) else fields[key]
    if not isinstance(text, str | None):
        raise EigennameError(f"{place}: the field {key!r} is not text.")
    return Record(text or "", fields)


def beside(result: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """An input field that has the name of a result is kept as `input_<name>`."""
    for name, value in fields.items():
        while name in result:
            name = f"input_{name}"
        result[name] = value
    return result


def json_line(document: Document, fields: dict[str, Any]) -> str:
    return to_json(beside(document.to_dict(), fields)) + "\n"


def plain_value(value: Any) -> Any:
    """A typed cell as JSON can hold it."""
    match value:
        case None | str() | int():
            return value
        case float():
            return value if math.isfinite(value) else None if math.isnan(value) else str(value)
        case dict():
            return {key: plain_value(part) for key, part in value.items()}
        case list() | tuple():
            return [plain_value(part) for part in value]
        case datetime.date() | datetime.time():
            return value.isoformat()
        case bytes():
            return base64.b64encode(value).decode()
    return str(value)
