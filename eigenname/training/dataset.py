"""The sentences that a run learns from, and the documents that it is scored on."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from eigenname.architectures.registry import ARCHITECTURES
from eigenname.architectures.settings import Settings
from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.core.labels import check_labels, labels_of, relabel
from eigenname.core.overlaps import describe_misfits, fitting
from eigenname.corpora.gold import aligned, training_splits
from eigenname.corpora.inspection import describe_typo, likely_typos
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import corpus_name, locate
from eigenname.formats.corpus import Corpus
from eigenname.store.provenance import public_name
from eigenname.text.labelled import Sentence, to_sentences
from eigenname.training.labelling import label_texts, load_teacher, sure_sentences

log = logging.getLogger(__name__)


class Dataset(NamedTuple):
    train: list[Sentence]
    # Empty if it is trained on. The last weights are then kept.
    dev: list[Document]
    # Only a test split that the run made itself. One that the corpus brings is for `evaluate`.
    test: list[Document]
    # What to record about them.
    facts: dict[str, Any]


def read_dataset(data: str | Path, settings: Settings, data_format: str | None = None) -> Dataset:
    path = locate(data)
    splits, how = training_splits(path, settings.seed, data_format)
    known = Counter(e.label for c in splits.values() for d in c.documents for e in d.entities)
    check_labels(settings.label_map, known, str(data))
    for rare, common in likely_typos(known).items():
        if rare not in settings.label_map:
            log.warning(describe_typo(rare, common))

    def prepared(*names: str, whole_words: bool = False) -> list[Document]:
        given = (document for name in names for document in splits[name].documents)
        corpus = Corpus(relabel(given, settings.labels, settings.label_map))
        if names[0] != "test" and not labels_of(corpus.documents):
            raise EigennameError(f"The {names[0]} split of {path} has no entities.")
        return aligned(corpus, names[0], whole_words=whole_words).documents

    trained_on = ("train", "dev") if settings.with_dev else ("train",)
    sentences = _learnable(prepared(*trained_on, whole_words=True), settings)
    facts = {"corpus": corpus_name(splits["train"], "train"), "gold_sentences": len(sentences)}
    return Dataset(
        sentences,
        [] if settings.with_dev else prepared("dev"),
        prepared("test") if how else [],
        facts | ({"made_splits": how} if how else {}),
    )


def add_extra_data(dataset: Dataset, paths: Sequence[Path], settings: Settings) -> None:
    for path in paths:
        documents = relabel(read_corpus(path).documents, settings.labels, settings.label_map)
        corpus = aligned(Corpus(documents), str(path), whole_words=True)
        dataset.train.extend(sentences := _learnable(corpus.documents, settings))
        dataset.facts["extra_sentences"] = dataset.facts.get("extra_sentences", 0) + len(sentences)


def add_self_training(
    dataset: Dataset, paths: Sequence[Path], teacher: str | Path, device: str
) -> None:
    """Add the sentences of these texts that `teacher` is sure of, with its labels."""
    model = load_teacher(teacher, device)
    known = {(span.depth, span.label) for sentence in dataset.train for span in sentence.spans}
    # Text in which a label is never marked would teach the model to miss it.
    if missing := {label for _, label in known}.difference(model.manifest.labels):
        raise EigennameError(
            f"The teacher {teacher} cannot give the corpus's label {min(missing)}. Train once "
            "without --unlabelled, and pass that model as --teacher."
        )
    sentences = sure_sentences(label_texts(model, paths), len(model.manifest.levels[0]))
    dataset.train.extend(
        Sentence(words, [span for span in spans if (span.depth, span.label) in known])
        for words, spans, _ in sentences
    )
    words = sum(len(sentence.words) for sentence in sentences)
    dataset.facts.update(teacher=public_name(teacher), teacher_labelled_words=words)


def _learnable(documents: list[Document], settings: Settings) -> list[Sentence]:
    capacity = ARCHITECTURES[settings.arch].learns
    if misfits := describe_misfits(documents, capacity):
        log.warning("Tags cannot express %s. Only --arch pointer learns those.", misfits)
        documents = [replace(d, entities=fitting(d.entities, capacity)) for d in documents]
        if not labels_of(documents):
            raise EigennameError("No entities are left to learn from. Use --arch pointer.")
    return to_sentences(documents)
