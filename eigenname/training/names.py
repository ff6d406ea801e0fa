"""A model from a user's own lists of names."""

import logging
from collections.abc import Sequence
from pathlib import Path

from eigenname.architectures.interface import NameList
from eigenname.architectures.registry import ARCHITECTURES
from eigenname.core.errors import EigennameError
from eigenname.formats.name_lists import read_name_list
from eigenname.io.files import stem
from eigenname.store.saving import check_output, model_folder
from eigenname.text.words import split_words

log = logging.getLogger(__name__)


def model_from_lists(
    output: str | Path, lists: Sequence[Path], arch: str, *, overwrite: bool = False
) -> None:
    """A name with no label of its own has that of its file's name."""
    if not (from_names := ARCHITECTURES[arch].from_names):
        raise EigennameError("--names goes with --arch lexicon, and with no corpus.")
    check_output(Path(output), overwrite=overwrite)
    labels: NameList = {}
    for path in lists:
        for name, label in read_name_list(path):
            words = tuple(name[start:end] for start, end in split_words(name))
            label = label or stem(path)
            if words and labels.setdefault(words, label) != label:
                raise EigennameError(
                    f"{path}: {name!r} is listed as {labels[words]} and as {label}. Keep one."
                )
    if not labels:
        raise EigennameError("The lists hold no names.")
    _, save = from_names(labels)
    with model_folder(Path(output), overwrite=overwrite) as folder:
        save(folder)
    log.info("Saved %s, with %d names.", output, len(labels))
