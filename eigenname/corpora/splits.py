"""Finds a corpus's train, dev and test files, and makes the splits that it lacks."""

import random
import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.core.labels import labels_of
from eigenname.corpora import hub_datasets
from eigenname.corpora.download import download_germeval
from eigenname.corpora.reading import folder_format, read_corpus
from eigenname.formats.corpus import Corpus

GERMEVAL = "germeval"
SEED = 42
HELD_OUT = 0.1
# The name of a corpus's only part, before it is split.
WHOLE = "all"
# A split's name is a word of its own: `test_1`, `NERTest` and `testset`, but not `latest`.
_SPLIT_NAMES = {
    split: re.compile(
        rf"(?:(?<![a-zA-Z])|(?=[A-Z][a-z]))(?i:{names})(?=(?i:set|data|daten)?(?![a-z]))"
    )
    for split, names in {
        "train": "train(?:ings?)?",
        "dev": "dev(?:el(?:opment)?)?|val(?:id(?:ation)?)?|testa",
        "test": "testb|test(?:ing)?",
    }.items()
}
GERMEVAL_SENTENCES = {"train": 24_000, "dev": 2_200, "test": 5_100}
SPLITS = tuple(_SPLIT_NAMES)


def locate(data: str | Path) -> Path:
    """A file or a folder. `germeval` and `hf:user/repo` are downloaded."""
    path = Path(data).expanduser()
    if path.exists():
        return path
    if data == GERMEVAL:
        return download_germeval()
    if str(data).startswith(hub_datasets.PREFIX):
        return hub_datasets.download_dataset(str(data).removeprefix(hub_datasets.PREFIX))
    raise EigennameError(f"Cannot read {data}: No such file or directory.")


def corpus_name(corpus: Corpus, split: str) -> str:
    """`germeval` for that corpus's whole split, in any revision and any format. Else `custom`."""
    has_its_size = len(corpus.documents) == GERMEVAL_SENTENCES[split]
    has_its_labels = {"PER", "LOCderiv", "ORGpart", "OTH"} <= labels_of(corpus.documents)
    return GERMEVAL if has_its_size and has_its_labels else "custom"


def has_splits(data: Path) -> bool:
    """Whether `data` is a folder of splits, and not one corpus in brat's or a data set's files."""
    if not data.is_dir():
        return False
    subfolders = (path.name for path in data.iterdir() if path.is_dir())
    if any(form.search(name) for name in subfolders for form in _SPLIT_NAMES.values()):
        return not any(data.glob("*.[aA][nN][nN]"))
    return not folder_format(data)


def find_split(folder: Path, split: str) -> Path | None:
    def named(split: str) -> list[Path]:
        paths = (path for path in sorted(folder.iterdir()) if path.name[0] not in ".~")
        corpora = (path for path in paths if not has_splits(path))
        return [path for path in corpora if _SPLIT_NAMES[split].search(path.name)]

    found = named(split)
    if found[1:]:
        # Among several, the one meant is named like the other splits' files.
        others = [other for other in _SPLIT_NAMES if other != split]
        forms = {_SPLIT_NAMES[o].sub("", path.name) for o in others for path in named(o)}
        alike = [path for path in found if _SPLIT_NAMES[split].sub("", path.name) in forms]
        if len(alike) != 1:
            names = ", ".join(path.name for path in found)
            raise EigennameError(f"{folder} has several {split} files: {names}. Keep one there.")
        return alike[0]
    return found[0] if found else None


def split_file(data: Path, split: str) -> Path:
    """`data` itself, or that split's file in it."""
    path = find_split(data, split) if has_splits(data) else data
    if path is None:
        raise EigennameError(f"{data} has no file with {split!r} in its name.")
    return path


def read_splits(data: Path, data_format: str | None = None) -> dict[str, Corpus]:
    """The splits that `data` has, or else all of it as `WHOLE`."""
    if not has_splits(data):
        return {WHOLE: read_corpus(data, data_format)}
    paths = {split: path for split in SPLITS if (path := find_split(data, split))}
    if not paths:
        raise EigennameError(f"{data} has no file with 'train', 'dev' or 'test' in its name.")
    return {split: read_corpus(path, data_format) for split, path in paths.items()}


def split_corpus(
    corpus: Corpus, seed: int, held_out: Sequence[str] = ("dev", "test")
) -> dict[str, Corpus]:
    """A tenth for each of `held_out`. A document's sentences, and its copies, stay together."""
    documents = _shuffled_documents(corpus, seed)
    if len(documents) <= len(held_out):
        raise EigennameError(
            f"It takes {len(held_out) + 1} different documents to hold out "
            f"{' and '.join(held_out)}, and this corpus has {len(documents)}."
        )
    size = max(1, round(HELD_OUT * len(documents)))
    parts = {"train": documents[size * len(held_out) :]}
    parts |= {split: documents[n * size : (n + 1) * size] for n, split in enumerate(held_out)}
    return {split: corpus.take(sorted(r for d in part for r in d)) for split, part in parts.items()}


def sample(corpus: Corpus, size: int, seed: int) -> Corpus:
    """`size` of the corpus's items, drawn a document at a time."""
    rows = [row for document in _shuffled_documents(corpus, seed) for row in document]
    return corpus.take(sorted(rows[:size]))


def _shuffled_documents(corpus: Corpus, seed: int) -> list[list[int]]:
    rows = range(len(corpus.documents))
    by_text: dict[str, list[int]] = {}
    for _, run in groupby(rows, (corpus.origins or rows).__getitem__):
        document = list(run)
        text = " ".join(corpus.documents[row].text for row in document)
        by_text.setdefault(" ".join(text.split()), []).extend(document)
    return random.Random(seed).sample(list(by_text.values()), len(by_text))
