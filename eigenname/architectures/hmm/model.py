"""A supervised hidden Markov model, which judges unknown words by their shape and ending.

Decoding needs P(word | tag) P(tag | previous). By Bayes' rule that is P(tag | word) times
P(tag | previous) / P(tag), up to a factor for each word. So it runs through the shared Viterbi
as a CRF would, and an entity's score is a probability of its tags, as with any other model.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from eigenname.architectures.common.counted import Counted
from eigenname.core.schemes import OUTSIDE, spans_to_tags
from eigenname.decoding.probabilities import Scores
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence
from eigenname.text.subwords import CACHED_WORDS
from eigenname.text.words import composed

# Unknown words behave like those that were seen at most this often.
RARE = 3
LONGEST_ENDING = 5
# How many sightings a shorter ending is worth beside a longer one, and the longest beside the word.
ENDING_WEIGHT = 10.0
GUESS_WEIGHT = 0.5
_UNSEEN = 0.01

_Counts = dict[str, dict[str, int]]


class Hmm(Counted):
    """For each level, the table counts each word's tags. The manifest has the transitions."""

    def __init__(self, table: list[_Counts], manifest: Manifest) -> None:
        super().__init__(table, manifest)
        self._levels = [_Emissions(*level) for level in zip(table, manifest.levels, strict=True)]
        self._cached = lru_cache(CACHED_WORDS)(self._logits)

    @classmethod
    def count(cls, sentences: Sequence[Sentence], manifest: Manifest) -> Self:
        tags = manifest.levels[0]
        index = {tag: number for number, tag in enumerate(tags)}
        table: list[Any] = [defaultdict(Counter) for _ in manifest.levels]
        moves = np.full((len(tags), len(tags)), _UNSEEN)
        # An inner entity that equals its outer one is dropped in decoding, so a name that stands
        # alone says nothing against its being inside another.
        inner = {
            (*s.words[a:b], label) for s in sentences for a, b, label, d, *_ in s.spans if d == 1
        }
        for given, spans, _ in sentences:
            words = composed(given)
            outer = spans_to_tags(spans, len(words), 0, manifest.scheme)
            for word, tag in zip(words, outer, strict=True):
                table[0][word][tag] += 1
            for before, tag in pairwise([OUTSIDE, *outer, OUTSIDE]):
                moves[index[before], index[tag]] += 1
            within = spans_to_tags(spans, len(words), 1, manifest.scheme)
            for start, end, label, depth, *_ in spans if table[1:] else []:
                if not depth and (*given[start:end], label) not in inner:
                    for word, tag in zip(words[start:end], within[start:end], strict=True):
                        table[1][word][tag] += 1
        lift = moves * moves.sum() / moves.sum(axis=0) / moves.sum(axis=1, keepdims=True)
        return cls(table, replace(manifest, crf=np.log(lift).round(3).tolist()))

    def score(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> Scores:
        words = composed(words)
        known = self.table[0]
        # A sentence's first word has its capital for no reason.
        for first in np.cumsum([0, *sentence_lengths[:-1]]).tolist():
            if words[first] not in known and words[first].lower() in known:
                words[first] = words[first].lower()
        return np.array(list(map(self._cached, words)))

    def _logits(self, word: str) -> Scores:
        logits: Scores = np.log(np.concatenate([level.given(word) for level in self._levels]))
        return logits.astype(np.float32)


class _Emissions:
    def __init__(self, counts: _Counts, tags: Sequence[str]) -> None:
        self._index = {tag: number for number, tag in enumerate(tags)}
        self._words = counts
        self._clues: _Counts = defaultdict(dict)
        for word, seen in counts.items():
            for clue in _clues(word) if sum(seen.values()) <= RARE else []:
                for tag, count in seen.items():
                    self._clues[clue][tag] = self._clues[clue].get(tag, 0) + count
        prior = np.array([1 if tag == OUTSIDE else _UNSEEN / len(tags) for tag in tags])
        self._prior: NDArray[np.float64] = prior / prior.sum()
        self._guess = lru_cache(CACHED_WORDS)(self._from_clues)

    def given(self, word: str) -> NDArray[np.float64]:
        """P(tag | word)."""
        guess = self._guess(tuple(clue for clue in _clues(word) if clue in self._clues))
        # "Berlins" is most likely what "Berlin" is.
        if word.endswith("s") and word not in self._words:
            return self._updated(guess, self._words.get(word[:-1], {}), 2 * GUESS_WEIGHT)
        return self._updated(guess, self._words.get(word, {}), GUESS_WEIGHT)

    def _from_clues(self, clues: tuple[str, ...]) -> NDArray[np.float64]:
        if not clues:
            return self._prior
        return self._updated(self._guess(clues[:-1]), self._clues[clues[-1]], ENDING_WEIGHT)

    def _updated(
        self, belief: NDArray[np.float64], seen: dict[str, int], weight: float
    ) -> NDArray[np.float64]:
        belief = belief * weight
        for tag, count in seen.items():
            belief[self._index[tag]] += count
        return belief / (weight + sum(seen.values()))


def _clues(word: str) -> Iterator[str]:
    """From the vaguest to the most telling: the shape, then with ever more of the ending."""
    head, hyphen, _ = word.partition("-")
    case = "X" if head.isupper() else "C" if head[:1].isupper() else "x" if head.islower() else "."
    digit = "9" if any(map(str.isdigit, word)) else ""
    shape = f"{case}{hyphen}{digit} "
    for size in range(min(LONGEST_ENDING, len(word)) + 1):
        yield shape + word[len(word) - size :]
