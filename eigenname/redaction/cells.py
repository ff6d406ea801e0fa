"""From the finds in a row of cells to each cell's redacted text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from eigenname.core.entity import Entity
from eigenname.formats.rewriting import Cell
from eigenname.redaction.headings import is_amount_column, label_of_column


@dataclass(frozen=True)
class Redacted:
    text: str
    # What was replaced, with offsets in the original. None overlap.
    entities: list[Entity] = field(repr=False)
    # What stands in the place of each.
    replacements: list[str] = field(repr=False)
    # What the model thought possible, but too unlikely to replace.
    near_misses: list[Entity] = field(repr=False)


class RowDetections(NamedTuple):
    """What was detected in a row, with offsets in `join_cells(row)`. Entities may overlap."""

    entities: list[Entity]
    near_misses: list[Entity]


def join_cells(row: list[Cell]) -> str:
    """Return `row` as one document. A tab ends a sentence, so no name runs across two cells."""
    return "\t".join(cell.text for cell in row)


def compute_cell_starts(row: list[Cell]) -> list[int]:
    """Return the offset of each cell in `join_cells(row)`, and that of one more."""
    return list(accumulate((len(cell.text) + 1 for cell in row), initial=0))


def by_heading(row: list[Cell], starts: list[int]) -> Iterator[Entity]:
    for (text, headings), start in zip(row, starts, strict=False):
        label = next(filter(None, map(label_of_column, headings)), None)
        if label and any(map(str.isalnum, text)) and not label_of_column(text):
            start += len(text) - len(text.lstrip())
            yield Entity(text.strip(), label, start, start + len(text.strip()))


def is_a_heading(entity: Entity, row: list[Cell], starts: list[int]) -> bool:
    """A model may take `Vorname`, alone in its cell, for a name."""
    return len(row) > 1 and bool(label_of_column(row[bisect_right(starts, entity.start) - 1].text))


def is_in_amount_column(entity: Entity, row: list[Cell], starts: list[int]) -> bool:
    """Return whether `entity` is a whole number in a column such as `Betrag`."""
    headings = row[bisect_right(starts, entity.start) - 1].headings
    return entity.text.isdigit() and any(map(is_amount_column, headings))


def split_by_cell(entities: list[Entity], starts: list[int]) -> list[list[Entity]]:
    """With offsets in their cells. One that runs over a cell's edge is cut there."""
    cells: list[list[Entity]] = [[] for _ in starts[1:]]
    for entity in entities:
        for index in range(bisect_right(starts, entity.start) - 1, bisect_left(starts, entity.end)):
            first, last = max(entity.start, starts[index]), min(entity.end, starts[index + 1] - 1)
            if first < last:
                text = entity.text[first - entity.start : last - entity.start]
                offsets = first - starts[index], last - starts[index]
                cells[index].append(Entity(text, entity.label, *offsets, entity.score))
    return cells


def merged(text: str, entities: list[Entity]) -> list[Entity]:
    """Finds that overlap become one, with the label of the longest, or else of the surest."""
    runs: list[list[Entity]] = []
    end = 0
    for entity in sorted(entities, key=lambda entity: entity.start):
        if not runs or entity.start >= end:
            runs.append([])
        runs[-1].append(entity)
        end = max(end, entity.end)
    joined = []
    for run in runs:
        start, end = run[0].start, max(entity.end for entity in run)
        main = max(run, key=lambda entity: (entity.end - entity.start, entity.score))
        joined.append(Entity(text[start:end], main.label, start, end, main.score))
    return joined


def redacted_cell(
    text: str, entities: list[Entity], replacements: list[str], candidates: list[Entity]
) -> Redacted:
    starts, ends = [e.start for e in entities], [e.end for e in entities]
    untouched = [e for e in candidates if bisect_right(ends, e.start) >= bisect_left(starts, e.end)]
    return Redacted(
        replaced(text, entities, replacements), entities, replacements, merged(text, untouched)
    )


def replaced(text: str, entities: Sequence[Entity], replacements: Sequence[str]) -> str:
    pieces: list[str] = []
    done = 0
    for entity, replacement in zip(entities, replacements, strict=True):
        pieces += text[done : entity.start], replacement
        done = entity.end
    return "".join(pieces) + text[done:]
