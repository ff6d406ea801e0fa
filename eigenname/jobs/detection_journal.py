"""Records what was detected in each row, so that the model reads no row twice."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO

from eigenname.core.entity import Entity
from eigenname.core.pairing import paired
from eigenname.formats.rewriting import Cell
from eigenname.io.cache import fingerprint
from eigenname.redaction.cells import RowDetections, join_cells

log = logging.getLogger(__name__)

DetectRows = Callable[[Iterable[list[Cell]]], Iterator[RowDetections]]


class DetectionJournal:
    """Has a line for each row, with its hash and its detections' offsets, and no text."""

    def __init__(self, file: IO[bytes], detect_rows: DetectRows) -> None:
        self._file = file
        self._detect_rows = detect_rows
        self._is_replaying = True
        self._replayed_count = 0

    def detect_rows(self, rows: Iterable[list[Cell]]) -> Iterator[RowDetections]:
        """Replay the lines that match `rows`. From the first mismatch on, detect and record."""
        rows = iter(rows)
        for row in rows if self._is_replaying else ():
            if (detections := self._replay_row(row)) is None:
                rows = chain([row], rows)
                break
            yield detections
        for row, detections in paired(rows, self._detect_rows):
            offsets = [[(e.start, e.end, e.label, e.score) for e in part] for part in detections]
            self._file.write(json.dumps([fingerprint(row), offsets]).encode() + b"\n")
            self._file.flush()
            yield detections

    def rewind(self) -> None:
        """Replay from the first row again, for a second pass over the same input."""
        self._file.seek(0)
        self._is_replaying, self._replayed_count = True, 0

    def _replay_row(self, row: list[Cell]) -> RowDetections | None:
        line = self._file.readline()
        try:
            digest, offsets = json.loads(line)
            if line.endswith(b"\n") and digest == fingerprint(row):
                text = join_cells(row)
                entities, near_misses = (
                    [Entity(text[start:end], label, start, end, s) for start, end, label, s in part]
                    for part in offsets
                )
                self._replayed_count += 1
                return RowDetections(entities, near_misses)
        except (ValueError, TypeError):
            pass
        if self._replayed_count:
            log.info("Resuming after %s rows or documents.", f"{self._replayed_count:,}")
        self._is_replaying = False
        self._file.truncate(self._file.seek(self._file.tell() - len(line)))
        return None
