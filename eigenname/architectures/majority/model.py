"""Every word gets the most frequent tag. It shows how little word accuracy says."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Self

from eigenname.architectures.common.counted import Counted
from eigenname.core.entity import Span
from eigenname.core.schemes import spans_to_tags, tags_to_spans
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence


class Majority(Counted):
    """The table is the `tag` and its `share` of the training words."""

    def __init__(self, table: Any, manifest: Manifest) -> None:
        super().__init__(table, manifest)
        self._tag, self._share = str(table["tag"]), float(table["share"])

    @classmethod
    def count(cls, sentences: Sequence[Sentence], manifest: Manifest) -> Self:
        tags = Counter(tag for s in sentences for tag in spans_to_tags(s.spans, len(s.words)))
        [(tag, count)] = tags.most_common(1)
        return cls({"tag": tag, "share": round(count / tags.total(), 4)}, manifest)

    def predict(self, words: Sequence[str], sentence_lengths: Sequence[int]) -> list[Span]:
        firsts = accumulate(sentence_lengths, initial=0)
        return [
            span.shifted(first)._replace(score=self._share)
            for first, length in zip(firsts, sentence_lengths, strict=False)
            for span in tags_to_spans([self._tag] * length)
        ]
