"""A corpus as training and evaluation use it: split, relabelled, and aligned to words."""

import logging
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import WHOLE, read_splits, split_corpus, split_file
from eigenname.formats.corpus import Corpus
from eigenname.io.cache import fingerprint
from eigenname.text.labelled import align_to_words

log = logging.getLogger(__name__)


def training_splits(
    data: Path, seed: int, data_format: str | None = None
) -> tuple[dict[str, Corpus], dict[str, Any] | None]:
    """At least train and dev. If the corpus was whole, also how to split it in the same way."""
    splits = read_splits(data, data_format)
    how: dict[str, Any] | None = None
    for name, corpus in splits.items():
        if corpus.repairs:
            log.info("%s: %d stray I- tags were read as B-.", name, len(corpus.repairs))
    if WHOLE in splits:
        how = {"digest": _digest(splits[WHOLE]), "seed": seed}
        splits = split_corpus(splits[WHOLE], seed)
        trained_on = set(map(_checksum, splits["train"].documents))
        for name in ("dev", "test"):
            how[name] = " ".join(sorted(set(map(_checksum, splits[name].documents)) - trained_on))
        sizes = (f"{len(corpus.documents):,} for {name}" for name, corpus in splits.items())
        log.info("Split %s: %s.", data, ", ".join(sizes))
    # Refuses a folder that has only dev or test.
    split_file(data, "train")
    if "dev" not in splits:
        splits |= split_corpus(splits["train"], seed, ["dev"])
        log.info("There is no dev file, so a tenth of train is held out.")
    seen = {document.text for document in splits["train"].documents}
    for name, corpus in splits.items():
        if name != "train" and (shared := sum(d.text in seen for d in corpus.documents)):
            log.warning(
                "%d of %d %s documents also occur in train, which flatters their scores.",
                *(shared, len(corpus.documents), name),
            )
    return splits, how


def scoring_split(
    data: Path, split: str, data_format: str | None, made_splits: list[dict[str, Any]]
) -> Corpus:
    """A whole corpus is scored whole, unless one of `made_splits` shows a model learned from it."""
    path = split_file(data, split)
    corpus = read_corpus(path, data_format)
    seeds = {how["seed"] for how in made_splits if how["digest"] == _digest(corpus)}
    if len(seeds) > 1:
        raise EigennameError(
            f"These models split {path} with different seeds, so they share no unseen part. "
            "Score them one at a time."
        )
    if seeds:
        log.info("Gold: the part of %s that training set aside as %s", path, split)
        return split_corpus(corpus, seeds.pop())[split]
    checksums = list(map(_checksum, corpus.documents))
    edited = [how for how in made_splits if _is_edited_copy(set(checksums), how)]
    if not edited:
        log.info("Gold: %s", path)
        return corpus
    rows = [
        n for n, found in enumerate(checksums) if all(_lies_in(split, found, how) for how in edited)
    ]
    if not rows:
        raise EigennameError(f"Nothing is left in {path} of what training set aside as {split}.")
    log.info(
        "Gold: %s has changed since training. %d documents of its %s part are left.",
        path,
        len(rows),
        split,
    )
    return corpus.take(rows)


def _is_edited_copy(checksums: set[str], how: dict[str, Any]) -> bool:
    held_out = _held_out(how.get("dev", "")) | _held_out(how.get("test", ""))
    return 4 * len(held_out & checksums) > len(held_out)


def _lies_in(split: str, checksum: str, how: dict[str, Any]) -> bool:
    """A new or changed document may be a training sentence's twin, so it counts as train."""
    if split == "train":
        return not any(checksum in _held_out(how[name]) for name in ("dev", "test"))
    return checksum in _held_out(how[split])


@lru_cache(8)
def _held_out(checksums: str) -> frozenset[str]:
    return frozenset(checksums.split())


def _checksum(document: Document) -> str:
    """Short, because a model folder holds one for each held-out document."""
    return fingerprint("".join(document.text.split()))[:10]


def aligned(corpus: Corpus, name: str, *, whole_words: bool) -> Corpus:
    documents, count = align_to_words(corpus.documents, whole_words=whole_words)
    if count:
        change = "moved to the edges of their words" if whole_words else "trimmed of white space"
        log.info("%s: %d spans were %s.", name, count, change)
    return replace(corpus, documents=documents)


def _digest(corpus: Corpus) -> str:
    """Of the texts alone, which are all that a split depends on."""
    return fingerprint([document.text for document in corpus.documents])
