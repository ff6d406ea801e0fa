"""Keep only some of a document's entities."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from eigenname.core.document import Document
from eigenname.core.labels import LABEL_MODES


@dataclass(frozen=True)
class LabelFilter:
    labels: tuple[str, ...]

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        return (document.with_labels(self.labels) for document in documents)


@dataclass(frozen=True)
class ScoreFilter:
    threshold: float

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        return (document.at_least(self.threshold) for document in documents)


@dataclass(frozen=True)
class PlainTypes:
    """The outer level alone, with `deriv` and `part` left out (`main`) or folded in (`merged`)."""

    mode: str

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            outer = [entity for entity in document.entities if not entity.depth]
            yield replace(document, entities=outer).relabelled(LABEL_MODES[self.mode])
