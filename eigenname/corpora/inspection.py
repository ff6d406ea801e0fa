"""What a corpus holds, and what looks wrong in it."""

import shlex
from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import Any

import regex

from eigenname.formats.corpus import Corpus
from eigenname.text.labelled import align_to_words, to_sentences

EXAMPLES = 5
# A label that is this much rarer than one nearly like it is likely a slip.
_RARER = 5


def inspect_splits(splits: Mapping[str, Corpus]) -> dict[str, Any]:
    summaries, sentences = {}, {}
    for name, corpus in splits.items():
        sentences[name] = [sentence.words for sentence in to_sentences(corpus.documents)]
        summaries[name] = _summary(corpus, sentences[name])
    labels = sum((Counter(summary["labels"]) for summary in summaries.values()), Counter[str]())
    texts = {name: Counter(map(" ".join, found)) for name, found in sentences.items()}
    shared = {
        pair: Counter({text: n for text, n in texts[pair[1]].items() if text in texts[pair[0]]})
        for pair in combinations(splits, 2)
    }
    return {
        "splits": summaries,
        "labels": dict(labels.most_common()),
        "typos": likely_typos(labels),
        "shared_sentences": [
            {
                "splits": list(pair),
                "count": found.total(),
                "examples": list(found)[:EXAMPLES],
            }
            for pair, found in shared.items()
            if found
        ],
    }


def _summary(corpus: Corpus, sentences: list[list[str]]) -> dict[str, Any]:
    entities = [entity for document in corpus.documents for entity in document.entities]
    return {
        "documents": len(set(corpus.origins)) if corpus.origins else len(corpus.documents),
        "sentences": len(sentences),
        "words": sum(map(len, sentences)),
        "entities": len(entities),
        "nested": sum(entity.depth for entity in entities),
        "discontinuous": sum(bool(entity.gaps) for entity in entities),
        "off_word_edges": align_to_words(corpus.documents, whole_words=True)[1],
        "invalid_tags": len(corpus.repairs),
        "invalid_tag_examples": corpus.repairs[:EXAMPLES],
        "labels": dict(Counter(entity.label for entity in entities).most_common()),
    }


def likely_typos(labels: Counter[str]) -> dict[str, str]:
    """From each doubtful label to the commoner one that it resembles."""
    typos: dict[str, str] = {}
    for (common, often), (rare, seldom) in combinations(labels.most_common(), 2):
        meant, typed = (regex.sub(r"[\W_]", "", label.casefold()) for label in (common, rare))
        one_slip = regex.fullmatch(f"(?:{meant}){{e<=1}}", typed) or sorted(meant) == sorted(typed)
        if meant == typed or (len(meant) > 2 and one_slip and often >= _RARER * seldom):
            typos.setdefault(rare, common)
    return typos


def describe_typo(rare: str, common: str) -> str:
    remedy = shlex.quote(f"{rare}={common}")
    return f"The label {rare!r} looks like a typo for {common!r}. To fix it: --label-map {remedy}"
