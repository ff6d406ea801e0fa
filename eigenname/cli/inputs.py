"""The inputs and the output that `tag`, `redact` and `restore` share."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.formats.inputs import STANDARD_INPUT, Source, find_sources
from eigenname.formats.table import INPUT_FORMATS
from eigenname.io.decoding import check_encoding


def add_inputs(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="or a folder; - is standard input")
    add("--text", help="a text, in the place of files")
    add("--input-format", choices=INPUT_FORMATS, help="'lines' makes each line a document")
    add("--encoding", help="such as cp1252 (default: recognised)")
    add("--output", type=Path, help="what to write instead of standard output")
    add("--overwrite", action="store_true", help="replace that file, if it exists")


def given_sources(options: Namespace, outputs: Sequence[Path]) -> list[Source]:
    if options.text is not None:
        if options.files:
            raise EigennameError("Give either --text or files.")
        return [Source(Path("--text"), "text", "utf-8", options.text)]
    if not options.files and sys.stdin.isatty():
        raise EigennameError('Give a text with --text "…", a file, or pipe some text in.')
    encoding = options.encoding and check_encoding(options.encoding)
    paths = options.files or [STANDARD_INPUT]
    sources = find_sources(paths, options.input_format, encoding, outputs)
    # `tag . > names.jsonl` would find its own output in the folder.
    with suppress(OSError):
        written = os.fstat(sys.stdout.fileno())
        return [s for s in sources if s.path in paths or not os.path.samestat(s.stat(), written)]
    return sources


def is_several(options: Namespace) -> bool:
    return bool(options.files[1:]) or any(path.is_dir() for path in options.files)
