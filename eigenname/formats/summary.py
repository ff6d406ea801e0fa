"""The most frequent names of a job, for a terminal."""

from typing import TextIO

from rich.console import Console
from rich.text import Text

from eigenname.formats.counts import NameCounts
from eigenname.formats.terminal import label_text, number_table, printable

MOST_FREQUENT = 25


def write_summary(counts: NameCounts, stream: TextIO, top: int | None = None) -> None:
    by = [counts.by] if counts.by else []
    table = number_table([*by, "name", "label"], ["mentions", "documents"])
    table.add_column("forms", overflow="fold")
    for *texts, label, mentions, documents, forms in counts.rows(top or MOST_FREQUENT):
        others = "" if forms == texts[-1] else forms
        cells = *(Text(printable(text)) for text in texts), label_text(label)
        table.add_row(*cells, f"{mentions:,}", f"{documents:,}", Text(printable(others), "dim"))
    by_label = ", ".join(f"{count:,} {label}" for label, count in counts.labels.most_common())
    total = f"{counts.labels.total():,} entities in {counts.documents:,} documents"
    console = Console(file=stream, highlight=False, width=None if stream.isatty() else 200)
    console.print(Text(printable(f"{total}: {by_label}" if by_label else total)))
    if by_label:
        console.print(table)
