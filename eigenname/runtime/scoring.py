"""What a loaded model can do, and word logits from a network that reads subwords."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from math import inf
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from eigenname.core.entity import Span
from eigenname.decoding.probabilities import Scores
from eigenname.store.manifest import Manifest
from eigenname.text.subwords import SubwordEncoder
from eigenname.text.windows import Batch, Batching, batch_windows, cut_windows


@runtime_checkable
class TokenClassifier(Protocol):
    """A model that scores each word's tags."""

    @property
    def manifest(self) -> Manifest: ...

    def score(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> Scores:
        """A row of logits for each word, with the levels side by side."""


class SpanPredictor(Protocol):
    """A model that gives entities directly."""

    @property
    def manifest(self) -> Manifest: ...

    def predict(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> list[Span]:
        """Spans in word numbers of the whole run, by start, outer before inner."""


Model = TokenClassifier | SpanPredictor


def check_fit(manifest: Manifest, tags: int, longest_window: float = inf) -> None:
    """Refuse a manifest that does not describe a network with this many tags."""
    if manifest.tag_count != tags:
        raise ValueError(f"its manifest lists {manifest.tag_count} tags, and it has {tags}")
    if not 0 < manifest.window <= longest_window:
        raise ValueError(f"it cannot read a window of {manifest.window} subwords")


class Network(Protocol):
    batching: Batching

    def run(self, batches: Sequence[Batch]) -> Iterable[Scores]:
        """For each batch, in order, the logits at its `rows`."""


@dataclass(frozen=True)
class SubwordClassifier:
    """Reads each word's logits at its first subword. A repeated sentence is read once."""

    network: Network
    encoder: SubwordEncoder
    manifest: Manifest

    def score(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> Scores:
        bounds = list(accumulate(sentence_lengths, initial=0))
        sentences = [tuple(words[start:end]) for start, end in pairwise(bounds)]
        distinct = dict.fromkeys(sentences)
        if len(distinct) == len(sentences):
            return self._score(words, sentence_lengths)
        lengths = list(map(len, distinct))
        logits = self._score(list(chain.from_iterable(distinct)), lengths)
        starts = dict(zip(distinct, accumulate(lengths, initial=0), strict=False))
        shifts = np.subtract([starts[sentence] for sentence in sentences], bounds[:-1])
        rows: NDArray[np.int64] = np.arange(len(words)) + np.repeat(shifts, sentence_lengths)
        return logits[rows]

    def _score(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> Scores:
        pieces = self.encoder.encode(words)
        windows = cut_windows(pieces, sentence_lengths, self.manifest.window)
        batches = list(batch_windows(pieces, windows, self.encoder, self.network.batching))
        logits = np.empty((len(words), self.manifest.tag_count), np.float32)
        for batch, output in zip(batches, self.network.run(batches), strict=True):
            logits[batch.words] = output
        return logits
