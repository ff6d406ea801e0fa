"""A name in a text, by characters or by words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, NamedTuple

Offsets = tuple[int, int]
Ranges = tuple[Offsets, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Entity:
    """A name in a text. Offsets count code points; `depth` is 1 inside another entity."""

    text: str
    label: str
    start: int
    end: int
    score: float = 1.0
    depth: int = 0
    # What lies between `start` and `end`, and so in `text`, but is not part of the entity.
    gaps: Ranges = ()
    # In a PDF: the page on which it starts, from 1.
    page: int | None = None

    @classmethod
    def from_fragments(
        cls, text: str, fragments: Sequence[Offsets], label: str, score: float = 1.0, depth: int = 0
    ) -> "Entity":
        """`text` is the whole document's."""
        start, end = fragments[0][0], fragments[-1][1]
        return cls(text[start:end], label, start, end, score, depth, _gaps(fragments))

    @property
    def fragments(self) -> Ranges:
        """The `(start, end)` pieces: one, unless the entity is discontinuous."""
        return _fragments(self.start, self.end, self.gaps)

    @property
    def name(self) -> str:
        """The text on one line, with `…` for each gap."""
        if not self.gaps:
            return " ".join(self.text.split())
        pieces = (self.text[start - self.start : end - self.start] for start, end in self.fragments)
        return " ".join(" … ".join(pieces).split())

    def to_dict(self) -> dict[str, Any]:
        fields = {
            "text": self.text,
            "label": self.label,
            "start": self.start,
            "end": self.end,
            "score": self.score,
            "depth": self.depth,
        }
        if self.gaps:
            fields["fragments"] = [list(fragment) for fragment in self.fragments]
        if self.page:
            fields["page"] = self.page
        return fields

    def __repr__(self) -> str:
        return f"Entity({', '.join(f'{key}={value!r}' for key, value in self.to_dict().items())})"


class Span(NamedTuple):
    """An entity counted in words, before it has a place in a text. `end` is exclusive."""

    start: int
    end: int
    label: str
    depth: int = 0
    score: float = 1.0
    gaps: Ranges = ()

    @classmethod
    def from_fragments(
        cls, fragments: Sequence[Offsets], label: str, depth: int = 0, score: float = 1.0
    ) -> "Span":
        """Fragments that touch become one."""
        return cls(fragments[0][0], fragments[-1][1], label, depth, score, _gaps(fragments))

    @property
    def fragments(self) -> Ranges:
        return _fragments(self.start, self.end, self.gaps)

    def shifted(self, words: int) -> "Span":
        gaps = tuple((start + words, end + words) for start, end in self.gaps)
        return self._replace(start=self.start + words, end=self.end + words, gaps=gaps)


def main_type(label: str) -> str:
    """`LOCderiv` and `LOCpart` give `LOC`. A label such as `counterpart` stays as it is."""
    stem = label.removesuffix("deriv").removesuffix("part")
    return stem if stem.isupper() else label


def place(span: Span, text: str, word_offsets: Sequence[Offsets]) -> Entity:
    start, end = word_offsets[span.start][0], word_offsets[span.end - 1][1]
    gaps = span.gaps and tuple((word_offsets[a - 1][1], word_offsets[b][0]) for a, b in span.gaps)
    return Entity(text[start:end], span.label, start, end, span.score, span.depth, gaps)


def in_reading_order(entities: Iterable[Entity]) -> list[Entity]:
    return sorted(entities, key=reading_order)


def compute_covered_mask(text: str, entities: Iterable[Entity]) -> bytearray:
    """Return a byte for each character of `text`: 1 if it lies in one of `entities`, else 0."""
    mask = bytearray(len(text))
    for entity in entities:
        mask[entity.start : entity.end] = b"\1" * (entity.end - entity.start)
    return mask


def reading_order(item: Entity | Span) -> tuple[int, int, int]:
    return item.start, item.depth, -item.end


def _fragments(start: int, end: int, gaps: Ranges) -> Ranges:
    edges = [start, *chain.from_iterable(gaps), end]
    return tuple(zip(edges[::2], edges[1::2], strict=True))


def _gaps(fragments: Sequence[Offsets]) -> Ranges:
    return tuple((end, start) for (_, end), (start, _) in pairwise(fragments) if end < start)
