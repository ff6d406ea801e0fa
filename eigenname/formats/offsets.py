"""Entities that a file gives as offsets into raw text."""

import unicodedata
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from eigenname.core.entity import Entity, Offsets
from eigenname.core.errors import EigennameError
from eigenname.core.labels import clean_label

# How much a character counts in the offsets of other tools, or of a text before it was saved anew.
_WIDTHS: tuple[Callable[[str], int], ...] = (
    lambda character: 2 if character > "\uffff" else 1,
    lambda character: character != "\r",
    lambda character: not unicodedata.combining(character),
)


def entity_at(
    place: str, text: str, extents: Any, label: Any, quoted: Any = None, *, in_utf16: bool = False
) -> Entity:
    """`quoted` is the entity's text, where the file repeats it. It shows how offsets count."""
    try:
        fragments = [(whole_number(start), whole_number(end)) for start, end in extents]
        if not isinstance(label, str) or not (label := clean_label(label)):
            raise ValueError(label)
    except (TypeError, ValueError, OverflowError):
        raise EigennameError(
            f'{place}: an entity needs whole numbers "start" and "end", and a "label".'
        ) from None
    if in_utf16:
        fragments = [(from_utf16(text, start), from_utf16(text, end)) for start, end in fragments]
    entity = _entity(text, fragments, label)
    if entity and (not isinstance(quoted, str) or _reads_as(entity, quoted)):
        return entity
    for width in _WIDTHS if isinstance(quoted, str) else ():
        counted = _counted(text, width)
        moved = [(bisect(counted, start), bisect(counted, end)) for start, end in fragments]
        if (other := _entity(text, moved, label)) and _reads_as(other, quoted):
            return other
    extent = ", ".join(f"{start} to {end}" for start, end in fragments)
    if not entity:
        raise EigennameError(f"{place}: {extent} marks nothing in the text.")
    raise EigennameError(
        f"{place}: {extent} is {entity.name[:60]!r}, not {quoted[:60]!r}. "
        "Offsets count Unicode code points."
    )


def to_utf16(text: str, offset: int) -> int:
    return _counted(text, _WIDTHS[0])[offset - 1] if offset else 0


def from_utf16(text: str, offset: int) -> int:
    """An offset outside the text stays outside it."""
    inside = min(max(offset, 0), to_utf16(text, len(text)))
    return bisect(_counted(text, _WIDTHS[0]), inside) + offset - inside


def on_word_edges(text: str, start: int, end: int) -> bool:
    if not 0 <= start < end <= len(text) or text[start].isspace() or text[end - 1].isspace():
        return False
    return not any(at and text[at - 1 : at + 1].isalnum() and at < len(text) for at in (start, end))


def whole_number(value: Any) -> int:
    """A spreadsheet or a data frame may have made `3.0` or `"3"` of a 3."""
    if isinstance(value, bool) or not float(value).is_integer():
        raise ValueError(value)
    return int(float(value))


def _entity(text: str, fragments: Sequence[Offsets], label: str) -> Entity | None:
    joined: list[Offsets] = []
    for start, end in sorted(fragments):
        if not 0 <= start < end <= len(text):
            return None
        # brat parts an entity at every line break.
        if joined and not text[joined[-1][1] : start].strip():
            joined[-1] = joined[-1][0], max(joined[-1][1], end)
        else:
            joined.append((start, end))
    entity = Entity.from_fragments(text, joined, label) if joined else None
    return entity if entity and entity.text.strip() else None


def _reads_as(entity: Entity, quoted: str) -> bool:
    """Tools differ in how they quote white space and gaps."""
    pieces = "".join(entity.text[a - entity.start : b - entity.start] for a, b in entity.fragments)
    return _letters(quoted) in (_letters(entity.text), _letters(pieces))


def _letters(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).replace("\\n", "").split())


@lru_cache(len(_WIDTHS))
def _counted(text: str, width: Callable[[str], int]) -> list[int]:
    return list(accumulate(map(width, text)))
