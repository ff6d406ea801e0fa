"""Has a teacher label plain text. The work is cached in shards, so it resumes."""

import sys
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from eigenname.core.entity import Span
from eigenname.core.errors import EigennameError
from eigenname.core.schemes import OUTSIDE, split_tag
from eigenname.decoding.decoder import Decoder
from eigenname.decoding.probabilities import softmax
from eigenname.formats.inputs import find_sources, read_records
from eigenname.io.cache import cached_folder, fingerprint
from eigenname.pipeline.loading import load
from eigenname.pipeline.tagger import Tagger
from eigenname.runtime.scoring import TokenClassifier
from eigenname.store.tensors import read_tensors, write_tensors
from eigenname.text.labelled import CERTAIN, Sentence
from eigenname.text.sentences import split_sentences

SHARD_WORDS = 100_000
# A word's likeliest tag needs this probability for the teacher to count as sure of it.
SURE = 0.7 * CERTAIN
# A word counts as a name if the teacher is this sure of it elsewhere in the same text, and gives
# it at least a small probability here.
_SURE_ELSEWHERE, _POSSIBLE_HERE = 0.9 * CERTAIN, 0.04 * CERTAIN
_FILE = "tags.safetensors"

# A text's sentences, each as its words.
_Text = list[list[str]]


def load_teacher(name: str | Path, device: str) -> Tagger:
    return load(name, device="cuda" if device == "cuda" else "cpu")


def label_texts(teacher: Tagger, paths: Sequence[Path]) -> list[Sentence]:
    """A plain file has a text on each line. Any table that `eigenname tag` reads will do too."""
    if not isinstance(model := teacher.model, TokenClassifier):
        architecture = teacher.manifest.architecture
        raise EigennameError(f"A {architecture} model has no tag probabilities to teach.")
    sources = [
        source._replace(input_format="lines") if source.input_format in (None, "text") else source
        for source in find_sources(paths)
    ]
    texts = [record.text for record in read_records(sources) if record.text.strip()]
    if not texts:
        raise EigennameError("There is no text for the teacher to label.")
    labelled: list[Sentence] = []
    for shard in _shards(tqdm(texts, desc="Labelling", unit=" texts", disable=None)):
        entry = f"labelled/{teacher.fingerprint}/{fingerprint(shard)}"
        folder = cached_folder(entry, partial(_label, model, shard))
        soft_tags = read_tensors(folder / _FILE)["soft_tags"]
        labelled += _with_tags(shard, soft_tags, teacher.manifest.levels)
    return labelled


def sure_sentences(labelled: Iterable[Sentence], outer_tags: int) -> list[Sentence]:
    """For a model to learn from as if they were gold.

    Most sentences have no name and teach little, so there is at most one for each that has.
    """
    kept, room = [], 0
    for words, spans, soft_tags in labelled:
        is_sure = soft_tags is not None and soft_tags[:, :outer_tags].max(axis=1).min() >= SURE
        if is_sure and (spans or room):
            kept.append(Sentence(words, spans))
            room += 1 if spans else -1
    return kept


def _shards(texts: Iterable[str]) -> Iterator[list[_Text]]:
    shard: list[_Text] = []
    size = 0
    for text in texts:
        shard.append([[sys.intern(text[a:b]) for a, b in words] for words in split_sentences(text)])
        size += sum(map(len, shard[-1]))
        if size >= SHARD_WORDS:
            yield shard
            shard, size = [], 0
    if size:
        yield shard


def _label(teacher: TokenClassifier, shard: list[_Text], folder: Path) -> None:
    sentences = [words for text in shard for words in text]
    logits = teacher.score([word for words in sentences for word in words], [*map(len, sentences)])
    edges = accumulate(map(len, teacher.manifest.levels), initial=0)
    soft = np.hstack([softmax(logits[:, start:end]) for start, end in pairwise(edges)])
    write_tensors(folder / _FILE, {"soft_tags": (soft * CERTAIN).round().astype(np.uint8)})


def _with_tags(
    shard: list[_Text], soft_tags: NDArray[np.uint8], levels: list[list[str]]
) -> list[Sentence]:
    start = 0
    for text in shard:
        words = [word for sentence in text for word in sentence]
        if text[1:]:
            _spread_names(words, soft_tags[start : start + len(words), : len(levels[0])], levels[0])
        start += len(words)
    sentences = [words for text in shard for words in text]
    lengths = [*map(len, sentences)]
    bounds = list(accumulate(lengths, initial=0))
    spans: list[list[Span]] = [[] for _ in sentences]
    for span in Decoder(levels).decode(np.log(soft_tags + np.float32(0.01)), lengths):
        index = bisect_right(bounds, span.start) - 1
        spans[index].append(span.shifted(-bounds[index]))
    return [
        Sentence(words, found, soft_tags[start:end])
        for words, found, (start, end) in zip(sentences, spans, pairwise(bounds), strict=True)
    ]


def _spread_names(words: list[str], soft_tags: NDArray[np.uint8], tags: list[str]) -> None:
    """The teacher reads a sentence at a time. This lends it what the rest of the text shows."""
    outside, best = tags.index(OUTSIDE), soft_tags.argmax(axis=1)
    is_sure = soft_tags.max(axis=1) >= _SURE_ELSEWHERE
    sure_names = np.flatnonzero(is_sure & (best != outside))
    labels = {words[row]: split_tag(tags[best[row]])[1] for row in sure_names}
    for row in np.flatnonzero(~is_sure):
        if label := labels.get(words[row]):
            own = soft_tags[row] * np.array([split_tag(tag)[1] == label for tag in tags])
            if own.sum() >= _POSSIBLE_HERE:
                soft_tags[row] = own * (CERTAIN / own.sum())
