"""A name that is found once is found wherever it stands in that document, or in later ones."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace

from eigenname.components.mention_rules import (
    COMMON_WORDS_PATH,
    CONFIDENT_SCORE,
    Spelling,
    is_mention,
    load_words,
)
from eigenname.components.phrases import Match, Phrases, whole_word
from eigenname.core.document import Document
from eigenname.core.entity import Entity, compute_covered_mask, in_reading_order
from eigenname.core.groups import PARTICLES, PERSON, without_genitive

_NAME_WORD = re.compile(r"[^\W\d_]{2,}(?![.\w])|[^\W\d_]{4,}")
_FREE = re.compile(b"\0+")
_WORDS = re.compile(r"\w(.*\w)?", re.DOTALL)
_TITLES = frozenset(("herr", "herrn", "frau", "prof", "dr", "sankt"))
# Each mention that the model passed over speaks against an unsure find. Scores that add up to
# 0.1 outweigh ten such mentions. Without a bound, one slip would blank a word in a whole book.
_MENTIONS_PER_SCORE = 100


@dataclass(slots=True)
class _Name:
    """All spellings that differ only in letter case or white space."""

    best: Spelling
    spellings: dict[str, Spelling] = field(default_factory=dict)
    total_score: float = 0
    missed_count: int = 0


def spread(documents: Iterable[Document]) -> Iterator[Document]:
    for document in documents:
        index = MentionIndex(load_words(COMMON_WORDS_PATH))
        for entity in document.entities:
            index.add_entity(entity)
        entities = [*document.entities, *index.find_mentions(document)]
        yield replace(document, entities=in_reading_order(entities))


class MentionIndex:
    """Detected names, for finding their other mentions in one document or in many."""

    def __init__(self, ordinary_words: Container[str]) -> None:
        """Create an empty index. `is_mention` is stricter with a name in `ordinary_words`."""
        self._ordinary_words = ordinary_words
        self._names: Phrases[_Name] = Phrases()

    def add_entity(self, entity: Entity) -> None:
        """Index the text of `entity`, and for a confident person also its single words."""
        for text in _spellings(entity):
            spelling = Spelling(text, entity.label, entity.score)
            name = self._names.add(text, _Name(spelling))
            name.total_score += entity.score
            if entity.score > name.best.score:
                name.best = spelling
            if entity.score >= name.spellings.get(text, spelling).score:
                name.spellings[text] = spelling

    def find_mentions(self, document: Document) -> Iterator[Entity]:
        """Yield the mentions of indexed names that the entities of `document` do not cover."""
        text = document.text
        covered_mask = compute_covered_mask(text, document.entities)

        def is_missed_mention(match: Match[_Name]) -> bool:
            start, end, name = match
            spellings = {name.best, name.spellings.get(text[start:end], name.best)}
            return covered_mask.find(0, start, end) >= 0 and any(
                is_mention(text, start, end, spelling, self._ordinary_words)
                for spelling in spellings
            )

        missed = list(self._names.find(text, is_missed_mention))
        for _, _, name in missed:
            name.missed_count += 1
        for start, end, name in missed:
            best = name.best
            if (
                best.score < CONFIDENT_SCORE
                and name.missed_count > _MENTIONS_PER_SCORE * name.total_score
            ):
                continue
            start, end = whole_word(text, start, end)
            # Part of it may be an entity already. The rest is then one of its own.
            for first, last in [free.span() for free in _FREE.finditer(covered_mask, start, end)]:
                if rest := _WORDS.search(text, first, last):
                    covered_mask[first:last] = b"\1" * (last - first)
                    yield Entity(rest[0], best.label, *rest.span(), best.score)


def _spellings(entity: Entity) -> Iterator[str]:
    # "Zimmer 15" says nothing about any other 15.
    shortest = 2 if any(map(str.isalpha, entity.text)) else 4
    if entity.gaps or sum(map(str.isalnum, entity.text)) < shortest:
        return
    # A title may be left as an entity of its own beside a name.
    if entity.text.lower().rstrip(".") in _TITLES:
        return
    yield entity.text
    if entity.label == PERSON and entity.score >= CONFIDENT_SCORE:
        words = _NAME_WORD.findall(entity.text)
        # Between capitalised words, one in lower case is a particle: "Osama bin Laden".
        words = [
            word
            for at, word in enumerate(words)
            if not (word.islower() and 0 < at < len(words) - 1 and words[-1].istitle())
        ]
        yield from (w for w in words if w.lower() not in PARTICLES and w.lower() not in _TITLES)
        # The find itself may be the genitive.
        if words and len(plain := without_genitive((words[-1].lower(),))[0]) > 3:
            yield words[-1][: len(plain)]
