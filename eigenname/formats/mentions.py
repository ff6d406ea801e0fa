"""A table with a row for each entity, for CSV and for workbooks."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import IO, Any

from eigenname.core.document import Document
from eigenname.formats.record import Tagged, beside, is_named
from eigenname.text.sentences import sentence_ends

_FIRST = ("document", "text", "label", "start", "end", "score", "depth")
# Only where some entity has them.
_OPTIONAL = ("fragments", "page")
_LAST = ("group_name", "context")
# A sentence is shown up to this many characters on each side of the entity.
_CONTEXT = 400


class MentionRows:
    """Any record may bring a new field, so the rows wait in `spool` until the header is known."""

    def __init__(self, text_column: str, spool: IO[bytes]) -> None:
        self._text_column = text_column
        self._carried: dict[str, None] = {}
        self._used: set[str] = set()
        self._spool = spool

    def add(self, results: Iterable[Tagged]) -> None:
        """A document with no entities gets a row if it has fields to carry."""
        own = (*_FIRST, *_OPTIONAL, *_LAST)
        for number, (document, fields) in enumerate(results, start=1):
            # A row for each entity would repeat the whole text as often.
            fields = {k: v for k, v in fields.items() if not is_named(k, self._text_column)}
            entities = list(_entity_rows(document))
            self._used.update(name for entity in entities for name in _OPTIONAL if name in entity)
            reserved = [name for name in own if name != "page" or name in self._used]
            carried = dict(list(beside(dict.fromkeys(reserved), fields).items())[len(reserved) :])
            self._carried |= dict.fromkeys(carried)
            rows = entities or ([{}] if carried else [])
            self._spool.write(json.dumps([carried | {"document": number}, rows]).encode() + b"\n")

    @property
    def columns(self) -> list[str]:
        optional = (name for name in _OPTIONAL if name in self._used)
        return list(dict.fromkeys([*_FIRST, *optional, *self._carried, *_LAST]))

    def __iter__(self) -> Iterator[list[Any]]:
        columns = self.columns
        self._spool.seek(0)
        for fields, entities in map(json.loads, self._spool):
            yield from ([*map((fields | entity).get, columns)] for entity in entities)


def _entity_rows(document: Document) -> Iterator[dict[str, Any]]:
    if not document.entities:
        return
    names = {entity: group.name for group in document.groups() for entity in group.entities}
    ends = [0, *sentence_ends(document.text)]
    for entity in document.entities:
        first, last = (
            ends[bisect_right(ends, entity.start) - 1],
            ends[bisect_left(ends, entity.end)],
        )
        start, end = max(first, entity.start - _CONTEXT), min(last, entity.end + _CONTEXT)
        pieces = ("…" if start > first else "", document.text[start:end], "…" if end < last else "")
        context = " ".join("".join(pieces).split())
        yield entity.to_dict() | {"group_name": names[entity], "context": context}
