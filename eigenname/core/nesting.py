"""Walks a document as text and well-nested marks, which is all that a renderer needs."""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eigenname.core.entity import Entity


class Mark(NamedTuple):
    entity: Entity
    # The label. An entity that is drawn in several marks has a number too, which they share.
    caption: str


def walk(text: str, entities: Sequence[Entity]) -> Iterator[tuple[str, Mark | None, Mark | None]]:
    """Yield `(text, opened, closed)`: some text, then the mark that opens or closes after it."""
    pieces = [(a, -b, index) for index, e in enumerate(entities) for a, b in e.fragments]
    heapq.heapify(pieces)
    numbers: dict[int, int] = {}
    around: list[tuple[int, Mark]] = []
    position = 0
    while pieces or around:
        if around and (not pieces or pieces[0][0] >= around[-1][0]):
            end, mark = around.pop()
            yield text[position:end], None, mark
            position = end
            continue
        start, negative_end, index = heapq.heappop(pieces)
        entity, end = entities[index], -negative_end
        # A piece that crosses the edge of a mark goes on in another.
        if crosses := bool(around and end > around[-1][0]):
            heapq.heappush(pieces, (end := around[-1][0], negative_end, index))
        if crosses or entity.gaps:
            numbers.setdefault(index, len(numbers) + 1)
        mark = Mark(entity, f"{entity.label} {numbers.get(index, '')}".strip())
        yield text[position:start], mark, None
        around.append((end, mark))
        position = start
    yield text[position:], None, None
