"""Reads a list of names: one a line, or a table with the columns `name` and, if wanted, `label`."""

from collections.abc import Iterator
from pathlib import Path

from eigenname.formats.inputs import Source, format_of, read_records
from eigenname.formats.record import find_column
from eigenname.io.files import read_lines


def read_name_list(path: Path) -> Iterator[tuple[str, str]]:
    """Each name, and its label or else an empty string. In a plain list a tab parts the two."""
    if (table_format := format_of(path)) is None:
        pairs = (line.partition("\t")[::2] for line in read_lines(path))
    else:
        pairs = (
            (text, str(fields.get(find_column(fields, "label", str(path)) or "label") or ""))
            for text, fields, *_ in read_records([Source(path, table_format)], "name")
        )
    return ((name.strip(), label.strip()) for name, label in pairs if name.strip())
