"""How entities lie in one another, and which of them a format or a tag sequence can hold."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from eigenname.core.document import Document
from eigenname.core.entity import Entity, Span, in_reading_order

_Marked = TypeVar("_Marked", Entity, Span)


class Capacity(NamedTuple):
    # Within a level, nothing overlaps. None allows any overlap.
    levels: int | None
    discontinuous: bool = False


FLAT = Capacity(levels=1)
TWO_LEVELS = Capacity(levels=2)
CONTINUOUS = Capacity(levels=None)
ANYTHING = Capacity(levels=None, discontinuous=True)


def depths(items: Iterable[_Marked]) -> Iterator[tuple[_Marked, int]]:
    """Each with 1 if it lies wholly within another, else 0.

    Of two that cover the same text, the one with the lower depth, or else the first, is outer.
    """

    def outer_first(item: _Marked) -> tuple[int, ...]:
        return item.start, -item.end, sum(end - start for start, end in item.gaps), item.depth

    around: list[_Marked] = []
    for item in sorted(items, key=outer_first):
        around = [other for other in around if other.end > item.start]
        is_inner = any(_contains(other, item) for other in around)
        if not is_inner:
            around.append(item)
        yield item, int(is_inner)


def with_depths(entities: Iterable[Entity]) -> list[Entity]:
    """In reading order, with the depths that follow from the offsets, and with no entity twice."""
    unique = dict.fromkeys(entities)
    return in_reading_order(replace(entity, depth=depth) for entity, depth in depths(unique))


def fitting(entities: list[Entity], capacity: Capacity) -> list[Entity]:
    """Those that `capacity` can hold. Of two that collide, the first in reading order stays."""
    if not capacity.discontinuous and any(entity.gaps for entity in entities):
        entities = with_depths(entity for entity in entities if not entity.gaps)
    if capacity.levels is None:
        return entities
    kept, free_from = [], [0] * capacity.levels
    for entity in entities:
        if entity.depth < capacity.levels and entity.start >= free_from[entity.depth]:
            kept.append(entity)
            free_from[entity.depth] = entity.end
    return kept


def misfits(entities: list[Entity], capacity: Capacity) -> Counter[str]:
    """How many entities `capacity` cannot hold, by kind."""
    kept = Counter((e.fragments, e.label) for e in fitting(entities, capacity))
    kinds: Counter[str] = Counter()
    for entity in entities if kept.total() < len(entities) else []:
        kept[key := (entity.fragments, entity.label)] -= 1
        if kept[key] < 0:
            nested = "nested" if entity.depth else "overlapping"
            kinds["discontinuous" if entity.gaps else nested] += 1
    return kinds


def describe(kinds: Counter[str]) -> str:
    """Such as `3 nested and 1 discontinuous entities`. Empty for none."""
    counts = " and ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    return counts and f"{counts} {'entity' if kinds.total() == 1 else 'entities'}"


def describe_misfits(documents: Iterable[Document], capacity: Capacity) -> str:
    return describe(sum((misfits(d.entities, capacity) for d in documents), Counter[str]()))


def _contains(outer: _Marked, inner: _Marked) -> bool:
    return all(
        any(start <= piece[0] and piece[1] <= end for start, end in outer.fragments)
        for piece in inner.fragments
    )
