"""Adds what a list or a pattern has found to what the model has found."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from eigenname.core.document import Document
from eigenname.core.entity import Entity, in_reading_order
from eigenname.core.overlaps import depths

Matcher = Callable[[str], Iterable[Entity]]


@dataclass(frozen=True)
class Overriding:
    """A find replaces the model's entities that it overlaps, or nests in one that is wider."""

    find: Matcher

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            found = _without_overlaps(self.find(document.text))
            if not found:
                yield document
                continue
            starts, ends = [e.start for e in found], [e.end for e in found]
            kept = []
            for entity in document.entities:
                touched = found[bisect_right(ends, entity.start) : bisect_left(starts, entity.end)]
                if not touched or (
                    not entity.depth and all(_is_inside(e, entity) for e in touched)
                ):
                    kept.append(entity)
            nested = (replace(entity, depth=depth) for entity, depth in depths(kept + found))
            yield replace(document, entities=in_reading_order(nested))


@dataclass(frozen=True)
class Adding:
    """Every find is kept, whatever it overlaps. Redacting must not lose a letter of either."""

    find: Matcher

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            entities = [*document.entities, *self.find(document.text)]
            yield replace(document, entities=in_reading_order(entities))


def _without_overlaps(entities: Iterable[Entity]) -> list[Entity]:
    kept: list[Entity] = []
    for entity in in_reading_order(entities):
        if not kept or entity.start >= kept[-1].end:
            kept.append(entity)
    return kept


def _is_inside(inner: Entity, outer: Entity) -> bool:
    is_narrower = inner.end - inner.start < outer.end - outer.start
    return is_narrower and outer.start <= inner.start and inner.end <= outer.end
