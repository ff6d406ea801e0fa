"""All scores for predictions against gold, as plain numbers in per cent."""

import gc
import time
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from eigenname.core.document import Document
from eigenname.core.entity import place
from eigenname.core.errors import EigennameError
from eigenname.core.labels import LabelMap, labels_of, relabel
from eigenname.core.overlaps import FLAT, describe_misfits, fitting
from eigenname.core.schemes import spans_to_tags, tags_to_spans
from eigenname.corpora.reading import read_corpus
from eigenname.evaluation.matching import (
    METRICS,
    Counts,
    count_matches,
    f1_interval,
    identity,
    outer_level,
    precision_recall_f1,
    predict,
)
from eigenname.formats.columns import read_predictions
from eigenname.formats.corpus import Corpus
from eigenname.pipeline.tagger import Tagger
from eigenname.text.labelled import cut_at_entities, sentence_words, to_spans
from eigenname.text.words import split_words

Report = dict[str, Any]


class Evaluation(NamedTuple):
    # As they were compared.
    gold: list[Document]
    predicted: list[Document]
    report: Report


def evaluate_tagger(
    tagger: Tagger, corpus: Corpus, labels: str | None = None, label_map: LabelMap | None = None
) -> Evaluation:
    """Unless told otherwise, the gold's labels are read as the model was trained."""
    labels = labels or tagger.manifest.label_mode
    label_map = tagger.manifest.label_map if label_map is None else label_map
    gold = relabel(corpus.documents, labels, label_map)
    if (wanted := labels_of(gold)) and wanted.isdisjoint(tagger.labels):
        raise EigennameError(
            f"The model gives none of the corpus's labels ({', '.join(sorted(wanted))}). "
            f"Its own are {', '.join(tagger.labels)}. --label-map renames the corpus's."
        )
    # Or a quick model might be charged for collecting what reading the corpus left behind.
    gc.collect()
    started = time.perf_counter()
    predicted = list(map(_oracle, gold)) if tagger.manifest.oracle else predict(tagger, gold)
    seconds = time.perf_counter() - started
    found = _as_the_gold(Corpus(predicted), labels, label_map)
    evaluation = compare(replace(corpus, documents=gold), found)
    speed = round(evaluation.report["words"] / seconds)
    evaluation.report.update(words_per_second=speed, oracle=bool(tagger.manifest.oracle))
    return evaluation


def evaluate_predictions(
    path: Path,
    gold: Corpus | None = None,
    labels: str | None = None,
    label_map: LabelMap | None = None,
) -> Evaluation:
    """Without `gold`, the file must hold it in columns of its own."""
    if gold is None:
        gold, predicted = read_predictions(path)
    else:
        predicted = read_corpus(path, as_predictions=True)
    for number, pair in enumerate(zip_longest(gold.documents, predicted.documents), start=1):
        if None in pair or pair[0].text != pair[1].text:
            raise EigennameError(f"{path}: document {number} does not have the gold's text.")
    gold = replace(gold, documents=relabel(gold.documents, labels or "all", label_map))
    return compare(gold, _as_the_gold(predicted, labels or "all", label_map))


def _as_the_gold(predicted: Corpus, labels: str, label_map: LabelMap | None) -> Corpus:
    """A label that the map gives is renamed already."""
    label_map = label_map or {}
    pending = {old: new for old, new in label_map.items() if old not in label_map.values()}
    return replace(predicted, documents=relabel(predicted.documents, labels, pending))


def _oracle(gold: Document) -> Document:
    """Every word with the most frequent gold tag of its sentence."""
    flat, entities = fitting(gold.entities, FLAT), []
    for words in sentence_words(gold):
        [(tag, _)] = Counter(spans_to_tags(to_spans(flat, words), len(words))).most_common(1)
        entities += [place(span, gold.text, words) for span in tags_to_spans([tag] * len(words))]
    return replace(gold, entities=entities)


