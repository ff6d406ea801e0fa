"""The Tagger: texts in, documents out, for every architecture."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from eigenname.components.chain import Chain, Options
from eigenname.core.document import Document
from eigenname.core.entity import Offsets, Span, place
from eigenname.decoding.decoder import Decoder
from eigenname.decoding.probabilities import calibrated, lowest_raw_score
from eigenname.io.cache import fingerprint
from eigenname.pipeline.opened import OpenedModel
from eigenname.runtime.scoring import Model, TokenClassifier
from eigenname.text.sentences import split_sentences
from eigenname.version import __version__

# Sentences are scored in blocks, whichever texts they come from. Blocks start small, for an early
# first answer, and grow until there are full batches of every sentence length.
FIRST_BLOCK_WORDS = 4_000
LARGEST_BLOCK_WORDS = 32_000

_Job = tuple[Document, Iterable[list[Offsets]]]


@dataclass
class _Block:
    words: list[str] = field(default_factory=list)
    offsets: list[Offsets] = field(default_factory=list)
    owners: list[Document] = field(default_factory=list)
    sentence_lengths: list[int] = field(default_factory=list)
    # The documents whose last sentence lies in this block.
    finished: list[Document] = field(default_factory=list)
    is_last: bool = False

    def add(self, document: Document, sentence: list[Offsets]) -> None:
        text = document.text
        self.words += [text[start:end] for start, end in sentence]
        self.offsets += sentence
        self.owners += [document] * len(sentence)
        self.sentence_lengths.append(len(sentence))


class Tagger:
    """Finds entities. Get one from `eigenname.load`; threads may share it."""

    def __init__(self, source: Model | OpenedModel, options: Options | None = None) -> None:
        self._source = source
        self.options = options = options or Options()
        self.model = model = source.model if isinstance(source, OpenedModel) else source
        self.manifest = manifest = model.manifest
        self._chain = Chain(options, manifest.labels, manifest.threshold)
        self._read: Callable[[Sequence[str], Sequence[int]], Any]
        self._decode: Callable[[Any, Sequence[int]], list[Span]]
        if isinstance(model, TokenClassifier):
            floor = lowest_raw_score(self._chain.threshold, manifest.calibration)
            # A model whose threshold was chosen without near misses gets them only on request.
            has_near_misses = manifest.near_misses or options.threshold is not None
            decoder = Decoder(
                manifest.levels,
                manifest.crf,
                near_misses_from=floor if has_near_misses else None,
                second_choices=options.labels if options.second_choices else (),
                ignored_tags=manifest.ignored_tags or (),
                strict=manifest.strict_tags is not False,
            )
            self._read, self._decode = model.score, decoder.decode
        else:
            self._read, self._decode = model.predict, lambda spans, _: spans

    def __reduce__(self) -> tuple[Any, ...]:
        return Tagger, (self._source, self.options)

    def with_options(self, **options: Any) -> "Tagger":
        """A tagger on the same model, with another `threshold`, other `labels`, and so on."""
        return Tagger(self._source, replace(self.options, **options))

    @property
    def labels(self) -> list[str]:
        """The labels that this tagger can give."""
        return self._chain.wanted or self._chain.labels

    @property
    def fingerprint(self) -> str:
        """Changes whenever the same text may get other entities."""
        source = self._source
        model = source.identity if isinstance(source, OpenedModel) else id(source)
        return fingerprint((__version__, model, self.options))

    def tag(self, text: str) -> Document:
        """Tag one text, of any length."""
        [document] = self.tag_many([text])
        return document

    def tag_many(
        self, texts: Iterable[str], before_block: Callable[[], None] = lambda: None
    ) -> Iterator[Document]:
        """Tag texts lazily and in order. This is much faster than calling `tag` for each.

        `before_block` is called every few thousand words, and may raise to stop the work.
        """
        if isinstance(texts, str):
            raise TypeError("tag_many takes an iterable of texts. For one text, call tag.")
        return self._chain(self._predict(map(_text_job, texts), before_block))

    def tag_words(self, sentences: Iterable[Sequence[str]]) -> list[Document]:
        """Tag sentences that are already split. Each text is its words joined by one space."""
        return list(self._chain(self._predict(map(_words_job, sentences), lambda: None)))

    def _predict(
        self, jobs: Iterable[_Job], before_block: Callable[[], None]
    ) -> Iterator[Document]:
        """While the network scores one block, this thread splits the next and decodes the last."""
        scoring: deque[tuple[_Block, Callable[[], Any]]] = deque()
        helper = ThreadPoolExecutor(1)
        try:
            for block in _blocks(jobs):
                before_block()
                score = partial(self._read, block.words, block.sentence_lengths)
                alone = not block.words or (block.is_last and not scoring)
                scoring.append((block, score if alone else helper.submit(score).result))
                while len(scoring) > (0 if block.is_last else 1):
                    yield from self._finish(*scoring.popleft())
        finally:
            helper.shutdown(wait=False, cancel_futures=True)

    def _finish(self, block: _Block, scored: Callable[[], Any]) -> list[Document]:
        if block.words:
            for span in self._decode(scored(), block.sentence_lengths):
                if self.manifest.calibration:
                    span = calibrated(span, self.manifest.calibration)
                owner = block.owners[span.start]
                owner.entities.append(place(span, owner.text, block.offsets))
        return block.finished


def _blocks(jobs: Iterable[_Job]) -> Iterator[_Block]:
    block, limit = _Block(), FIRST_BLOCK_WORDS
    try:
        for document, sentences in jobs:
            for sentence in sentences:
                if len(block.words) >= limit:
                    yield block
                    block, limit = _Block(), min(4 * limit, LARGEST_BLOCK_WORDS)
                block.add(document, sentence)
            block.finished.append(document)
            if len(block.finished) >= limit:
                yield block
                block = _Block()
    except Exception:
        # The texts before a bad one still get their answers.
        yield replace(block, is_last=True)
        raise
    yield replace(block, is_last=True)


def _text_job(text: str) -> _Job:
    if not isinstance(text, str):
        raise TypeError(f"A text must be a str, not {type(text).__name__}.")
    return Document(text, []), split_sentences(text)


def _words_job(words: Sequence[str]) -> _Job:
    if isinstance(words, str):
        raise TypeError("tag_words takes lists of words, one list for each sentence.")
    document = Document.from_words(words)
    return document, [document.word_offsets] if document.word_offsets else []
