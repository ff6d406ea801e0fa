"""JSON objects in and out: a line each, or one list of them."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, TextIO

from eigenname.core.document import Document
from eigenname.core.entity import Entity
from eigenname.core.errors import EigennameError
from eigenname.io.files import LARGEST_FILE, joined, lines_of, parse_json

# An object, after its place in the form `file:line`.
Placed = tuple[str, dict[str, Any]]

# Files that were joined with `cat` have a byte-order mark inside.
_BLANK = " \t\r\n\ufeff"

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def read_objects(pieces: Iterable[str], name: str) -> Iterator[Placed]:
    """`pieces` are a file's text, cut anywhere."""
    for place, value in _values(iter(pieces), name):
        if not isinstance(value, dict):
            raise EigennameError(f"{place}: expected a JSON object.")
        yield place, value


def _values(pieces: Iterator[str], name: str) -> Iterator[tuple[str, Any]]:
    start = ""
    for piece in pieces:
        if len((start := start + piece).strip(_BLANK)) > 1:
            break
    pieces = chain([start], pieces)
    # A list, or one object that is spread over many lines.
    if re.match(r"\[|{[ \t]*[\r\n]", start.lstrip(_BLANK)):
        text = joined(pieces, f"The JSON list in {name}", LARGEST_FILE)
        whole = parse_json(text.lstrip("\ufeff"), name)
        for item, value in enumerate(whole if isinstance(whole, list) else [whole], start=1):
            yield f"{name}, item {item}", value
        return
    for number, line in enumerate(lines_of(pieces, name), start=1):
        if line := line.strip(_BLANK):
            yield f"{name}:{number}", parse_json(line, name, number)


def write_lines(objects: Iterable[dict[str, Any]], stream: TextIO) -> None:
    for fields in objects:
        stream.write(to_json(fields) + "\n")


def write_list(objects: Iterable[dict[str, Any]], stream: TextIO) -> None:
    stream.write("[")
    for number, fields in enumerate(objects):
        stream.write((",\n" if number else "\n") + to_json(fields))
    stream.write("\n]\n")


def document_from_dict(fields: Any) -> Document:
    """The reverse of `Document.to_dict`."""
    try:
        if not isinstance(text := fields["text"], str):
            raise TypeError(text)
        entities = []
        for given in fields["entities"]:
            fragments = given.get("fragments") or [(given["start"], given["end"])]
            if not 0 <= fragments[0][0] < fragments[-1][1] <= len(text):
                raise ValueError(fragments)
            about = str(given["label"]), given["score"], given["depth"]
            entity = Entity.from_fragments(text, fragments, *about)
            entities.append(replace(entity, page=given["page"]) if "page" in given else entity)
    except (TypeError, LookupError, ValueError, AttributeError) as error:
        raise EigennameError("This is no document with a text and its entities.") from error
    return Document(text, entities)
