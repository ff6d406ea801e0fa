"""Reads a corpus, in the format that its name or its first lines show."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.formats import brat, cadec, columns, hugging_face, universal, webanno, wikiner
from eigenname.formats.corpus import Corpus
from eigenname.formats.table import CORPUS_FORMATS, FORMATS, corpus_format_by_ending
from eigenname.io.decoding import decode_stream
from eigenname.io.files import ending, reading, split_lines, unpacked

# Many formats are saved under these.
_VAGUE_ENDINGS = (".tsv", ".conll", ".iob2")
_BY_CONTENT = {
    "webanno": webanno.is_webanno,
    "conllu": universal.is_conllu,
    "iob2": universal.is_iob2,
    "wikiner": wikiner.is_wikiner,
    "cadec": cadec.is_cadec,
}


def folder_format(folder: Path) -> str | None:
    """For a folder that is one corpus. Subfolders with a split's name are for `has_splits`."""
    if hugging_face.is_saved_dataset(folder):
        return "dataset"
    return "brat" if brat.annotation_files(folder) else None


def recognise(path: Path) -> str:
    if path.is_dir():
        if name := folder_format(path):
            return name
        raise EigennameError(f"{path} holds neither brat's .ann files nor a saved data set.")
    if ending(path) not in _VAGUE_ENDINGS and (name := corpus_format_by_ending(ending(path))):
        return name
    with reading(path), path.open("rb") as file:
        start = next(decode_stream(unpacked(path, file), str(path)), "")
    lines = [line[:1000] for line in islice(split_lines(start), 3000)]
    if re.match(r'\s*\[?\s*{\s*"[^"\t]*"\s*:', "".join(lines)):
        return "jsonl"
    return next((name for name, fits in _BY_CONTENT.items() if fits(lines)), "conll")


def read_corpus(
    path: Path, data_format: str | None = None, *, as_predictions: bool = False
) -> Corpus:
    """`as_predictions` takes the predicted columns of a file that also has gold ones."""
    known = FORMATS.get(data_format or recognise(path))
    if not (read := known and known.read_corpus):
        raise EigennameError(f"The format of a corpus is one of {', '.join(CORPUS_FORMATS)}.")
    if read is columns.read_columns:
        read = partial(columns.read_columns, as_predictions=as_predictions)
    with _without_cycle_search():
        corpus = read(path)
    if not corpus.documents:
        raise EigennameError(f"{path} holds no labelled documents.")
    return corpus


@contextmanager
def _without_cycle_search() -> Iterator[None]:
    """Reading makes millions of objects and no cycle. Looking for one takes half of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
