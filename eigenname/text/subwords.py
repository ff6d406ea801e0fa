"""Words to subword ids. Training and tagging share this."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import regex
from anyascii import anyascii
from numpy.typing import NDArray
from tokenizers import Tokenizer

# A word is labelled at its first subword. The far end of a web address or a hash adds only cost.
MAX_PIECES = 32
MAX_WORD_CHARACTERS = 100
# Shorter words in capitals are mostly acronyms, where the capitals are the clue.
SHORTEST_SHOUTED_WORD = 5
CACHED_WORDS = 100_000

# Invisible characters, and what a line break left inside a word.
_UNWRITTEN = regex.compile(
    r"[-\u2010]\r?\n *(?=\p{Ll})|\n +|[\p{Cc}\p{Cf}\p{Cs}\p{Variation_Selector}]"
)
# GermEval takes "www.example.org" for a site's name. A page or a mailbox is only an address.
_ADDRESS = regex.compile(r"www\.[^/]+/.|[\w.+-]+@[\w-]+\.\w")


class Vocabulary(NamedTuple):
    tokenizer: Tokenizer
    unknown_id: int
    padding_id: int


class Pieces(NamedTuple):
    """The subwords of a run of words. Word `i` has `ids[bounds[i] : bounds[i + 1]]`."""

    ids: NDArray[np.int64]
    bounds: NDArray[np.int64]


def normalised(word: str) -> str:
    """Without invisible characters, and with each letter in one spelling."""
    word = word[:MAX_WORD_CHARACTERS]
    if word.isascii() and word.isprintable():
        return word
    return unicodedata.normalize("NFKC", _UNWRITTEN.sub("", word))


class SubwordEncoder:
    """Gives every word at least one subword, in the spelling that the vocabulary knows best."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._tokenizer = Tokenizer.from_str(vocabulary.tokenizer.to_str())
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A literal "[SEP]" in the text is text.
        self._tokenizer.encode_special_tokens = True
        self.unknown_id = vocabulary.unknown_id
        self.padding_id = vocabulary.padding_id
        framed = self._tokenizer.encode("a")
        first = framed.special_tokens_mask.index(0)
        self.prefix: list[int] = framed.ids[:first]
        self.suffix: list[int] = framed.ids[first + framed.special_tokens_mask.count(0) :]
        self._cached = lru_cache(CACHED_WORDS)(self._encode_word)

    def encode(self, words: Sequence[str]) -> Pieces:
        pieces = list(map(self._cached, words))
        bounds = np.zeros(len(words) + 1, np.int64)
        np.cumsum(np.fromiter(map(len, pieces), np.int64, len(words)), out=bounds[1:])
        return Pieces(np.fromiter(chain.from_iterable(pieces), np.int64, bounds[-1]), bounds)

    def _encode_word(self, word: str) -> tuple[int, ...]:
        word = normalised(word)
        if _ADDRESS.match(word):
            word = f"https://{word}"
        ids = self._lookup(word)
        if self.unknown_id in ids:
            word = "".join(map(self._known_spelling, word))
            ids = self._lookup(word)
        if len(word) >= SHORTEST_SHOUTED_WORD and word.isupper():
            ids = min(ids, self._lookup(word.title()), self._lookup(word.lower()), key=len)
        return tuple(ids[:MAX_PIECES]) or (self.unknown_id,)

    def _known_spelling(self, character: str) -> str:
        """One unknown character makes WordPiece give up on the whole word, so respell it."""
        if self.unknown_id not in self._lookup(f"{character} a{character}"):
            return character
        is_symbol = unicodedata.category(character).startswith("S")
        return f" {character} " if is_symbol else anyascii(character)

    def _lookup(self, word: str) -> list[int]:
        # Byte-level vocabularies mark the start of a word by the space before it.
        ids: list[int] = self._tokenizer.encode(f" {word}", add_special_tokens=False).ids
        return ids
