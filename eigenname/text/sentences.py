"""German sentence splitting.

Models learn from windows of several sentences, so a missed boundary costs next to nothing, while
a false one can cut a name in two. Where in doubt, this does not split.
"""

from collections.abc import Iterator

import regex

from eigenname.core.entity import Offsets
from eigenname.text.words import ABBREVIATION, split_words

# Text with no sentence ends is cut after this many characters, so that memory stays flat.
LONGEST_SENTENCE = 20_000

_OPENERS = """
    Aber Als Am An Auch Auf Aus Außerdem Bei Beim Bis Da Dabei Damit Danach Dann Das Dazu Dem Den
    Denn Der Die Dies Diese Dieser Dieses Doch Dort Ein Eine Er Es Für Hier Ich Im In Mit Nach Nun
    Seit Sie So Um Und Von Vor Was Wenn Wie Wir Während Zu Zudem Zum Zur
""".split()
_CLOSING = r"""["'“”‘’«»)\]]{0,3}+"""
_OPENING = r"""["'„“‚«»(\[]{0,3}+"""
_BREAK = r"(?:\r\n?+|\n)"
# A line of an address, a signature or a list: a few words, and none that prose would have.
_ITEM_WORD = r"(?:[^\s\p{Ll}]\S{0,40}+|von|van|de|zu|am|für)"
_ITEM = rf"[ ]{{0,20}}+ {_ITEM_WORD} (?:[ ]{_ITEM_WORD}){{0,5}}"
# A first name under a letter is known only by the line above it.
_GREETING = r"Gr[uü](?:ß|ss)(?:en?)?"

_BOUNDARY = regex.compile(
    rf"""
    (?=[.!?…\r\n\t\f\u2029])
    (?: [.!?…] {_CLOSING} (?=\s++ {_OPENING} (?:{"|".join(_OPENERS)}) [ ,])
      | (?<=[\p{{L}}\p{{M}}]{{4}} | \d{{4}} | ["“”«»)]) (?<!{ABBREVIATION})
        \. {_CLOSING} (?=\s++ {_OPENING} [\p{{Lu}}\d])
      | {_BREAK} [^\S\r\n]*+ {_BREAK}
      | {_BREAK} (?=[ ]*+ (?:[-–•*]|\d{{1,2}}\)) [ ])
      | (?<=(?:^|[\r\n]) {_ITEM.replace("}+", "}")} (?<![-\u2010\xad,]|{_GREETING}) [ ]?)
        {_BREAK} (?={_ITEM} (?<![.!?]) [ ]?(?:[\r\n]|\Z))
      | [\t\f\u2029]
    )
    """,
    regex.VERBOSE,
)
_BETWEEN_PLAIN_WORDS = regex.compile(r"\s\p{Ll}{4,30}+(?=\s\p{Ll}{4})|[,;](?=\s)")


def split_sentences(text: str) -> Iterator[list[Offsets]]:
    """Each sentence as the offsets of its words."""
    start = 0
    for end in sentence_ends(text):
        while end - start > LONGEST_SENTENCE and (
            gap := _BETWEEN_PLAIN_WORDS.search(text, start + LONGEST_SENTENCE, end)
        ):
            yield split_words(text, start, gap.end())
            start = gap.end()
        if words := split_words(text, start, end):
            yield words
        start = end


def sentence_ends(text: str) -> Iterator[int]:
    for boundary in _BOUNDARY.finditer(text):
        yield boundary.end()
    yield len(text)
