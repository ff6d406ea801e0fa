"""Writes some training sentences as chats, headlines, forms and scans would have them."""

import random
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from eigenname.architectures.settings import Settings
from eigenname.core.entity import Span
from eigenname.text.labelled import Sentence

ONE_NAME_IN_CAPITALS = 0.02
NO_FULL_STOP = 0.08
SLASH_OR_DASH_IN_LIST = 0.15
EMOJI = 0.01
WEB_ADDRESS = 0.01
# In a sentence with OCR errors, the share of words that have one.
MISREAD_WORDS = 0.2
# What OCR takes for what, in Fraktur and in modern type.
_CONFUSIONS = [
    pair.split(">")
    for pair in """
    s>f f>s s>ſ I>J I>J J>I u>n n>u e>c c>e rn>m m>rn m>in ü>ii ü>u ä>a ö>o B>V V>B N>R R>N k>t t>k
    h>b b>h ch>ck ck>d l>1 l>I i>l O>0 E>C G>S K>R M>W A>U ß>B ß>h z>g tz>ß r>x v>o d>b t>th ->⸗
    """.split()
]


class NameSwapper:
    """Puts other names of the same kind in, so that a model has to read the context."""

    def __init__(self, sentences: Iterable[Sentence], share: float) -> None:
        self._share = share
        # Each name once, or the few famous ones would be drawn over and over.
        distinct: dict[tuple[str, bool, bool], dict[tuple[str, ...], None]] = defaultdict(dict)
        for sentence in sentences if share else []:
            for name in _plain_names(sentence):
                words = sentence.words[name.start : name.end]
                distinct[_kind(name, words)][tuple(words)] = None
        self._names = {kind: list(names) for kind, names in distinct.items()}

    def __call__(self, sentence: Sentence, rng: random.Random) -> Sentence:
        if not (self._share and sentence.spans):
            return sentence
        chosen = [name for name in _plain_names(sentence) if rng.random() < self._share]
        if not chosen:
            return sentence
        words, spans = list(sentence.words), sentence.spans
        for name in reversed(chosen):
            other = rng.choice(self._names[_kind(name, words[name.start : name.end])])
            words[name.start : name.end] = other
            growth = len(other) - (name.end - name.start)
            spans = [span.shifted(growth) if span.start > name.start else span for span in spans]
            spans[spans.index(name)] = name._replace(end=name.end + growth)
        # A teacher's probabilities were for the other words.
        return Sentence(words, spans)


def _kind(name: Span, words: list[str]) -> tuple[str, bool, bool]:
    return name.label, len(words) > 1, words[-1].islower()


def _plain_names(sentence: Sentence) -> list[Span]:
    """The outer entities that are in one piece and share no word with another."""
    return [
        span
        for span in sentence.spans
        if not (span.depth or span.gaps)
        and sum(other.start < span.end and span.start < other.end for other in sentence.spans) == 1
    ]


def restyle(sentence: Sentence, settings: Settings, rng: random.Random) -> Sentence:
    words = list(sentence.words)
    if rng.random() < settings.lower_case:
        words = [word.lower() for word in words]
    elif rng.random() < settings.capitals:
        words = [word.upper() for word in words]
    elif rng.random() < settings.ocr_errors:
        words = [misread(word, rng) if rng.random() < MISREAD_WORDS else word for word in words]
    elif sentence.spans and rng.random() < ONE_NAME_IN_CAPITALS:
        name = rng.choice(sentence.spans)
        words[name.start : name.end] = [word.upper() for word in words[name.start : name.end]]
    if sentence.soft_tags is not None:
        # A teacher's answers hold only for these positions.
        return sentence._replace(words=words)

    for left, right in pairwise(span for span in sentence.spans if span.depth == 0):
        listed = left.label == right.label and words[left.end : right.start] in ([","], ["und"])
        if listed and rng.random() < SLASH_OR_DASH_IN_LIST:
            words[left.end] = rng.choice("//–")

    ends_in_name = any(span.end == len(words) for span in sentence.spans)
    if words[1:] and words[-1] == "." and not ends_in_name and rng.random() < NO_FULL_STOP:
        words.pop()

    restyled = Sentence(words, sentence.spans)
    if rng.random() < EMOJI:
        return _insert("🙂", restyled, rng)
    if rng.random() < WEB_ADDRESS:
        return _insert(_web_address(words, rng), restyled, rng)
    return restyled


def misread(word: str, rng: random.Random) -> str:
    possible = [pair for pair in _CONFUSIONS if pair[0] in word]
    if not possible:
        return word
    letters, mistaken = rng.choice(possible)
    at = rng.choice([at for at in range(len(word)) if word.startswith(letters, at)])
    return word[:at] + mistaken + word[at + len(letters) :]


def _web_address(words: list[str], rng: random.Random) -> str:
    host, page = rng.choices([word.lower() for word in words if word.isalpha()] or ["a"], k=2)
    host += rng.choice((".de", ".com", ".org", ".at"))
    forms = (f"https://{host}", f"https://www.{host}/{page}", f"http://{host}/{page}.html")
    return rng.choice((*forms, f"{page}@{host}"))


def _insert(word: str, sentence: Sentence, rng: random.Random) -> Sentence:
    """Add a word that is no name, anywhere but inside one."""
    words, spans = sentence.words, sentence.spans
    at = rng.choice(
        [at for at in range(len(words) + 1) if not any(s.start < at < s.end for s in spans)]
    )
    moved = [span.shifted(1) if span.start >= at else span for span in spans]
    return Sentence([*words[:at], word, *words[at:]], moved)
