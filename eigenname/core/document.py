"""A text with its entities, for gold and predictions alike."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from eigenname.core.entity import Entity, Offsets, Span, in_reading_order, place
from eigenname.core.groups import group_names
from eigenname.core.markup import notebook_view


class Group(NamedTuple):
    """The mentions of one name. `name` is its fullest form, without a genitive."""

    name: str
    label: str
    entities: list[Entity]


@dataclass(frozen=True, slots=True)
class Document:
    """A text and its entities, ordered by start, outer before inner."""

    text: str
    entities: list[Entity]
    # Set only where the text came already split into words.
    word_offsets: list[Offsets] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def from_words(cls, words: Sequence[str], spans: Iterable[Span] = ()) -> "Document":
        """Join the words with one space and place the spans in that text."""
        text = " ".join(words)
        offsets, start = [], 0
        for word in words:
            offsets.append((start, start + len(word)))
            start += len(word) + 1
        return cls(text, in_reading_order(place(span, text, offsets) for span in spans), offsets)

    def at_least(self, score: float) -> "Document":
        """Without the entities that score lower. An inner entity goes with its outer one."""
        if all(entity.score >= score for entity in self.entities):
            return self
        kept, kept_until = [], 0
        for entity in self.entities:
            if entity.score >= score and (not entity.depth or entity.end <= kept_until):
                kept.append(entity)
                kept_until = max(kept_until, entity.end)
        return Document(self.text, kept, self.word_offsets)

    def only(self, *labels: str | Iterable[str]) -> "Document":
        """With these labels alone. An inner entity takes the place of an outer one that goes.

        Letter case matters only where the entities have a label in two spellings.
        """
        wanted = {
            label for given in labels for label in ([given] if isinstance(given, str) else given)
        }
        present = {entity.label for entity in self.entities}
        loose = {label.casefold() for label in wanted - present}
        return self.with_labels(wanted | {label for label in present if label.casefold() in loose})

    def with_labels(self, labels: Container[str]) -> "Document":
        """As `only`, for labels that are spelled exactly."""
        if all(entity.label in labels for entity in self.entities):
            return self
        return self.relabelled(lambda label: label if label in labels else None)

    def groups(self) -> list[Group]:
        """The mentions of each name, in the order of their first ones."""
        by_label: dict[str, list[Entity]] = defaultdict(list)
        for entity in self.entities:
            by_label[entity.label].append(entity)
        groups = [
            Group(name, label, [entities[number] for number in numbers])
            for label, entities in by_label.items()
            for name, numbers in group_names([entity.name for entity in entities], label)
        ]
        return sorted(groups, key=lambda group: group.entities[0].start)

    def relabelled(self, rename: Callable[[str], str | None]) -> "Document":
        """With each label renamed. Where `rename` gives None, the entity goes."""
        kept: list[Entity] = []
        kept_until = dropped_until = 0
        for entity in self.entities:
            label = rename(entity.label)
            if label is None:
                dropped_until = max(dropped_until, 0 if entity.depth else entity.end)
                continue
            depth = 0 if kept_until < entity.end <= dropped_until else entity.depth
            is_unchanged = (label, depth) == (entity.label, entity.depth)
            kept.append(entity if is_unchanged else replace(entity, label=label, depth=depth))
            kept_until = max(kept_until, entity.end)
        return Document(self.text, in_reading_order(kept), self.word_offsets)

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "entities": [entity.to_dict() for entity in self.entities]}

    def _repr_html_(self) -> str:
        return notebook_view(self.text, self.entities)
