"""Finds the values of earlier texts, or of a key, in a text where the detectors missed them."""

from collections.abc import Collection, Iterable, Iterator, Mapping

import regex

from eigenname.components.built_in_patterns import UNIT
from eigenname.components.mention_rules import COMMON_WORDS_PATH, FREQUENT_WORDS_PATH, load_words
from eigenname.components.name_lists import Ignore
from eigenname.components.spreading import MentionIndex
from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.redaction.placeholders import DIRECTORY, LITERAL, bare_label, parse_key

_AMOUNT_SUFFIX = regex.compile(rf"{UNIT} | [.,] (?:\d\d?\b|[-–])", regex.VERBOSE)


class KnownValues:
    """An index of replaced values. A search takes the same time however many it holds."""

    def __init__(self, key: Mapping[str, str], labels: Collection[str], ignore: Ignore) -> None:
        """Index the values of `key` that have one of `labels` (empty: any) and are not ignored."""
        # Over many texts, some name equals almost any word, so far more words need care.
        self._index = MentionIndex(load_words(COMMON_WORDS_PATH, FREQUENT_WORDS_PATH))
        self._ignore = ignore
        selected_labels = set(map(bare_label, labels))
        for _, label, _, value in parse_key(key):
            is_selected = not selected_labels or label in selected_labels
            # A key stores no scores, so each of its values counts as a confident detection.
            entity = Entity(value, label, 0, len(value))
            if is_selected and label not in (LITERAL, DIRECTORY) and not ignore.is_ignored(entity):
                self._index.add_entity(entity)

    def add_entities(self, entities: Iterable[Entity]) -> None:
        """Index the texts of `entities`, with their scores."""
        for entity in entities:
            self._index.add_entity(entity)

    def find_mentions(self, document: Document) -> Iterator[Entity]:
        """Yield the mentions of known values that the entities of `document` do not cover."""
        mentions = list(self._index.find_mentions(document))
        ignored_offsets = self._ignore.find_offsets(document.text) if mentions else set()
        for entity in mentions:
            is_amount = entity.text.isdigit() and _AMOUNT_SUFFIX.match(document.text, entity.end)
            if not is_amount and not ignored_offsets.issuperset(range(entity.start, entity.end)):
                yield entity
