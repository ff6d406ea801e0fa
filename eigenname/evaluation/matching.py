"""The metrics, GermEval's among them: counts of matching entities, and the scores from those."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from eigenname.core.document import Document
from eigenname.core.entity import Entity, main_type
from eigenname.pipeline.tagger import Tagger

BOOTSTRAP_SAMPLES = 2000


def identity(entity: Entity) -> tuple[Hashable, ...]:
    return entity.start, entity.end, entity.gaps, entity.label


# What must be equal for two entities to match; None leaves the entity out.
METRICS: dict[str, Callable[[Entity], Hashable | None]] = {
    "official": lambda e: (*identity(e), e.depth),
    "merged": lambda e: (e.start, e.end, e.gaps, main_type(e.label), e.depth),
    "outer": lambda e: identity(e) if e.depth == 0 else None,
    "inner": lambda e: identity(e) if e.depth == 1 else None,
    "any_level": identity,
    "discontinuous": lambda e: identity(e) if e.gaps else None,
}

Counts = NDArray[np.int64]


def outer_level(document: Document) -> Document:
    return replace(document, entities=[e for e in document.entities if not e.depth])


def predict(tagger: Tagger, gold: Sequence[Document]) -> list[Document]:
    """Tokenised gold is tagged word for word, and raw-text gold as a user's text would be."""
    if all(document.word_offsets for document in gold):
        return tagger.tag_words([d.text[a:b] for a, b in d.word_offsets or []] for d in gold)
    return list(tagger.tag_many(document.text for document in gold))


def count_matches(gold: Sequence[Document], predicted: Sequence[Document], metric: str) -> Counts:
    """A row for each document: its correct, predicted and gold entities."""
    rows = []
    for pair in zip(gold, predicted, strict=True):
        wanted, found = (Counter(filter(None, map(METRICS[metric], d.entities))) for d in pair)
        rows.append(((wanted & found).total(), found.total(), wanted.total()))
    return np.array(rows, np.int64).reshape(-1, 3)


def precision_recall_f1(counts: Counts) -> tuple[float, float, float]:
    """In per cent."""
    correct, predicted, gold = counts.sum(axis=0).tolist()
    return (
        100 * correct / max(predicted, 1),
        100 * correct / max(gold, 1),
        200 * correct / max(predicted + gold, 1),
    )


def f1(gold: Sequence[Document], predicted: Sequence[Document], metric: str = "outer") -> float:
    return precision_recall_f1(count_matches(gold, predicted, metric))[2]


def f1_interval(counts: Counts) -> tuple[float, float]:
    """The 95% percentile interval of F1, with documents drawn with replacement."""
    # Documents with the same counts are drawn as one kind, which is many times quicker.
    kinds, frequencies = np.unique(counts, axis=0, return_counts=True)
    rng = np.random.default_rng(0)
    draws = rng.multinomial(len(counts), frequencies / len(counts), BOOTSTRAP_SAMPLES)
    scores = [precision_recall_f1(total[None])[2] for total in draws @ kinds]
    low, high = np.percentile(scores, [2.5, 97.5]).tolist()
    return low, high
