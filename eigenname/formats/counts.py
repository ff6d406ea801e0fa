"""How often each name is mentioned, and in how many documents."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.core.groups import NameKey, name_key, without_genitive
from eigenname.formats.json_objects import to_json
from eigenname.formats.record import Tagged, find_column


@dataclass(slots=True)
class _Count:
    name: str
    mentions: int = 0
    documents: int = 0
    forms: dict[str, int] = field(default_factory=dict)


class NameCounts:
    """A short form joins a full name only within its document, or every Müller would be one."""

    def __init__(self, by: str | None = None) -> None:
        self.by = by
        self.documents = 0
        self.labels: Counter[str] = Counter()
        # For each value of the column `by`, and each label and name.
        self._counts: dict[str, dict[tuple[str, NameKey], _Count]] = defaultdict(dict)

    @classmethod
    def of(cls, results: Iterable[Tagged], by: str | None = None) -> Self:
        counts = cls(by)
        for result in results:
            counts.add(*result)
        return counts

    def watching(self, results: Iterable[Tagged]) -> Iterator[Tagged]:
        for result in results:
            self.add(*result)
            yield result

    def add(self, document: Document, fields: dict[str, Any]) -> None:
        counts = self._counts[self._value(fields) if self.by else ""]
        self.documents += 1
        for name, label, entities in document.groups():
            if not (count := counts.get(key := (label, name_key(name, label)))):
                counts[key] = count = _Count(name)
            count.mentions += len(entities)
            count.documents += 1
            self.labels[label] += len(entities)
            for entity in entities:
                form = entity.name
                count.forms[form] = count.forms.get(form, 0) + 1

    def _value(self, fields: dict[str, Any]) -> str:
        by = self.by or ""
        key = by if by in fields else find_column(fields, by, "--by")
        if key is None and not self.documents:
            known = ", ".join(map(repr, fields)) or "none"
            raise EigennameError(f"--by: there is no {by!r} among the other fields ({known}).")
        value = fields.get(key or by)
        return "" if value is None else value.strip() if isinstance(value, str) else to_json(value)

    @property
    def columns(self) -> list[str]:
        return [*filter(None, [self.by]), "name", "label", "mentions", "documents", "forms"]

    def rows(self, top: int | None = None) -> Iterator[list[Any]]:
        """The `top` most frequent names, for each value of `by`."""
        for value in sorted(self._counts):
            counts = _with_genitives_joined(self._counts[value])
            for (label, _), count in sorted(counts.items(), key=lambda p: -p[1].mentions)[:top]:
                forms = [form for form, _ in Counter(count.forms).most_common()]
                # In its commonest letter case, and not in that of the first document.
                name = next((f for f in forms if f.lower() == count.name.lower()), count.name)
                row = [name, label, count.mentions, count.documents, "; ".join(forms)]
                yield [value, *row] if self.by else row


def _with_genitives_joined(
    counts: dict[tuple[str, NameKey], _Count],
) -> dict[tuple[str, NameKey], _Count]:
    """Only another document may show that `Angela Merkels` is a genitive."""
    for (label, key), count in list(counts.items()):
        plain = counts.get((label, without_genitive(key)))
        if plain and plain is not count:
            plain.mentions += count.mentions
            plain.documents += count.documents
            plain.forms = Counter(plain.forms) + Counter(count.forms)
            del counts[label, key]
    return counts
