"""Takes each input through a change of its cells, into standard output, a file or a folder."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO

from eigenname.core.errors import EigennameError
from eigenname.formats.inputs import Source, opened
from eigenname.formats.rewriting import Cell, Change, text_writer
from eigenname.formats.table import FORMATS, format_by_ending
from eigenname.io.anonymous_files import open_atomic_file, open_spooled_directory
from eigenname.io.atomic import check_file_output, check_vacant
from eigenname.io.files import ending
from eigenname.io.output import open_standard_output

_BINARY = ("xlsx", "parquet")


def result_ending(source: Source) -> str:
    """A table stays that kind of table. Any other document becomes plain text."""
    known = FORMATS[source.input_format or "text"]
    if not (known.rewrite and known.endings):
        return ".txt"
    is_usual = ending(source.path) in known.endings and source.input_format not in _BINARY
    return ending(source.path) if is_usual else known.endings[0]


def check_target(
    sources: Sequence[Source], output: Path | None, *, as_directory: bool, overwrite: bool
) -> None:
    endings = {result_ending(source) for source in sources}
    if output is None:
        if endings - {".txt"} and (sources[1:] or format_by_ending(min(endings)) in _BINARY):
            raise EigennameError("Tables come out as files. Name where with --output.")
    elif as_directory:
        check_vacant(output)
    else:
        check_file_output(output, (source.path for source in sources), overwrite=overwrite)
        [own] = endings or [".txt"]
        promised = format_by_ending(output.suffix.lower())
        if promised not in (None, "text", format_by_ending(own)) or output.suffix == ".gz":
            raise EigennameError(f"The result is a {own} file. Give --output that ending.")


def has_rows(source: Source, columns: Sequence[str] | None) -> bool:
    """Return whether `source` is read as several rows or mails, and not as one document."""
    if source.input_format is None:
        return bool(columns)
    return bool(FORMATS[source.input_format].rewrite) or source.input_format == "mbox"


def rewrite_all(
    sources: Sequence[Source],
    output: Path | None,
    change: Callable[[Source], Change],
    *,
    columns: Sequence[str] | None = None,
    relative_paths: Sequence[Path] | None = None,
    private: bool = False,
    before_output: Callable[[], None] = lambda: None,
) -> None:
    """Write `sources` to `output`, which is a directory if each has one of `relative_paths`.

    With `private`, only the owner can read the output.
    """
    if output and relative_paths is not None:
        with open_spooled_directory(output, private=private) as spool:
            for source, path in zip(sources, relative_paths, strict=True):
                _rewrite(source, spool.start_file(path), change(source), columns)
            before_output()
        return
    with (
        open_atomic_file(output, private=private) if output else nullcontext(open_standard_output())
    ) as target:
        for number, source in enumerate(sources):
            target.write(b"\n" if number else b"")
            _rewrite(source, target, change(source), columns)
        before_output()


def scan_source(source: Source, change: Change, columns: Sequence[str] | None) -> None:
    """Pass the rows of `source` to `change` as `rewrite_all` does, with no output or warning."""
    with Path(os.devnull).open("wb") as target:
        _rewrite(source, target, change, columns, quiet=True)


def _rewrite(
    source: Source,
    target: IO[bytes],
    change: Change,
    columns: Sequence[str] | None,
    *,
    quiet: bool = False,
) -> None:
    with opened(source, columns[0] if columns else None) as (name, given, _):
        if quiet:
            given = replace(given, warn=lambda message: None)
        known = FORMATS[name]
        if known.rewrite:
            known.rewrite(given, target, change, columns)
            return
        records = known.read_texts(given) if known.read_texts else ()
        for number, [text] in enumerate(change([Cell(record.text)] for record in records)):
            text_writer(target).write(f"\n{text}" if number else text)
