"""WikiNER's format: a sentence a line, with each word as `word|POS|tag`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from eigenname.core.errors import EigennameError
from eigenname.core.labels import one_word
from eigenname.core.schemes import spans_to_tags
from eigenname.formats.corpus import Corpus
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.files import read_text, split_lines
from eigenname.text.labelled import to_sentences

_WORD = re.compile(r"(.+)\|[^|]*\|(O|[BIESLU]-[^|]+)", re.IGNORECASE)


def is_wikiner(lines: Sequence[str]) -> bool:
    """With one word a line, it would be a column file."""
    sentences = (line.split(maxsplit=2)[:2] for line in lines)
    return any(len(words) == 2 and all(map(_WORD.fullmatch, words)) for words in sentences)


def read_wikiner(path: Path) -> Corpus:
    corpus = Corpus([])
    for number, line in enumerate(split_lines(read_text(path)), start=1):
        words, tags = [], []
        for word in re.findall(r"[^ \t]+", line):
            if not (found := _WORD.fullmatch(word)):
                raise EigennameError(f"{path}:{number}: {word[:40]!r} is not word|POS|tag.")
            words.append(found[1])
            tags.append(found[2])
        if words:
            corpus.add_tagged(words, [tags], [f"{path}:{number}"] * len(words))
    return corpus


def write_wikiner(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    for words, spans, _ in to_sentences(document for document, _ in results):
        pairs = zip(words, spans_to_tags(spans, len(words)), strict=True)
        stream.write(" ".join(f"{one_word(w)}|_|{one_word(t, also='|')}" for w, t in pairs) + "\n")
