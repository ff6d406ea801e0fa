"""brat's standoff format: a `.txt` file for each document, and an `.ann` file beside it."""

import re
from collections.abc import Iterable
from pathlib import Path

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.core.labels import one_word
from eigenname.core.overlaps import with_depths
from eigenname.formats.corpus import Corpus
from eigenname.formats.offsets import entity_at
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.atomic import open_for_text
from eigenname.io.files import files_below, read_lines, read_text

_ENTITY = re.compile(
    r"T\S*\s+(\S+) +(\d{1,9} +\d{1,9}(?:;\d{1,9} +\d{1,9})*)(?:\s(.*))?", re.DOTALL
)
# Relations, events, attributes, normalisations, notes and equivalences.
_OTHER = re.compile(r"([REAMN#]\d*|\*)\s|\s*$")
_WITHIN_A_LINE = re.compile(r"[^\r\n]+")


def annotation_files(folder: Path) -> list[Path]:
    """From its subfolders too."""
    return [path for path in files_below(folder) if path.suffix.lower() == ".ann"]


def read_brat(path: Path) -> Corpus:
    """`path` is a folder, or one `.ann` file."""
    return Corpus([_read(file) for file in (annotation_files(path) if path.is_dir() else [path])])


def _read(path: Path) -> Document:
    shouted = path.with_suffix(".TXT")
    text = read_text(shouted if shouted.exists() else path.with_suffix(".txt"))
    entities = []
    for number, line in enumerate(read_lines(path), start=1):
        if found := _ENTITY.fullmatch(line):
            label, pieces, quoted = found.groups()
            extents = map(str.split, pieces.split(";"))
            entities.append(entity_at(f"{path}:{number}", text, extents, label, quoted))
        elif not _OTHER.match(line):
            raise EigennameError(f"{path}:{number}: expected a line such as 'T1\tPER 0 3\tIda'.")
    return Document(text, with_depths(entities))


def write_brat(results: Iterable[Tagged], folder: Path, options: WriteOptions) -> None:
    for number, (document, _) in enumerate(results, start=1):
        with open_for_text(folder / f"{number:07}.txt") as file:
            file.write(document.text)
        with open_for_text(folder / f"{number:07}.ann") as file:
            for index, entity in enumerate(document.entities, start=1):
                pieces = [
                    piece
                    for fragment in entity.fragments
                    for piece in _WITHIN_A_LINE.finditer(document.text, *fragment)
                ]
                extent = ";".join(f"{piece.start()} {piece.end()}" for piece in pieces)
                quoted = " ".join(piece[0] for piece in pieces)
                file.write(f"T{index}\t{one_word(entity.label)} {extent}\t{quoted}\n")
