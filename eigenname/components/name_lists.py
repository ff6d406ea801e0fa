"""Users' own lists: names that are always entities, and names that never are."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from eigenname.components.phrases import Phrases, whole_word
from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.core.errors import EigennameError
from eigenname.formats.name_lists import read_name_list

# Names, or a file of them.
Names = Iterable[str] | Path


def listed(names: Names) -> Iterator[str]:
    if isinstance(names, str):
        raise EigennameError(f"Give a list of names or a Path, and not the string {names[:40]!r}.")
    return (name for name, _ in read_name_list(names)) if isinstance(names, Path) else iter(names)


class NameMatcher:
    def __init__(self, names: Mapping[str, Names]) -> None:
        self._phrases: Phrases[str] = Phrases()
        for label, given in names.items():
            for name in listed(given):
                if (earlier := self._phrases.add(name, label)) != label:
                    raise EigennameError(f"A name is listed as {earlier} and as {label}: {name!r}.")

    def __call__(self, text: str) -> Iterator[Entity]:
        for match in self._phrases.find(text):
            start, end = whole_word(text, match.start, match.end)
            yield Entity(text[start:end], match.value, start, end)


class Ignore:
    def __init__(self, names: Names) -> None:
        self._phrases: Phrases[bool] = Phrases()
        for name in listed(names):
            self._phrases.add(name, True)

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            # An entity with no label goes, and those inside it take its place.
            marked = [replace(e, label="") if self.is_ignored(e) else e for e in document.entities]
            yield replace(document, entities=marked).relabelled(lambda label: label or None)

    def find_offsets(self, text: str) -> set[int]:
        """Return the offsets of all characters of `text` that lie in an ignored name."""
        return {
            offset for start, end, _ in self._phrases.find(text) for offset in range(start, end)
        }

    def is_ignored(self, entity: Entity) -> bool:
        if entity.label.endswith("part"):
            return any(True for _ in self._phrases.find(entity.text))
        return self._phrases.holds(entity.text)
