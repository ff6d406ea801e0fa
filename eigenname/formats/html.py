"""One self-contained page of highlighted texts."""

import codecs
import shutil
from collections import Counter
from collections.abc import Iterable
from html import escape
from typing import TextIO

from eigenname.core.markup import STYLE, entity_table, highlighted, legend
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.anonymous_files import open_temporary_file


def page_start(title: str) -> str:
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif; }}
body {{ max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }}
article {{ margin-top: 2.5rem; }}
header {{ opacity: 0.75; font-size: 0.85rem; overflow-wrap: anywhere; }}
{STYLE}</style></head><body class="eigenname">
<h1>{title}</h1>
"""


def write_page(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    """The counts stand at the top, so the texts wait in a file until all are counted."""
    counts: Counter[str] = Counter()
    documents = 0
    with open_temporary_file() as body:
        try:
            for document, fields in results:
                documents += 1
                text, entities = document.text, document.entities
                counts.update(entity.label for entity in entities)
                others = (f"{name}: {value}" for name, value in fields.items() if value != text)
                header = f"<header>{escape(' · '.join(others))}</header>" if fields else ""
                parts = header, highlighted(text, entities), entity_table(entities)
                body.write(f"<article>{''.join(parts)}</article>\n".encode(errors="replace"))
        # The texts before a bad record come out too.
        finally:
            total = f"<p>{counts.total():,} entities in {documents:,} documents</p>"
            stream.write(page_start("Entities") + total + legend(counts, counts))
            body.seek(0)
            shutil.copyfileobj(codecs.getreader("utf-8")(body), stream)
            stream.write("</body></html>\n")
