"""The text of a Word file: its headers, body, tables, text boxes, notes, comments and footers."""

import zipfile
from collections.abc import Iterator
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.formats.record import Input, Record
from eigenname.io.files import joined

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
# A text box's second copy for old programs, what tracked changes moved away, and tab stops.
_SKIPPED = ("}Fallback", f"{_W}moveFrom", f"{_W}pPr")
_BEFORE, _AFTER = ("header",), ("footnotes", "endnotes", "comments", "footer")


def read_word(source: Input) -> Iterator[Record]:
    import docx
    from docx.opc.exceptions import OpcError

    try:
        parts = source.zip_parts(max(4 * source.limit, 10**8))
        main = docx.Document(source.stream).part
        roots = [*_related(main, _BEFORE), main.element, *_related(main, _AFTER)]
    except (zipfile.BadZipFile, OpcError, KeyError, ValueError, SyntaxError) as error:
        raise EigennameError(
            f"Cannot read {source.name} as a Word file. It is damaged, or locked with a password."
        ) from error
    pieces = (piece for root in roots for piece in (*_text(root), "\n"))
    text = joined(pieces, f"The text of {source.name}", source.limit).strip("\n")
    embedded = sum("/embeddings/" in part.filename for part in parts)
    yield Record(text, {"unread_attachments": embedded} if embedded else {})


def _related(main: Any, kinds: tuple[str, ...]) -> list[Any]:
    from docx.oxml import parse_xml

    inside = [relation for relation in main.rels.values() if not relation.is_external]
    return [
        parse_xml(relation.target_part.blob)
        for kind in kinds
        for relation in inside
        if relation.reltype.endswith(f"/{kind}")
    ]


def _text(root: Any) -> Iterator[str]:
    from lxml import etree

    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag = str(element.tag)
        if event == "start":
            if tag.endswith(_SKIPPED):
                walk.skip_subtree()
            elif tag == f"{_W}t":
                yield element.text or ""
            elif tag in _SIGNS:
                yield _SIGNS[tag]
            elif tag == f"{_W}txbxContent":
                yield "\n"
        elif tag == f"{_W}p":
            ends_a_cell = element.getparent().tag == f"{_W}tc" and element.getnext() is None
            # Within a text, only an empty line surely ends a sentence.
            yield "\t" if ends_a_cell else "\n\n"
        elif tag == f"{_W}tr":
            yield "\n"
