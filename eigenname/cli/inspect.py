"""Show what a labelled corpus holds, and what looks wrong in it."""

import json
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from eigenname.cli.options import CORPUS_HELP, add_data_format
from eigenname.core.errors import EigennameError
from eigenname.corpora.inspection import describe_typo, inspect_splits
from eigenname.corpora.splits import locate, read_splits

_SIZES = {
    "documents": "documents",
    "sentences": "sentences",
    "words": "words",
    "entities": "entities",
    "nested": "  nested",
    "discontinuous": "  discontinuous",
    "off_word_edges": "  off word edges",
    "invalid_tags": "invalid tags",
}
_BAR = 24


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("corpus", nargs="?", help=CORPUS_HELP)
    parser.add_argument("--data", help="the same, as the other commands take it")
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    add_data_format(parser)


def run(options: Namespace) -> None:
    if bool(options.corpus) == bool(options.data):
        raise EigennameError("Name one corpus to inspect.")
    found = inspect_splits(read_splits(locate(options.corpus or options.data), options.data_format))
    if options.json:
        sys.stdout.write(json.dumps(found, indent=2, ensure_ascii=False) + "\n")
    else:
        _print(found)


def _print(found: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.text import Text

    from eigenname.formats.terminal import label_text, number_table, printable

    splits = found["splits"].values()
    sizes, labels = (number_table([heading], found["splits"]) for heading in ("", "label"))
    for key, heading in _SIZES.items():
        sizes.add_row(heading, *(f"{split[key]:,}" for split in splits))
    labels.add_column()
    for label, count in found["labels"].items():
        bar = "█" * round(_BAR * count / max(found["labels"].values())) or "▏"
        counts = (f"{split['labels'].get(label, 0):,}" for split in splits)
        labels.add_row(label_text(label), *counts, bar)
    console = Console(highlight=False)
    console.print(sizes, labels)
    for warning in list(_warnings(found)) or ["Nothing looks wrong."]:
        console.print(Text(printable(warning)), soft_wrap=True)


def _warnings(found: dict[str, Any]) -> Iterator[str]:
    for name, split in found["splits"].items():
        if 2 * split["invalid_tags"] > split["entities"]:
            yield f"{name}: most entities start with I-, as in IOB1 or IO. They are read so."
        elif split["invalid_tags"]:
            yield f"{name}: an I- tag that continues nothing is read as B-, as in"
            yield from (f"  {place}" for place in split["invalid_tag_examples"])
    yield from (describe_typo(*typo) for typo in found["typos"].items())
    for shared in found["shared_sentences"]:
        yield "{count:,} sentences of {splits[1]} also occur in {splits[0]}, such as".format(
            **shared
        )
        yield from (f"  {textwrap.shorten(example, 90)}" for example in shared["examples"])
