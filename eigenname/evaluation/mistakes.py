"""Each outer entity that a model got wrong, and in which way."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.evaluation.matching import identity, outer_level
from eigenname.text.labelled import sentence_words

MISSED, SPURIOUS = "missed", "spurious"
WRONG_LABEL, WRONG_BOUNDARY = "wrong label", "wrong boundary"
KINDS = (MISSED, SPURIOUS, WRONG_LABEL, WRONG_BOUNDARY)
# On either side of a mistake in a very long sentence.
CONTEXT_CHARACTERS = 250


class Mistake(NamedTuple):
    kind: str
    # The sentence twice, with only the entities that the mistake is about.
    gold: Document
    predicted: Document

    @property
    def labels(self) -> list[str]:
        return sorted({entity.label for entity in self.gold.entities + self.predicted.entities})


def find_mistakes(gold: Sequence[Document], predicted: Sequence[Document]) -> Iterator[Mistake]:
    for wanted, found in zip(gold, predicted, strict=True):
        pairs = list(_disagreements(wanted, found))
        inner_edges = [words[0][0] for words in sentence_words(wanted)][1:] if pairs else []
        edges = [0, *inner_edges, len(wanted.text)]
        for kind, *sides in pairs:
            entities = [entity for side in sides for entity in side]
            first, last = min(e.start for e in entities), max(e.end for e in entities)
            start = max(edges[bisect_right(edges, first) - 1], first - CONTEXT_CHARACTERS)
            end = min(edges[bisect_left(edges, last)], last + CONTEXT_CHARACTERS)
            yield Mistake(kind, *(_excerpt(wanted.text, start, end, side) for side in sides))


def confusions(
    gold: Sequence[Document], predicted: Sequence[Document], mistakes: Sequence[Mistake]
) -> Counter[tuple[str, str]]:
    """Counts by gold and predicted label. Where one side has no label, the kind stands in."""
    counts: Counter[tuple[str, str]] = Counter()
    for wanted, found in zip(gold, predicted, strict=True):
        right = {identity(entity) for entity in outer_level(found).entities}
        counts.update(
            (e.label, e.label) for e in outer_level(wanted).entities if identity(e) in right
        )
    for kind, wanted, found in mistakes:
        if kind == WRONG_LABEL:
            counts[wanted.entities[0].label, found.entities[0].label] += 1
        else:
            counts.update((entity.label, kind) for entity in wanted.entities)
            counts.update((kind, entity.label) for entity in found.entities)
    return counts


def _disagreements(
    gold: Document, predicted: Document
) -> Iterator[tuple[str, list[Entity], list[Entity]]]:
    wanted, found = outer_level(gold).entities, outer_level(predicted).entities
    right = set(map(identity, wanted)).intersection(map(identity, found))
    wrong = [(e, side) for side, own in enumerate((wanted, found)) for e in own]
    wrong = sorted(
        (pair for pair in wrong if identity(pair[0]) not in right), key=lambda p: p[0].start
    )
    # Wrong entities that overlap are one mistake.
    groups: list[tuple[list[Entity], list[Entity]]] = []
    reach = 0
    for entity, side in wrong:
        if entity.start >= reach:
            groups.append(([], []))
        groups[-1][side].append(entity)
        reach = max(reach, entity.end)
    for missing, extra in groups:
        if not (missing and extra):
            yield from ((MISSED, [entity], []) for entity in missing)
            yield from ((SPURIOUS, [], [entity]) for entity in extra)
        elif len(missing + extra) == 2 and missing[0].fragments == extra[0].fragments:
            yield WRONG_LABEL, missing, extra
        else:
            yield WRONG_BOUNDARY, missing, extra


def _excerpt(text: str, start: int, end: int, entities: list[Entity]) -> Document:
    cut = text[start:end]
    return Document(
        cut,
        [
            Entity.from_fragments(
                cut, [(a - start, b - start) for a, b in e.fragments], e.label, e.score
            )
            for e in entities
        ],
    )
