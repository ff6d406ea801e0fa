"""Finds many phrases in a text at once, as whole words and in any letter case."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import regex

_Value = TypeVar("_Value")

# Runs of letters, and single signs. A hyphen parts words here, so that compounds match.
_TOKEN = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}\xad]*+|[^\s\p{Cf}]")
# This one is matched backwards, from the end of its range.
_COMPOUND_BEFORE = regex.compile(r"(?r)(?:[\p{L}\p{N}\p{M}]{1,40}[-\u2010\u2011]){1,5}")
_COMPOUND_AFTER = regex.compile(r"(?:[-\u2010\u2011][\p{L}\p{N}\p{M}]{1,40}+){1,5}+|['’]s\b")
_LONGEST_COMPOUND = 205


class Match(NamedTuple, Generic[_Value]):
    start: int
    end: int
    value: _Value


@lru_cache(1 << 16)
def folded(token: str) -> str:
    return unicodedata.normalize("NFKC", token).casefold().replace("\xad", "").replace("’", "'")


class Phrases(Generic[_Value]):
    def __init__(self) -> None:
        self._values: dict[tuple[str, ...], _Value] = {}
        # For each first token, the lengths of the phrases that begin with it.
        self._lengths: dict[str, set[int]] = {}

    def add(self, phrase: str, value: _Value) -> _Value:
        """Gives the value that the phrase has: an earlier one stays."""
        if not (tokens := tuple(map(folded, _TOKEN.findall(phrase)))):
            return value
        self._lengths.setdefault(tokens[0], set()).add(len(tokens))
        if len(tokens) == 1:
            self._lengths.setdefault(f"{tokens[0]}s", set()).add(1)
        return self._values.setdefault(tokens, value)

    def holds(self, phrase: str) -> bool:
        tokens = _TOKEN.findall(phrase.rstrip("'’")) if self._values else ()
        return self._get(tuple(map(folded, tokens))) is not None

    def find(
        self, text: str, accept: Callable[[Match[_Value]], bool] = lambda match: True
    ) -> Iterator[Match[_Value]]:
        """Yield the longest accepted match at each token, with a genitive's `s`. None overlap."""
        tokens = list(map(folded, _TOKEN.findall(text))) if self._values else []
        starts = [index for index, token in enumerate(tokens) if token in self._lengths]
        spans = [token.span() for token in _TOKEN.finditer(text)] if starts else []
        free_from = 0
        for index in starts:
            for length in sorted(self._lengths[tokens[index]], reverse=True):
                if index < free_from or index + length > len(tokens):
                    continue
                if (value := self._get(tuple(tokens[index : index + length]))) is not None:
                    match = Match(spans[index][0], spans[index + length - 1][1], value)
                    if accept(match):
                        free_from = index + length
                        yield match

    def _get(self, tokens: tuple[str, ...]) -> _Value | None:
        if tokens in self._values or not tokens or not tokens[-1].endswith("s"):
            return self._values.get(tokens)
        # "Al" is no reason to find "als".
        is_long = len(tokens) > 1 or len(tokens[0]) > 3
        return self._values.get((*tokens[:-1], tokens[-1][:-1])) if is_long else None


def whole_word(text: str, start: int, end: int) -> tuple[int, int]:
    """Widen `Bosch` to `Bosch-Werk`: a hyphenated compound is one word."""
    before = _COMPOUND_BEFORE.match(text, max(start - _LONGEST_COMPOUND, 0), start)
    after = _COMPOUND_AFTER.match(text, end)
    return before.start() if before else start, after.end() if after else end
