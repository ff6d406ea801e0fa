"""The Hub's token-classification protocol, for `POST /inference` and for `handler.py`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.core.errors import EigennameError
from eigenname.text.words import split_words

MAX_CHARACTERS = 1_000_000
MAX_TEXTS = 10_000
_STRATEGIES = ("none", "simple", "first", "average", "max")


class BadRequestError(EigennameError):
    status = 400


class TooLargeError(BadRequestError):
    status = 413


@dataclass(frozen=True)
class Request:
    texts: list[str]
    is_batch: bool
    by_word: bool
    nested: bool
    ignored: frozenset[str]

    def reply(self, documents: Iterable[Document]) -> list[Any]:
        replies = [self._items(document) for document in documents]
        return replies if self.is_batch else replies[0]

    def _items(self, document: Document) -> list[dict[str, Any]]:
        items = []
        for entity in document.entities:
            if (entity.depth and not self.nested) or entity.label in self.ignored:
                continue
            for key, name, start, end in self._parts(document, entity):
                if name not in self.ignored:
                    word = document.text[start:end]
                    item = {
                        "entity_group": entity.label,
                        key: name,
                        "score": entity.score,
                        "word": word,
                    }
                    item |= {"start": start, "end": end}
                    if self.nested:
                        item["depth"] = entity.depth
                    if entity.gaps and not self.by_word:
                        item["fragments"] = entity.to_dict()["fragments"]
                    items.append(item)
        return items

    def _parts(self, document: Document, entity: Entity) -> Iterator[tuple[str, str, int, int]]:
        if not self.by_word:
            yield "entity_group", entity.label, entity.start, entity.end
            return
        words = (word for piece in entity.fragments for word in split_words(document.text, *piece))
        for index, word in enumerate(words):
            yield "entity", f"{'I' if index else 'B'}-{entity.label}", *word


def parse_request(body: Any) -> Request:
    """Every strategy but `none` gives whole entities, and no text needs a `stride`."""
    if not isinstance(body, dict) or "inputs" not in body:
        raise BadRequestError('The body must be a JSON object with "inputs".')
    inputs, parameters = body["inputs"], body.get("parameters") or {}
    texts = inputs if isinstance(inputs, list) else [inputs]
    if not all(isinstance(text, str) for text in texts):
        raise BadRequestError('"inputs" must be a string or a list of strings.')
    check_size(texts)
    if not isinstance(parameters, dict):
        raise BadRequestError('"parameters" must be an object.')
    given = {name: value for name, value in parameters.items() if value is not None}
    strategy = given.get("aggregation_strategy", "first")
    ignored, nested = given.get("ignore_labels", []), given.get("nested", False)
    if strategy not in _STRATEGIES:
        raise BadRequestError(f'"aggregation_strategy" must be one of {", ".join(_STRATEGIES)}.')
    if not isinstance(ignored, list) or not all(isinstance(label, str) for label in ignored):
        raise BadRequestError('"ignore_labels" must be a list of strings.')
    if not isinstance(nested, bool):
        raise BadRequestError('"nested" must be true or false.')
    if not isinstance(given.get("stride", 0), int):
        raise BadRequestError('"stride" must be a whole number.')
    return Request(texts, isinstance(inputs, list), strategy == "none", nested, frozenset(ignored))


def check_size(texts: Sequence[str]) -> None:
    if len(texts) > MAX_TEXTS:
        raise TooLargeError(f"A request may hold {MAX_TEXTS:,} texts, not {len(texts):,}.")
    if (size := sum(map(len, texts))) > MAX_CHARACTERS:
        raise TooLargeError(f"A request may hold {MAX_CHARACTERS:,} characters, not {size:,}.")
