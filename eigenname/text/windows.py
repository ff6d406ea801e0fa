"""Sentences to padded batches that fit the network. Training and tagging share this."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eigenname.text.subwords import Pieces, SubwordEncoder


class Windows(NamedTuple):
    """Ranges of subwords. A window reads `start:end` and answers for `own_start:own_end`."""

    start: NDArray[np.int64]
    end: NDArray[np.int64]
    own_start: NDArray[np.int64]
    own_end: NDArray[np.int64]

    @property
    def lengths(self) -> NDArray[np.int64]:
        return self.end - self.start

    def take(self, rows: NDArray[np.int64]) -> "Windows":
        return Windows(*(column[rows] for column in self))


class Batch(NamedTuple):
    """Network input. `source` is each position's index in `Pieces.ids`, or -1 if not its own."""

    ids: NDArray[np.int64]
    mask: NDArray[np.int64]
    source: NDArray[np.int64]
    # The flat positions of the first subwords that this batch answers for, and their words.
    rows: NDArray[np.int64]
    words: NDArray[np.int64]


class Batching(NamedTuple):
    """The batches that suit a network."""

    subwords: int
    # Lengths are padded to a multiple of this. Cheap padding allows fewer and fuller batches.
    smallest_step: int = 2


def cut_windows(pieces: Pieces, sentence_lengths: Sequence[int], size: int) -> Windows:
    """One window for each sentence; overlapping ones where it has more than `size` subwords."""
    word_ends = np.cumsum(sentence_lengths, dtype=np.int64)
    word_starts = word_ends - np.asarray(sentence_lengths, np.int64)
    start, end = pieces.bounds[word_starts], pieces.bounds[word_ends]
    rows = [np.stack([start, end, start, end], axis=1)[(end > start) & (end - start <= size)]]
    for sentence in np.flatnonzero(end - start > size):
        bounds = pieces.bounds[word_starts[sentence] : word_ends[sentence] + 1]
        rows.append(np.array(list(_overlapping(bounds, size)), np.int64))
    return Windows(*np.concatenate(rows).T)


def _overlapping(bounds: NDArray[np.int64], size: int) -> Iterator[tuple[int, int, int, int]]:
    """Cut between words, and keep a margin so that every word is read with context."""
    margin = size // 6

    def word_bound_up_to(position: int) -> int:
        return int(bounds[np.searchsorted(bounds, position, "right") - 1])

    own_start = int(bounds[0])
    while own_start < bounds[-1]:
        start = int(bounds[np.searchsorted(bounds, own_start - margin)])
        end = word_bound_up_to(start + size)
        next_word = int(bounds[np.searchsorted(bounds, own_start, "right")])
        own_end = end if end == bounds[-1] else word_bound_up_to(max(end - margin, next_word))
        # In a very small window, one word may not fit. Its first subword always does.
        end = min(max(end, own_end), start + size)
        yield start, end, own_start, min(own_end, end)
        own_start = own_end


def padded_lengths(
    windows: Windows, encoder: SubwordEncoder, smallest_step: int = 2
) -> NDArray[np.int64]:
    """Each window's length with special tokens, rounded up to four significant bits.

    Windows of one padded length can share a batch. A BiLSTM reads its padding, so stored ones
    depend on exactly these lengths.
    """
    lengths = windows.lengths + len(encoder.prefix) + len(encoder.suffix)
    step = 2 ** np.maximum(np.frexp(lengths)[1].astype(np.int64) - 4, 0)
    step = np.maximum(step, smallest_step)
    rounded: NDArray[np.int64] = -(-lengths // step) * step
    return rounded


def batch_windows(
    pieces: Pieces, windows: Windows, encoder: SubwordEncoder, batching: Batching
) -> Iterator[Batch]:
    """Group windows by padded length, the longest first.

    A window's padding thus depends on nothing but itself, and so does its result.
    """
    lengths = padded_lengths(windows, encoder, batching.smallest_step)
    for length in np.unique(lengths)[::-1].tolist():
        rows = np.flatnonzero(lengths == length)
        count = math.ceil(len(rows) / max(batching.subwords // length, 1))
        for part in np.array_split(rows, count):
            yield pad_batch(pieces, windows.take(part), encoder, batching.smallest_step)


def pad_batch(
    pieces: Pieces, windows: Windows, encoder: SubwordEncoder, smallest_step: int = 2
) -> Batch:
    """Frame each window with the special tokens and pad to the longest."""
    lengths = windows.lengths[:, None]
    before, after = len(encoder.prefix), len(encoder.suffix)
    position = np.arange(padded_lengths(windows, encoder, smallest_step).max())[None, :] - before
    source = windows.start[:, None] + position
    inside = (position >= 0) & (position < lengths)
    ids = np.where(inside, pieces.ids.take(source, mode="clip"), encoder.padding_id)
    ids[:, :before] = encoder.prefix
    np.put_along_axis(ids, before + lengths + np.arange(after), encoder.suffix, axis=1)
    own = (source >= windows.own_start[:, None]) & (source < windows.own_end[:, None])
    words = np.searchsorted(pieces.bounds, source[own])
    is_first = pieces.bounds[words] == source[own]
    mask = (position < lengths + after).astype(np.int64)
    rows = np.flatnonzero(own)[is_first]
    return Batch(ids, mask, np.where(own, source, -1), rows, words[is_first])
