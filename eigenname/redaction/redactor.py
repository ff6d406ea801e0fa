"""The Redactor: texts in, texts without personal details out."""

import copy
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import regex

from eigenname.components.chain import Chain, Options
from eigenname.components.name_lists import Ignore, Names
from eigenname.components.overriding import Adding
from eigenname.components.patterns import Pattern
from eigenname.core.document import Document
from eigenname.core.entity import Entity, in_reading_order
from eigenname.core.errors import EigennameError
from eigenname.core.pairing import paired
from eigenname.formats.rewriting import Cell
from eigenname.pipeline.loading import load
from eigenname.pipeline.tagger import Tagger
from eigenname.redaction.cells import (
    Redacted,
    RowDetections,
    by_heading,
    compute_cell_starts,
    is_a_heading,
    is_in_amount_column,
    join_cells,
    merged,
    redacted_cell,
    split_by_cell,
)
from eigenname.redaction.configuration import DEFAULT_MODEL_LABELS, merge_options, select_labels
from eigenname.redaction.known_values import KnownValues
from eigenname.redaction.placeholders import LITERAL, PLACEHOLDER, Placeholders, bare_label

STYLES = ("placeholder", "label", "mask")
# Low, because a missed name costs more than a lost word.
THRESHOLD = 0.05
# Always as long, so that it does not show the length of what it hides.
MASK = "█████"
# At a low threshold a model also offers the comma or the hyphen beside a name.
_PUNCTUATION = regex.compile(r"\p{P}+")


