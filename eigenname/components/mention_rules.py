"""Decides whether text that matches a detected name is a mention of it, or an ordinary word."""

import re
from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

from eigenname.components.phrases import folded

# A detection below this is searched only in its own spelling, and not by its single words.
CONFIDENT_SCORE = 0.5
# Surnames and first names that are ordinary words too.
COMMON_WORDS_PATH = Path(__file__).with_name("common_words.txt")
# Written by `python -m recipe.frequent_words`.
FREQUENT_WORDS_PATH = Path(__file__).with_name("frequent_words.txt")

_CONTEXT_CHARS = 40
# An article, and perhaps an adjective, before a noun.
_DETERMINER = re.compile(
    r"\b(d(er|ie|as|e[mns])|(k?|m|d|s)ein(e[mnrs]?)?|(unser|eur|ihr|dies|jed)(e[mnrs]?)?"
    r"|im|am|ins|zu[mr]|vom|beim)\s+((?-i:[a-zäöüß]{2,20}e[mnrs]?)\s+)?$",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"(?i:liebe[rs]?|beste|gute[nrs]?|schöne[ns]?) +[A-ZÄÖÜ]|(?i:alles +(gute|liebe))\b"
)
# After `Herr` or in a file name, lower case does not make a name an ordinary word.
_NAME_PREFIX = re.compile(r"(_|\b(herrn?|frau|hr\.|fr\.|dr\.) +)$")
_NAME_SUFFIX = re.compile(r"_|\.(?i:txt|pdf|docx?|xlsx?|csv|odt|rtf|eml|msg|jpe?g|png|tiff?|zip)\b")
# "Hans im Glück" says nothing about any other "im".
_FUNCTION_WORDS = frozenset(
    """der die das den dem des ein eine einen einem einer eines dies diese ich du er sie es wir ihr
    und oder aber als wie dass nicht auch ist sind war hat ab am an auf aus bei beim bis durch für
    gegen im in ins mit nach ohne seit über um unter vom von vor zu zum zur""".split()
)


class Spelling(NamedTuple):
    """One way in which a name was written, with its most confident detection's label and score."""

    text: str
    label: str
    score: float


@cache
def load_words(*paths: Path) -> frozenset[str]:
    """Return the case-folded words of the lists at `paths`."""
    return frozenset(folded(word) for path in paths for word in path.read_text("utf-8").split())


def is_mention(
    text: str, start: int, end: int, spelling: Spelling, ordinary_words: Container[str]
) -> bool:
    """Return whether `text[start:end]`, which equals `spelling` but for case, is that name."""
    written, before = text[start:end], text[max(start - _CONTEXT_CHARS, 0) : start]
    is_same = written.removesuffix("s") == spelling.text.removesuffix("s")
    is_confident = spelling.score >= CONFIDENT_SCORE
    if _FUNCTION_WORDS.issuperset(written.lower().split()):
        return is_same and written.isupper()
    if is_confident and (_NAME_PREFIX.search(before) or _NAME_SUFFIX.match(text, end)):
        return True
    if folded(spelling.text) in ordinary_words:
        is_ordinary = _DETERMINER.search(before) or _GREETING.match(text, start)
        return (is_same or written.isupper() or written.istitle()) and not is_ordinary
    # A short name in lower case is too often another word: "ob" for "OB".
    return is_same or (is_confident and (not written.islower() or len(written) > 3))
