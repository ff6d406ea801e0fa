"""GermEval as raw text, and the exported model that the peers run."""

import runpy
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from eigenname import Document
from eigenname.core.entity import place
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import locate, split_file
from eigenname.text.labelled import to_sentences


def parser(description: str | None, *, genres: bool = False) -> ArgumentParser:
    result = ArgumentParser(description=description)
    result.add_argument("--data", default="germeval", help="GermEval's folder (default: download)")
    if genres:
        result.add_argument(
            "--genres", type=Path, required=True, help="score_genres.py, which knows their files"
        )
    return result


def genre_scorer(script: Path) -> SimpleNamespace:
    return SimpleNamespace(**runpy.run_path(str(script)))


def tokenised(data: str, split: str) -> list[Document]:
    return read_corpus(split_file(locate(data), split)).documents


def raw_sentences(data: str, split: str) -> list[Document]:
    """Each sentence as it would be typed, with punctuation next to its word."""
    documents = []
    for words, spans, _ in to_sentences(tokenised(data, split)):
        text, offsets, glued, in_quotes = "", [], True, False
        for word in words:
            in_quotes ^= word == '"'
            closes = word in ".,;:!?)“" or (word == '"' and not in_quotes)
            text += word if glued or closes else f" {word}"
            offsets.append((len(text) - len(word), len(text)))
            glued = word in "(„" or (word == '"' and in_quotes)
        documents.append(Document(text, [place(span, text, offsets) for span in spans]))
    return documents


def only(documents: list[Document], labels: set[str]) -> list[Document]:
    return [replace(d, entities=[e for e in d.entities if e.label in labels]) for d in documents]


def exported_base(scratch: Path) -> Path:
    from eigenname.hub.export import export_model

    export_model("base", scratch / "base")
    return scratch / "base"
