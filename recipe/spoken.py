"""Labels MASSIVE's lower-case requests by GermEval's conventions.

A teacher reads each request with its case restored, and the `person` slots correct the teacher.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from eigenname import Document, Entity, Tagger
from eigenname.core.entity import in_reading_order
from eigenname.io.files import read_lines

SURE, POSSIBLE = 0.75, 0.25
_NAME_SLOTS = ("person", "artist_name", "audiobook_author", "business_name", "place_name")
_TITLES = re.compile(r"^((von|herrn?|frau|doktor|doctor|dr\.|mr\.) )*")
# Whether an assistant's name is a person's is a matter of taste.
_ASSISTANTS = re.compile(r"\b(olly|alexa|siri|cortana)\b")


def labelled_requests(data: Path, teacher: Tagger, first_names: set[str]) -> Iterator[Document]:
    given = map(json.loads, read_lines(data / "extra/massive.jsonl.gz"))
    rows = [row for row in given if not _ASSISTANTS.search(row["text"])]
    spellings = _usual_spellings(data)
    cased = (_restore_case(row, spellings) for row in rows)
    for row, found in zip(
        rows, teacher.with_options(threshold=POSSIBLE).tag_many(cased), strict=True
    ):
        text, entities = row["text"], found.entities
        for slot in (slot for slot in row["entities"] if slot["label"] == "person"):
            end = slot["end"]
            start = end - len(_TITLES.sub("", text[slot["start"] : end]))
            first = text[start:end].partition(" ")[0].title()
            if " und " not in text[start:end] and {first, first.removesuffix("s")} & first_names:
                entities = [e for e in entities if e.end <= slot["start"] or e.start >= end]
                entities.append(Entity("", "PER", start, end))
        people = [slot for slot in row["entities"] if slot["label"] in ("person", "artist_name")]
        is_complete = all(
            any(e.start < s["end"] and s["start"] < e.end for e in entities) for s in people
        )
        if is_complete and all(entity.score >= SURE for entity in entities):
            yield Document(
                text, in_reading_order(replace(e, text=text[e.start : e.end]) for e in entities)
            )


def _usual_spellings(data: Path) -> dict[str, str]:
    """How Wikipedia writes each word inside a sentence."""
    lines = read_lines(data / "dewiki/sentences.txt.gz")
    counts = Counter(word for line in lines for word in re.findall(r"\w+", line)[1:])
    return {word.lower(): word for word, _ in reversed(counts.most_common())}


def _restore_case(row: dict[str, Any], spellings: dict[str, str]) -> str:
    slots = [slot for slot in row["entities"] if slot["label"] in _NAME_SLOTS]

    def cased(word: re.Match[str]) -> str:
        spelling = spellings.get(word[0], word[0].title())
        is_name = any(slot["start"] <= word.start() < slot["end"] for slot in slots)
        if (is_name and word[0] not in ("und", "von", "der")) or not word.start():
            spelling = spelling[0].upper() + spelling[1:]
        return spelling if len(spelling) == len(word[0]) else word[0]

    return re.sub(r"\w+", cased, row["text"])
