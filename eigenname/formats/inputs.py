"""The files that `tag` and `redact` read, and the format of each."""

import io
import logging
import os
import re
import sys
import zipfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.formats.record import TEXT, Input, Record, beside
from eigenname.formats.table import FORMATS, format_by_ending
from eigenname.io.decoding import in_memory
from eigenname.io.files import LARGEST_TEXT, ending, files_below, reading, unpacked

log = logging.getLogger(__name__)

STANDARD_INPUT = Path("-")
# Formats whose source would be tagged as nonsense, and what to save them as.
_UNREAD = {
    **dict.fromkeys((".doc", ".rtf", ".odt", ".pages"), ".docx or .pdf"),
    **dict.fromkeys((".xls", ".ods", ".numbers"), ".xlsx or .csv"),
    **dict.fromkeys((".ppt", ".pptx", ".odp", ".epub"), ".pdf"),
    ".msg": ".eml",
    ".xml": ".txt or .html",
}
# How files begin whose name may say nothing, or something else.
_SIGNATURES = {b"%PDF-": ".pdf", b"{\\rtf": ".rtf", b"\xd0\xcf\x11\xe0": ".doc", b"<?xml": ".xml"}
_OUR_START = re.compile(
    rb"^\xef\xbb\xbf(document.text.label.start.end.score|.*name;label;mentions;documents;forms)"
    rb"|<title>Entities</title>"
)


class Source(NamedTuple):
    path: Path
    # None where only the content can tell. It is then text, or with a column, a table.
    input_format: str | None
    encoding: str | None = None
    # A text that was given as it is, and lies in no file.
    text: str | None = None
    # The directory that was given as input, if the file was found below one.
    directory: Path | None = None

    @property
    def name(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else str(self.path)

    def stat(self) -> os.stat_result:
        return os.fstat(sys.stdin.fileno()) if self.path == STANDARD_INPUT else self.path.stat()

    def is_regular_file(self) -> bool:
        """Return whether the source can be read a second time."""
        return self.text is None and self.path != STANDARD_INPUT and self.path.is_file()


def format_of(path: Path) -> str | None:
    """By the file's name. None for plain text too, since Excel saves a table as .txt."""
    if (suffix := ending(path)) in _UNREAD:
        raise _unread(str(path), suffix)
    name = format_by_ending(suffix)
    return None if name == "text" else name


def _unread(name: str, suffix: str) -> EigennameError:
    return EigennameError(
        f"{name}: the format {suffix} is not read. Save it as {_UNREAD[suffix]}, or tag its "
        "source with --input-format text."
    )


def find_sources(
    paths: Sequence[Path],
    input_format: str | None = None,
    encoding: str | None = None,
    outputs: Collection[Path] = (),
) -> list[Source]:
    """A folder gives its files of a known ending, sorted by name, but never one of `outputs`."""
    sources = []
    for path in paths:
        if path != STANDARD_INPUT and not path.exists():
            raise EigennameError(f"Cannot read {path}: No such file or directory.")
        if path != STANDARD_INPUT and path.is_dir():
            files = _files_in(path, outputs)
            sources += [
                Source(f, input_format or format_of(f) or "text", encoding, directory=path)
                for f in files
            ]
        else:
            sources.append(Source(path, input_format or format_of(path), encoding))
    if any(source.input_format == "parquet" for source in sources):
        require_extra("parquet", "Reading Parquet")
    return sources


def _files_in(folder: Path, outputs: Collection[Path]) -> list[Path]:
    known: list[Path] = []
    others: list[Path] = []
    for path in files_below(folder, outputs):
        if not format_by_ending(ending(path)):
            others.append(path)
        elif _is_a_result(path):
            log.info("Left out %s, which `eigenname tag` wrote.", path)
        else:
            known.append(path)
    if not known:
        endings = ", ".join(suffix for each in FORMATS.values() for suffix in each.endings)
        raise EigennameError(f"{folder} holds no file that ends in {endings}.")
    for path in (path for path in others if ending(path) in _UNREAD):
        log.warning("Left out %s", _unread(str(path), ending(path)))
    if others:
        log.info("Left out %d files of other kinds, such as %s.", len(others), min(others))
    return known


def _is_a_result(path: Path) -> bool:
    """Whether an earlier run over a folder wrote this. Naming such a file still reads it."""
    if (known := format_by_ending(path.suffix.lower())) not in (
        "jsonl",
        "csv",
        "tsv",
        "html",
        "xlsx",
    ):
        return False
    with reading(path), path.open("rb") as file:
        if known == "xlsx":
            return zipfile.is_zipfile(file) and _has_our_sheets(zipfile.ZipFile(file))
        start = file.readline(LARGEST_TEXT) if known == "jsonl" else file.read(300)
    if known == "jsonl":
        return (
            start.startswith(b'{"text": ')
            and b'"entities": [' in start
            and b'], "file": "' in start
        )
    return bool(_OUR_START.search(start))


def _has_our_sheets(workbook: zipfile.ZipFile) -> bool:
    if "xl/workbook.xml" not in workbook.namelist():
        return False
    with workbook.open("xl/workbook.xml") as part:
        sheets = part.read(10_000)
    return b'name="Mentions"' in sheets and b'name="Counts"' in sheets


@contextmanager
def opened(source: Source, column: str | None) -> Iterator[tuple[str, Input, io.BufferedReader]]:
    """The format's name, the input for its reader, and the file, which shows the progress."""
    with reading(source.name), _open(source) as file:
        stream = unpacked(source.path, file)
        name = source.input_format or format_by_content(stream, source.name, column)
        yield name, Input(stream, source.name, column or TEXT, source.encoding), file


def _open(source: Source) -> io.BufferedReader:
    if source.text is not None:
        return in_memory(source.text.encode(errors="replace"))
    if source.path == STANDARD_INPUT:
        # Python's own buffer for it must not be in a thread's hands when the program ends.
        return io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    return source.path.open("rb")


def format_by_content(stream: io.BufferedReader, name: str, column: str | None) -> str:
    start = stream.peek(8).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    for signature, suffix in _SIGNATURES.items():
        if start.startswith(signature):
            if suffix in _UNREAD:
                raise _unread(name, suffix)
            return format_by_ending(suffix) or "text"
    if not column:
        return "text"
    return "jsonl" if start[:1] in b"{[" else "csv"


def read_records(
    sources: Sequence[Source], column: str | None = None, *, with_file: bool = False
) -> Iterator[Record]:
    """`with_file` adds the field `file`, which says where a record is from."""
    before = 0
    for source in sources:
        with opened(source, column) as (name, given, file):
            size = source.stat().st_size if source.text is None and file.seekable() else 0
            read = FORMATS[name].read_texts
            for text, fields, _, has_pages in read(given) if read else ():
                fields = beside({"file": source.name}, fields) if with_file else fields
                yield Record(text, fields, before + (size and file.tell()), has_pages)
        before += size
