"""From word scores to spans, through valid tag sequences only."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from eigenname.core.entity import Span
from eigenname.core.schemes import OUTSIDE, allowed_transitions, continues, split_tag
from eigenname.decoding.near_misses import NearMisses
from eigenname.decoding.probabilities import Scores, softmax
from eigenname.decoding.viterbi import viterbi

# A CRF's score for tag `j` after tag `i`.
Transitions = list[list[float]]


class LevelDecoder:
    """Decodes one annotation level, for the words of many sentences laid end to end."""

    def __init__(
        self, tags: Sequence[str], depth: int, learned: Transitions | None, *, strict: bool
    ) -> None:
        self.tags = list(tags)
        self._depth = depth
        self._labels = [split_tag(tag)[1] for tag in tags]
        self._outside = self.tags.index(OUTSIDE)
        self._continues = np.array([[continues(before, tag) for tag in tags] for before in tags])
        self._allowed = np.array(allowed_transitions(tags)) | (not strict)
        self._has_crf = learned is not None
        self._transitions = np.where(self._allowed, learned or 0, -np.inf).astype(np.float32)

    def decode(self, logits: Scores, bounds: NDArray[np.int64]) -> list[Span]:
        """Spans in word numbers of the whole run. Sentence `i` is `bounds[i]:bounds[i + 1]`."""
        path = logits.argmax(axis=1)
        # Without a CRF, best tags that form a valid sequence are what Viterbi would return.
        doubtful = ~self._allowed[self._previous(path, bounds), path] | self._has_crf
        last = bounds[1:] - 1
        doubtful[last] |= ~self._allowed[path[last], self._outside]
        rows = np.unique(np.searchsorted(bounds, np.flatnonzero(doubtful), "right") - 1)
        if len(rows):
            viterbi(logits, bounds[rows], bounds[rows + 1], self._transitions, self._outside, path)

        named = np.flatnonzero(path != self._outside)
        if not len(named):
            return []
        opening = np.flatnonzero(~self._continues[self._previous(path, bounds), path][named])
        lengths = np.diff(opening, append=len(named))
        probability = softmax(logits[named])[np.arange(len(named)), path[named]]
        scores = np.add.reduceat(probability.astype(np.float64), opening) / lengths
        starts = named[opening]
        return [
            Span(start, start + length, self._labels[tag], self._depth, score)
            for start, length, tag, score in zip(
                starts.tolist(),
                lengths.tolist(),
                path[starts].tolist(),
                scores.round(4).tolist(),
                strict=True,
            )
        ]

    def _previous(self, path: NDArray[np.int64], bounds: NDArray[np.int64]) -> NDArray[np.int64]:
        previous = np.concatenate([[self._outside], path])
        previous[bounds] = self._outside
        return previous[:-1]


class Decoder:
    """Decodes all levels. Their logits lie side by side, the outer level first."""

    def __init__(
        self,
        levels: Sequence[Sequence[str]],
        crf: Transitions | None = None,
        *,
        near_misses_from: float | None = None,
        second_choices: Sequence[str] = (),
        ignored_tags: Sequence[str] = (),
        strict: bool = True,
    ) -> None:
        """`crf` belongs to the outer level. So do near misses, from the raw score that is given.

        The labels in `second_choices` are looked for even in entities that have another.
        Unless `strict`, any tag may follow any other.
        """
        self._near_misses = None
        if near_misses_from is not None:
            self._near_misses = NearMisses(levels[0], near_misses_from, second_choices)
        self._ignored = [levels[0].index(tag) for tag in ignored_tags]
        self._levels = [
            LevelDecoder(tags, depth, None if depth else crf, strict=strict)
            for depth, tags in enumerate(levels)
        ]

    def decode(self, logits: Scores, sentence_lengths: Sequence[int]) -> list[Span]:
        """Spans by start, outer before inner. An inner span always lies within an outer one."""
        bounds = np.cumsum([0, *sentence_lengths], dtype=np.int64)
        outer_level, *inner_levels = self._levels
        outer_logits = logits[:, : len(outer_level.tags)]
        outer_logits[:, self._ignored] = -np.inf
        outer = outer_level.decode(outer_logits, bounds)
        if self._near_misses:
            outer = sorted(outer + self._near_misses.find(outer_logits, bounds, outer))
        if not (outer and inner_levels):
            return outer
        # Each outer entity is the "sentence" in which the inner level is decoded.
        words = np.array([word for span in outer for word in range(span.start, span.end)])
        bounds = np.cumsum([0, *(span.end - span.start for span in outer)], dtype=np.int64)
        inner = [
            span._replace(start=int(words[span.start]), end=int(words[span.end - 1]) + 1)
            for span in inner_levels[0].decode(logits[words, len(outer_level.tags) :], bounds)
        ]
        taken = {span[:3] for span in outer}
        inner = [span for span in inner if span[:3] not in taken]
        return sorted(outer + inner, key=lambda span: (span.start, span.depth))
