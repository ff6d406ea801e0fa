"""A quick model reads everything, and a thorough one rereads what the first is unsure of."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from eigenname.decoding.probabilities import Scores, softmax
from eigenname.runtime.scoring import TokenClassifier
from eigenname.store.manifest import Manifest

# The share that the first model keeps in the words that both have read.
FIRST_SHARE = 0.25
# A word at the cut edge of a stretch lacks context, so only words this near an unsure one count.
NEIGHBOURS = 2

_Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Cascade:
    first: TokenClassifier
    second: TokenClassifier
    manifest: Manifest

    def score(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> Scores:
        logits = self.first.score(words, sentence_lengths)
        sentence_of = np.repeat(np.arange(len(sentence_lengths)), sentence_lengths)
        reread, answered = self._choose(logits, sentence_of)
        if reread.any():
            rows = np.flatnonzero(reread)
            is_first = (np.diff(rows, prepend=-2) > 1) | (np.diff(sentence_of[rows], prepend=0) > 0)
            lengths = np.diff(np.flatnonzero(is_first), append=len(rows)).tolist()
            second = self.second.score(list(compress(words, reread)), lengths)[answered[rows]]
            logits[answered] = FIRST_SHARE * logits[answered] + (1 - FIRST_SHARE) * second
        return logits

    def _choose(self, logits: Scores, sentence_of: NDArray[np.int64]) -> tuple[_Mask, _Mask]:
        """The words that the second model reads, and those for which its answer is taken."""
        gate, context = self.manifest.gate or 0, self.manifest.context
        # How likely it is that a word's best tag is wrong.
        doubt = 1 - softmax(logits[:, : len(self.manifest.levels[0])]).max(axis=1)
        if context is None:
            mean_doubt = np.bincount(sentence_of, doubt) / np.bincount(sentence_of).clip(min=1)
            whole_sentences: _Mask = (mean_doubt > gate)[sentence_of]
            return whole_sentences, whole_sentences
        reaches = context, min(context, NEIGHBOURS)
        reread, answered = (_widened(doubt > gate, sentence_of, reach) for reach in reaches)
        return reread, answered


def _widened(chosen: _Mask, sentence_of: NDArray[np.int64], reach: int) -> _Mask:
    """With the words up to `reach` from a chosen one, within its sentence."""
    wide = chosen.copy()
    for step in range(1, min(reach + 1, len(chosen))):
        is_same_sentence = sentence_of[step:] == sentence_of[:-step]
        wide[step:] |= chosen[:-step] & is_same_sentence
        wide[:-step] |= chosen[step:] & is_same_sentence
    return wide
