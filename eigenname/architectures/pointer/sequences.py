"""Entities as a target sequence, and the sequences that are valid.

A symbol is `END`, one of the labels, or a pointer to one of the window's subwords, numbered in
that order. Each entity is its pointers and then its label, and entities come in order of start.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import prod

from eigenname.core.entity import Offsets, Span
from eigenname.store.manifest import Manifest
from eigenname.text.subwords import MAX_PIECES

END = 0
# No real text needs more. It stops a confused model from writing on and on.
_SYMBOLS_PER_SUBWORD = 8


@dataclass(frozen=True)
class Grammar:
    """The sequences for one window, whose word `i` has the subwords `bounds[i]:bounds[i + 1]`."""

    bounds: Sequence[int]
    labels: Sequence[str]
    # "span": the first and last subword of each fragment. "bpe": every subword.
    # "word": the first subword of every word.
    representation: str
    discontinuous: bool
    # The decoder's positions.
    longest: int

    @classmethod
    def of(cls, bounds: Sequence[int], manifest: Manifest, longest: int) -> "Grammar":
        within = [bound - bounds[0] for bound in bounds]
        representation, discontinuous = manifest.representation or "", bool(manifest.discontinuous)
        return cls(within, manifest.labels, representation, discontinuous, longest)

    @property
    def first_pointer(self) -> int:
        return 1 + len(self.labels)

    def write(self, spans: Iterable[Span]) -> list[int]:
        ordered = sorted(spans, key=lambda span: (span.start, span.depth, span.fragments))
        entities = dict.fromkeys(
            (
                *(self.first_pointer + at for piece in s.fragments for at in self._pointers(piece)),
                1 + self.labels.index(s.label),
            )
            for s in ordered
        )
        return [*(symbol for entity in entities for symbol in entity), END]

    def read(self, symbols: Sequence[int], probabilities: Sequence[float]) -> Iterator[Span]:
        """An entity's score is the probability of its symbols, given those before them."""
        entities, _ = self._split(symbols)
        edges = accumulate(map(len, entities), initial=0)
        scores: dict[tuple[int, ...], float] = {}
        for entity, (start, end) in zip(entities, pairwise(edges), strict=True):
            scores.setdefault(entity, prod(probabilities[start:end]))
        for (*pointers, label), score in scores.items():
            words = [self._word(pointer) for pointer in pointers]
            pairs = (words[::2], words[1::2]) if self.representation == "span" else (words, words)
            fragments = [(first, last + 1) for first, last in zip(*pairs, strict=True)]
            yield Span.from_fragments(fragments, self.labels[label - 1], score=round(score, 4))

    def allowed(self, symbols: Sequence[int]) -> list[int]:
        """The symbols that may come next. There always is one, and they always lead to `END`."""
        entities, pointers = self._split(symbols)
        room = min(_SYMBOLS_PER_SUBWORD * (self.bounds[-1] + 2), self.longest - MAX_PIECES - 2)
        starts = [self.first_pointer + at for at in self.bounds[:-1]] if len(symbols) < room else []
        if not pointers:
            # After an entity that it has written before, a model has to move on.
            earliest = self._word(entities[-1][0]) if entities else 0
            if entities and entities[-1] in entities[:-1]:
                earliest += 1
            return [END, *starts[earliest:]]
        word, is_span = self._word(pointers[-1]), self.representation == "span"
        if is_span and len(pointers) % 2:
            return [self.first_pointer + end - 1 for end in self.bounds[word + 1 :]]
        within_word = pointers[-1] + 1 < self.first_pointer + self.bounds[word + 1]
        if self.representation == "bpe" and within_word:
            return [pointers[-1] + 1]
        # In the span representation, a fragment that touched the last one would be part of it.
        earliest = word + 2 if is_span else word + 1
        further = starts[earliest : None if self.discontinuous else word + 2]
        return [*range(1, self.first_pointer), *further]

    def _pointers(self, fragment: Offsets) -> Sequence[int]:
        first, end = fragment
        if self.representation == "span":
            return self.bounds[first], self.bounds[end] - 1
        if self.representation == "bpe":
            return range(self.bounds[first], self.bounds[end])
        return self.bounds[first:end]

    def _word(self, pointer: int) -> int:
        return bisect_right(self.bounds, pointer - self.first_pointer) - 1

    def _split(self, symbols: Sequence[int]) -> tuple[list[tuple[int, ...]], Sequence[int]]:
        """The finished entities, and the pointers of the one that is being written."""
        first = self.first_pointer
        ends = [0, *(n for n, symbol in enumerate(symbols, start=1) if END < symbol < first)]
        return [tuple(symbols[start:end]) for start, end in pairwise(ends)], symbols[ends[-1] :]
