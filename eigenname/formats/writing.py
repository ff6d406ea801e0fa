"""Writes documents in any format of the table, and says what that format could not hold."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from eigenname.core.errors import EigennameError
from eigenname.core.overlaps import ANYTHING, FLAT, Capacity, describe, fitting, misfits
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.formats.table import FORMATS
from eigenname.io.anonymous_files import open_atomic_file, open_atomic_text_file
from eigenname.io.atomic import atomic_folder
from eigenname.io.output import translate_write_errors

log = logging.getLogger(__name__)


def write(results: Iterable[Tagged], name: str, stream: TextIO, options: WriteOptions) -> None:
    if not (writer := FORMATS[name].write):
        raise EigennameError(f"{name} is not text. Name what to write with --output.")
    writer(_fitted(results, FORMATS[name].holds), stream, options)


def save(results: Iterable[Tagged], name: str, output: Path, options: WriteOptions) -> None:
    """`output` appears once it is complete."""
    known = FORMATS[name]
    if not known.save:
        with open_atomic_text_file(output) as stream:
            write(results, name, stream, options)
        return
    destination = (
        atomic_folder(output, replace=False) if known.is_folder else open_atomic_file(output)
    )
    with translate_write_errors(output), destination as target:
        known.save(_fitted(results, known.holds), target, options)


def _fitted(results: Iterable[Tagged], capacity: Capacity) -> Iterator[Tagged]:
    if capacity == ANYTHING:
        yield from results
        return
    lost: Counter[str] = Counter()
    for document, fields in results:
        lost += misfits(document.entities, capacity)
        yield replace(document, entities=fitting(document.entities, capacity)), fields
    if lost:
        keeps = "germeval" if set(lost) == {"nested"} and capacity is FLAT else "brat"
        log.warning("This format cannot hold %s. jsonl and %s do.", describe(lost), keeps)
