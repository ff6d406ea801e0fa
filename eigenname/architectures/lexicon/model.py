"""The longest match in a list of names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, Self

from eigenname.architectures.common.counted import Counted
from eigenname.core.entity import Span
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence
from eigenname.text.words import composed

# "Die" is a name once in GermEval. A name counts if it is one at least this often where it matches.
MIN_SHARE = 0.4
# The key under which a node of the trie holds the name that ends there.
_NAME = None


class Lexicon(Counted):
    """The table lists each name's words, label, score, and inner `(start, end, label)`."""

    def __init__(self, table: Any, manifest: Manifest) -> None:
        super().__init__(table, manifest)
        self._trie: dict[str | None, Any] = {}
        for words, label, score, inner in table:
            node = self._trie
            for word in composed(words):
                node = node.setdefault(word, {})
            inside = (Span(start, end, name, 1, score) for start, end, name in inner)
            node[_NAME] = [Span(0, len(words), label, 0, score), *inside]

    @classmethod
    def count(cls, sentences: Sequence[Sentence], manifest: Manifest) -> Self:
        """A name gets its most frequent label and inner entities."""
        readings: dict[tuple[str, ...], Counter[Any]] = defaultdict(Counter)
        for words, spans, _ in sentences:
            for outer in (span for span in spans if not span.depth):
                inner = (
                    s for s in spans if s.depth and outer.start <= s.start < s.end <= outer.end
                )
                reading = outer.label, tuple(span.shifted(-outer.start)[:3] for span in inner)
                readings[tuple(composed(words[outer.start : outer.end]))][reading] += 1
        unfiltered = cls([(name, "", 1, ()) for name in readings], manifest)
        matches: Counter[tuple[str, ...]] = Counter()
        for words in (composed(sentence.words) for sentence in sentences):
            matches.update(tuple(words[s.start : s.end]) for s in unfiltered._match(words))
        table: list[Any] = []
        for name, counts in readings.items():
            [((label, inside), _)] = counts.most_common(1)
            share = counts.total() / max(matches[name], counts.total())
            if share >= MIN_SHARE:
                table.append((name, label, round(share, 4), inside))
        # A genitive that train does not show to be anything else.
        seen = {word for sentence in sentences for word in composed(sentence.words)}
        genitives = [((*name[:-1], f"{name[-1]}s"), *rest) for name, *rest in table]
        return cls(table + [entry for entry in genitives if entry[0][-1] not in seen], manifest)

    def predict(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> list[Span]:
        words = composed(words)
        return [
            span.shifted(first)
            for first, end in pairwise(accumulate(sentence_lengths, initial=0))
            for span in self._match(words[first:end])
        ]

    def _match(self, words: Sequence[str]) -> Iterator[Span]:
        free_from = 0
        for start in (index for index, word in enumerate(words) if word in self._trie):
            longest: Iterable[Span] = ()
            node: Any = self._trie if start >= free_from else {}
            for end in range(start, len(words)):
                if (node := node.get(words[end])) is None:
                    break
                if _NAME in node:
                    longest, free_from = node[_NAME], end + 1
            yield from (span.shifted(start) for span in longest)
