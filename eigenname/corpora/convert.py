"""From one corpus format to another, with no entity lost unasked."""

import logging
from dataclasses import replace
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.core.labels import LabelMap, check_labels, labels_of, relabel
from eigenname.core.overlaps import describe_misfits, fitting
from eigenname.corpora.gold import aligned
from eigenname.corpora.splits import SEED, WHOLE, locate, read_splits, sample, split_corpus
from eigenname.formats.corpus import Corpus
from eigenname.formats.record import WriteOptions
from eigenname.formats.table import CORPUS_FORMATS, FORMATS, OUTPUT_FORMATS, corpus_format_by_ending
from eigenname.formats.writing import save
from eigenname.io.atomic import atomic_folder, check_file_output

log = logging.getLogger(__name__)

TARGET_FORMATS = [name for name in CORPUS_FORMATS if name in OUTPUT_FORMATS]


def convert(
    source: str | Path,
    target: str | Path,
    *,
    to: str | None = None,
    data_format: str | None = None,
    label_map: LabelMap | None = None,
    split: bool = False,
    sample_size: int | None = None,
    seed: int = SEED,
    drop: bool = False,
    overwrite: bool = False,
) -> None:
    """A corpus with splits, or one that is to be `split`, becomes a folder with a file for each."""
    path, target = locate(source), Path(target)
    to = to or _format_of(target)
    splits = read_splits(path, data_format)
    known = set().union(*(labels_of(corpus.documents) for corpus in splits.values()))
    check_labels(label_map or {}, known, str(source))
    if sample_size is not None:
        if sample_size < 1:
            raise EigennameError("The sample must hold at least one document.")
        splits = {name: sample(corpus, sample_size, seed) for name, corpus in splits.items()}
    if split:
        if WHOLE not in splits:
            raise EigennameError(f"{source} is split already.")
        splits = split_corpus(splits[WHOLE], seed)
    splits = {name: _fitted(c, name, to, label_map, drop=drop) for name, c in splits.items()}
    _write(splits, to, path, target, overwrite=overwrite)
    log.info("Wrote %s as %s.", target, to)


def _format_of(target: Path) -> str:
    name = corpus_format_by_ending(target.suffix.lower())
    if not name or name not in TARGET_FORMATS or FORMATS[name].is_folder:
        raise EigennameError(f"Name the format of {target} with --to: {', '.join(TARGET_FORMATS)}.")
    return name


def _fitted(
    corpus: Corpus, name: str, to: str, label_map: LabelMap | None, *, drop: bool
) -> Corpus:
    corpus = replace(corpus, documents=relabel(corpus.documents, label_map=label_map))
    if FORMATS[to].by_word:
        corpus = aligned(corpus, name, whole_words=True)
    holds = FORMATS[to].holds
    if misfits := describe_misfits(corpus.documents, holds):
        if not drop:
            raise EigennameError(
                f"{to} cannot hold {misfits}. Choose jsonl or brat, or pass --drop to go without."
            )
        log.info("%s: left out %s.", name, misfits)
    documents = [replace(d, entities=fitting(d.entities, holds)) for d in corpus.documents]
    return replace(corpus, documents=documents)


def _write(
    splits: dict[str, Corpus], to: str, source: Path, target: Path, *, overwrite: bool
) -> None:
    def write(corpus: Corpus, path: Path) -> None:
        options = WriteOptions(is_gold=True, origins=corpus.origins)
        save(((document, {}) for document in corpus.documents), to, path, options)

    is_folder = FORMATS[to].is_folder
    if WHOLE not in splits:
        with atomic_folder(target, replace=False) as folder:
            for name, corpus in splits.items():
                write(
                    corpus, folder / (name if is_folder else name + FORMATS[to].corpus_endings[0])
                )
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    if not is_folder:
        check_file_output(target, [source], overwrite=overwrite)
    write(splits[WHOLE], target)
