"""Highlighted text and tables, for a terminal."""

import re
from collections.abc import Iterable
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from eigenname.core.document import Document
from eigenname.core.nesting import walk
from eigenname.core.palette import colour
from eigenname.formats.record import Tagged

# An escape sequence in the text must not reach the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write_terminal(results: Iterable[Tagged], stream: TextIO) -> None:
    console = Console(file=stream, highlight=False)
    for document, fields in results:
        if "file" in fields:
            console.rule(Text(printable(str(fields["file"]))))
        console.print(_highlighted(document))
        console.print(_table(document) if document.entities else Text("No entities.\n", "dim"))


def _highlighted(document: Document) -> Text:
    text, styles = Text(), [""]
    for piece, opened, closed in walk(document.text, document.entities):
        text.append(printable(piece), styles[-1])
        if opened:
            styles.append(f"bold {colour(opened.entity.label)}")
            text.append("[", styles[-1])
        if closed:
            text.append(f" {printable(closed.caption)}", f"dim {colour(closed.entity.label)}")
            text.append("]", styles.pop())
    return text


def _table(document: Document) -> Table:
    table = number_table(["entity", "label"], ["start", "end", "score"])
    for entity in document.entities:
        name, label = Text("└ " * entity.depth + printable(entity.name)), label_text(entity.label)
        table.add_row(name, label, str(entity.start), str(entity.end), f"{entity.score:.2f}")
    return table


def number_table(names: Iterable[str], numbers: Iterable[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for heading in names:
        table.add_column(Text(heading), overflow="fold")
    for heading in numbers:
        table.add_column(Text(printable(heading)), justify="right", overflow="fold")
    return table


def label_text(label: str) -> Text:
    return Text(printable(label), colour(label))


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))