def compare(gold: Corpus, predicted: Corpus) -> Evaluation:
    from sklearn.metrics import accuracy_score, f1_score

    wanted, found = gold.documents, predicted.documents
    # A flat corpus says nothing about the names inside names.
    if not describe_misfits(wanted, FLAT):
        found = list(map(outer_level, found))
    references, predictions = map(list, zip(*map(_outer_tags, wanted, found), strict=True))
    by_word = [[tag for tags in side for tag in tags] for side in (references, predictions)]
    exact = [right for pair in zip(wanted, found, strict=True) for right in _exact_sentences(*pair)]
    if describe_misfits(map(outer_level, wanted + found), FLAT):
        overall, labels = _by_label_from_counts(wanted, found)
    else:
        overall, labels = _by_label_from_tags(references, predictions)
    for label, row in labels.items():
        own, given = (
            [outer_level(d).with_labels([label]) if d.entities else d for d in side]
            for side in (wanted, found)
        )
        row["f1_interval"] = _metric(count_matches(own, given, "outer"))["f1_interval"]
    overall["f1_interval"] = _metric(count_matches(wanted, found, "outer"))["f1_interval"]
    report = {
        "documents": len(wanted),
        "words": sum(len(d.word_offsets or split_words(d.text)) for d in wanted),
        "metrics": {metric: _metric(count_matches(wanted, found, metric)) for metric in METRICS},
        "overall": overall,
        "labels": labels,
        "word_accuracy": _per_cent(accuracy_score(*by_word)),
        "word_macro_f1": _per_cent(f1_score(*by_word, average="macro", zero_division=0)),
        "exact_sentences": _per_cent(sum(exact) / max(len(exact), 1)),
        "repaired_tags": {"gold": len(gold.repairs), "predicted": len(predicted.repairs)},
        "words_per_second": None,
        "oracle": False,
    }
    return Evaluation(wanted, found, report)


def _outer_tags(gold: Document, predicted: Document) -> tuple[list[str], list[str]]:
    """Both sides' IOB2 tags, over words that no entity of either side cuts."""
    words = gold.word_offsets or cut_at_entities(
        split_words(gold.text), gold.entities + predicted.entities
    )
    wanted, found = (to_spans(fitting(d.entities, FLAT), words) for d in (gold, predicted))
    return spans_to_tags(wanted, len(words)), spans_to_tags(found, len(words))


def _exact_sentences(gold: Document, predicted: Document) -> list[bool]:
    wanted, found = ({identity(e): e.start for e in d.entities} for d in (gold, predicted))
    starts = [words[0][0] for words in sentence_words(gold)]
    wrong = {bisect_right(starts, start) for _, start in wanted.items() ^ found.items()}
    return [number not in wrong for number in range(1, len(starts) + 1)]


def _by_label_from_tags(
    references: list[list[str]], predictions: list[list[str]]
) -> tuple[Report, Report]:
    from eigenname.evaluation.seqeval_metric import StrictEntityMetric

    strict = StrictEntityMetric(keep_in_memory=True).compute(
        references=references, predictions=predictions
    )
    rows = {
        str(name): {
            "precision": _per_cent(row["precision"]),
            "recall": _per_cent(row["recall"]),
            "f1": _per_cent(row["f1-score"]),
            "support": int(row["support"]),
        }
        for name, row in strict.items()
    }
    return rows["micro avg"], {name: row for name, row in rows.items() if not name.endswith(" avg")}


def _by_label_from_counts(gold: list[Document], predicted: list[Document]) -> tuple[Report, Report]:
    """For entities that tags, and so seqeval, cannot express."""
    sides = [list(map(outer_level, side)) for side in (gold, predicted)]

    def row(*labels: str) -> Report:
        wanted, found = ([document.with_labels(labels) for document in side] for side in sides)
        return _row(count_matches(wanted, found, "outer"))

    labels = sorted(labels_of(sides[0] + sides[1]))
    return row(*labels), {label: row(label) for label in labels}


def _metric(counts: Counts) -> Report:
    interval = f1_interval(counts) if counts[:, 0].any() else (0.0, 0.0)
    return _row(counts) | {"f1_interval": [round(bound, 2) for bound in interval]}


def _row(counts: Counts) -> Report:
    precision, recall, f1 = (round(score, 2) for score in precision_recall_f1(counts))
    return {"precision": precision, "recall": recall, "f1": f1, "support": int(counts[:, 2].sum())}


def _per_cent(share: float) -> float:
    return round(100 * float(share), 2)