class Redactor:
    """Replaces people, places, organisations and the built-in patterns. Threads may share it.

    `labels` chooses others. `key` goes on with the numbers of an earlier Redactor. `patterns` adds
    to the built-in ones. The other options are those of `eigenname.load`. A `Tagger` as `model`
    shares its loaded model, and adds its `names`, `ignore`, `patterns` and `components`.
    """

    def __init__(
        self,
        model: str | Path | Tagger = "base",
        *,
        style: str = "placeholder",
        labels: Sequence[str] = (),
        key: Mapping[str, str] | None = None,
        threshold: float = THRESHOLD,
        names: Mapping[str, Names] | None = None,
        ignore: Names = (),
        patterns: Sequence[Pattern] = (),
        spread: bool = True,
        **runtime: Any,
    ) -> None:
        if style not in STYLES:
            raise EigennameError(f"Unknown style {style!r}. Use {', '.join(STYLES)}.")
        if isinstance(model, Tagger) and runtime:
            raise TypeError(
                f"Redactor got an unexpected keyword argument {min(runtime)!r}. "
                "With a Tagger as model, options such as device belong to eigenname.load."
            )
        self.style = style
        tagger = model if isinstance(model, Tagger) else load(model, **runtime)
        options = Options(
            threshold=threshold,
            labels=labels,
            names=names or {},
            ignore=ignore,
            patterns=patterns,
            spread=spread,
        )
        options = merge_options(options, tagger.options)
        self.labels, self._model_labels = select_labels(options, tagger.manifest.labels)
        self.options = replace(options, labels=self.labels if labels else ())
        # A column's heading may call for a label that a model of one's own does not have.
        known_labels = [*tagger.manifest.labels, *DEFAULT_MODEL_LABELS]
        self._chain = Chain(self.options, known_labels, threshold, Adding)
        self._ignore = Ignore(self.options.ignore)
        # Lists and patterns run in the chain above, where none can displace a model's entity.
        candidate_options = Options(
            threshold=0,
            labels=self._model_labels,
            second_choices=True,
            components=tagger.options.components,
        )
        self.tagger = tagger.with_options(**vars(candidate_options))
        self._set_key(key)

    def _set_key(self, key: Mapping[str, str] | None) -> None:
        self._lock = threading.Lock()
        self._placeholders = Placeholders(key)
        searched_key = self._placeholders.key if self.options.spread else {}
        self._known_values = KnownValues(searched_key, self.options.labels, self._ignore)

    @property
    def key(self) -> dict[str, str]:
        """From each placeholder to its text. Whoever has it can undo the redacting."""
        with self._lock:
            return dict(self._placeholders.key)

    @property
    def key_size(self) -> int:
        """The number of entries in `key`, without copying it."""
        return len(self._placeholders.key)

    def with_key(self, key: Mapping[str, str] | None = None) -> "Redactor":
        """Return a Redactor with these options that knows only `key`. It shares the model."""
        other = copy.copy(self)
        other._set_key(key)
        return other

    def redact(self, text: str) -> Redacted:
        [result] = self.redact_many([text])
        return result

    def redact_many(self, texts: Iterable[str]) -> Iterator[Redacted]:
        """Lazily and in order, as `tag_many`. A value of one text is searched in all later ones."""
        if isinstance(texts, str):
            raise TypeError("redact_many takes an iterable of texts. For one text, call redact.")
        return self._redact_texts(texts)

    def _redact_texts(self, texts: Iterable[str]) -> Iterator[Redacted]:
        for row, detections in paired(([Cell(text)] for text in texts), self.detect_rows):
            self.remember_detections(detections)
            yield from self.replace_detections(row, detections)

    def detect_rows(self, rows: Iterable[list[Cell]]) -> Iterator[RowDetections]:
        """Run the model, lists and patterns on `rows`. The key is neither read nor changed."""
        pairs = paired(rows, lambda unread: self.tagger.tag_many(map(join_cells, unread)))
        return (self.detect_tagged_row(candidates, row) for row, candidates in pairs)

    def detect_tagged_row(self, candidates: Document, row: list[Cell]) -> RowDetections:
        """As `detect_rows`, where `candidates` is the result of `self.tagger` for `row`."""
        starts = compute_cell_starts(row)
        # An inner entity counts by its own score.
        entities = [replace(e, depth=0) for e in candidates.entities if self._model_labels]
        entities = [e for e in entities if not _PUNCTUATION.fullmatch(e.text)]
        entities = [e for e in entities if not is_a_heading(e, row, starts)]
        entities = in_reading_order([*by_heading(row, starts), *entities])
        [document] = self._chain([Document(candidates.text, entities)])
        near_misses = [e for e in entities if e.score < self._chain.threshold]
        return RowDetections(document.entities, near_misses)

    def remember_detections(self, detections: RowDetections) -> None:
        """Have `replace_detections` search every row for the values in `detections`."""
        if self.options.spread:
            with self._lock:
                self._known_values.add_entities(detections.entities)

    def replace_detections(self, row: list[Cell], detections: RowDetections) -> list[Redacted]:
        """Replace `detections` and the known values in `row`, and add them to the key."""
        text, starts = join_cells(row), compute_cell_starts(row)
        literals = PLACEHOLDER.finditer(text) if self.style == "placeholder" else ()
        entities = [*detections.entities, *(Entity(m[0], LITERAL, *m.span()) for m in literals)]
        with self._lock:
            mentions = list(self._known_values.find_mentions(Document(text, entities)))
        entities += (
            e
            for e in mentions
            if not is_a_heading(e, row, starts) and not is_in_amount_column(e, row, starts)
        )
        by_cell = [
            merged(cell.text, part)
            for cell, part in zip(row, split_by_cell(entities, starts), strict=True)
        ]
        replacements = iter(self._replacements([entity for part in by_cell for entity in part]))
        near_misses_by_cell = split_by_cell(detections.near_misses, starts)
        return [
            redacted_cell(cell.text, part, [next(replacements) for _ in part], near_misses)
            for cell, part, near_misses in zip(row, by_cell, near_misses_by_cell, strict=True)
        ]

    def restore(self, text: str) -> str:
        """Put the originals back, wherever their placeholders stand in `text`."""
        return self._placeholders.restore(text)

    def placeholder(self, label: str, text: str) -> str:
        """For what is personal as a whole, such as a file's name."""
        with self._lock:
            return self._placeholders.for_group(label, text, [text])[0]

    def _replacements(self, entities: list[Entity]) -> list[str]:
        if self.style != "placeholder":
            return [MASK if self.style == "mask" else f"[{bare_label(e.label)}]" for e in entities]
        # Offsets count within each cell, so here the entities are numbered instead.
        numbered = [replace(e, start=number) for number, e in enumerate(entities)]
        placeholders: dict[int, str] = {}
        with self._lock:
            for name, label, mentions in Document("", numbered).groups():
                given = self._placeholders.for_group(label, name, [e.text for e in mentions])
                placeholders.update(zip((e.start for e in mentions), given, strict=True))
        return [placeholders[number] for number in range(len(entities))]
