"""What a BiLSTM sees of a word beside its subwords: its shape, and its class in a gazetteer.

Both travel in the high bits of each subword's id, so that windows and batches need not know.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eigenname.text.labelled import Sentence
from eigenname.text.subwords import SubwordEncoder, Vocabulary, normalised

# An id is `subword + SUBWORDS * (shape + SHAPES * word class)`. Zero stands for none.
SUBWORDS = 2**24
SHAPES = 32
_UNKNOWN, _LOWER_CASE_WORD, _CAPITALISED_WORD, _FIRST_LABEL = range(4)
# Each label has three classes: for words that have it nearly always, often, and now and then.
_SHARES = (0.85, 0.4, 0.03)
# A word that was seen once would give its own answer away in training.
_MIN_SIGHTINGS = 2


class Gazetteer(NamedTuple):
    """Words in lower case, by their sorted checksums."""

    checksums: NDArray[np.uint32]
    classes: NDArray[np.uint16]

    def class_of(self, word: str) -> int:
        checksum = _checksum(word)
        row = self.checksums.searchsorted(np.uint32(checksum))
        is_known = row < len(self.checksums) and self.checksums[row] == checksum
        return int(self.classes[row]) if is_known else _UNKNOWN


NO_GAZETTEER = Gazetteer(np.zeros(0, np.uint32), np.zeros(0, np.uint16))


def class_count(labels: Sequence[str]) -> int:
    return _FIRST_LABEL + len(_SHARES) * len(labels)


def count_gazetteer(sentences: Iterable[Sentence], labels: Sequence[str]) -> Gazetteer:
    seen: Counter[str] = Counter()
    in_names: dict[int, Counter[str]] = defaultdict(Counter)
    # A repeated sentence is no second sighting.
    for words, spans in {tuple(s.words): s.spans for s in sentences}.items():
        seen.update(words)
        for span in spans:
            for word in () if span.depth else words[span.start : span.end]:
                in_names[_checksum(word)][span.label] += 1
    totals: Counter[int] = Counter()
    capitalised: Counter[int] = Counter()
    for word, count in seen.items():
        totals[checksum := _checksum(word)] += count
        if word[:1].isupper():
            capitalised[checksum] += count

    def word_class(checksum: int) -> int:
        for label, count in in_names[checksum].most_common(1):
            for step, share in enumerate(_SHARES):
                if count >= share * totals[checksum]:
                    return _FIRST_LABEL + len(_SHARES) * labels.index(label) + step
        is_noun = 2 * capitalised[checksum] > totals[checksum]
        return _CAPITALISED_WORD if is_noun else _LOWER_CASE_WORD

    known = sorted(checksum for checksum, count in totals.items() if count >= _MIN_SIGHTINGS)
    return Gazetteer(np.array(known, np.uint32), np.array([*map(word_class, known)], np.uint16))


def _checksum(word: str) -> int:
    return zlib.crc32(normalised(word).casefold().encode(errors="replace"))


class FeatureEncoder(SubwordEncoder):
    def __init__(self, vocabulary: Vocabulary, gazetteer: Gazetteer) -> None:
        super().__init__(vocabulary)
        self.gazetteer = gazetteer

    def _encode_word(self, word: str) -> tuple[int, ...]:
        first, *rest = super()._encode_word(word)
        features = SUBWORDS * (2 * _shape(word) + SHAPES * self.gazetteer.class_of(word))
        # An odd shape marks a word's first subword.
        return (first + features + SUBWORDS, *(piece + features for piece in rest))


def _shape(word: str) -> int:
    if word.isdigit():
        return 1 if len(word) == 5 else 2 if len(word) == 4 else 3
    if any(map(str.isdigit, word)):
        return 4
    if word.islower():
        return 5
    if word.isupper():
        return 6 if len(word.rstrip(".")) == 1 else 7 if len(word) < 5 else 8
    if word.istitle():
        return 9 if "-" in word else 10 if word.endswith(".") else 11
    if any(map(str.isalpha, word)):
        return 12 if "-" in word else 13
    return 14
