"""Names that lost narrowly to `O`. A low threshold brings them out."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from eigenname.core.entity import Span
from eigenname.core.schemes import OUTSIDE, continues, split_tag
from eigenname.decoding.probabilities import Scores, softmax

# A word is a candidate if all the tags of one label together have this probability.
LOWEST_SCORE = 0.02
# What lost to `O` cannot be more likely than not.
HIGHEST_SCORE = 0.4999
# Logits this far below `O` cannot reach the lowest score, so most words need no softmax.
_MARGIN = 5


class NearMisses:
    def __init__(self, tags: Sequence[str], floor: float, second_choices: Sequence[str]) -> None:
        """No span below `floor` is made, since the threshold would drop it anyway.

        With `second_choices`, only those labels count, and any other is as good as `O`.
        """
        self._floor = floor
        self._pooled = bool(second_choices)
        self._outside = tags.index(OUTSIDE)
        self._labels = sorted(second_choices or {split_tag(t)[1] for t in tags if t != OUTSIDE})
        self._others = np.array([split_tag(tag)[1] in self._labels for tag in tags])
        self._tags_of_label = np.array(
            [[split_tag(tag)[1] == label for tag in tags] for label in self._labels], bool
        )
        self._continues = np.array([[continues(before, tag) for tag in tags] for before in tags])

    def find(self, logits: Scores, bounds: NDArray[np.int64], found: list[Span]) -> list[Span]:
        """Only among the words that the entities in `found` leave free."""
        if self._floor > HIGHEST_SCORE or not self._others.any():
            return []
        is_free = logits[:, self._others].max(axis=1) + _MARGIN > logits[:, self._outside]
        for span in found:
            is_free[span.start : span.end] = span.label not in self._labels
        words = np.flatnonzero(is_free)
        probabilities = softmax(logits[words])
        # Summed in one fixed order, so that a word's score does not depend on the others.
        by_label = np.stack([probabilities[:, own].sum(axis=1) for own in self._tags_of_label], 1)
        scores = by_label.sum(axis=1) if self._pooled else by_label.max(axis=1)
        if not (is_likely := scores >= LOWEST_SCORE).any():
            return []
        words, scores, labels = words[is_likely], scores[is_likely], by_label[is_likely].argmax(1)
        tags = (probabilities[is_likely] * self._tags_of_label[labels]).argmax(axis=1)

        goes_on = (np.diff(words) == 1) & self._continues[tags[:-1], tags[1:]]
        firsts = np.flatnonzero(np.append(True, ~goes_on) | np.isin(words, bounds))
        lengths = np.diff(firsts, append=len(words))
        means = (np.add.reduceat(scores.astype(np.float64), firsts) / lengths).round(4)
        columns = words[firsts], lengths, labels[firsts], means.clip(max=HIGHEST_SCORE)
        return [
            Span(start, start + length, self._labels[label], score=score)
            for start, length, label, score in zip(*(c.tolist() for c in columns), strict=True)
            if score >= self._floor
        ]
