"""Which mentions in a document are of the same name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

# A name's words, in lower case and with the first name first.
NameKey = tuple[str, ...]

PERSON = "PER"
PARTICLES = frozenset(
    "von vom van v zu zur zum der den dem de del della di da du la le el al ten ter und".split()
)
_LEGAL_FORM = re.compile(
    r"(?<=\w)( (g?gmbh|ag|se|kg|kgaa|ohg|gbr|ug|mbh|eg|e ?v|e ?k|ltd|inc|co))+$"
)
# Without their last letter these are other first names, so it is no genitive's.
_OWN_S = frozenset(
    "andreas denis dennis elias hannes hans janis jannis jens johannes jonas jons lars lucas lukas "
    "marius mathias matthias mats nicolas niklas nikolas nils thomas tobias".split()
)
_APOSTROPHE = re.compile(r"['’´`]s?$", re.IGNORECASE)
_WORD = re.compile(r"\w+(?:[-'’]\w+)*")
# A short form is compared with at most this many full names, which keeps the work linear.
_MOST_CANDIDATES = 50


@lru_cache(1 << 16)
def name_key(name: str, label: str) -> NameKey:
    """A name that has no word, such as a stray apostrophe, is its own key."""
    plain = unicodedata.normalize("NFKC", _APOSTROPHE.sub("", name)).casefold().replace("\xad", "")
    if label == PERSON and plain.count(",") == 1:
        plain = " ".join(reversed(plain.split(",")))
    words = " ".join(_WORD.findall(plain))
    return tuple((_LEGAL_FORM.sub("", words) if label == "ORG" else words).split()) or (name,)


def without_genitive(key: NameKey) -> NameKey:
    """What the key would be if its last `s` were a genitive's."""
    last = key[-1]
    if len(last) > 3 and last.endswith("s") and last[-2] != "s" and last not in _OWN_S:
        return (*key[:-1], last[:-1])
    return key


def is_short_for(short: NameKey, full: NameKey) -> bool:
    """`merkel`, `angela` and `a merkel` are short for `angela merkel`, in any word order."""
    left = list(full)
    for word in sorted(short, key=len, reverse=True):
        fitting = [other for other in left if word in (other, other[:1])]
        if not fitting:
            return False
        left.remove(fitting[0])
    return any(len(word) > 1 and word not in PARTICLES for word in short)


def fullness(key: NameKey) -> tuple[int, int]:
    return len(key), sum(map(len, key))


def group_names(names: Sequence[str], label: str) -> list[tuple[str, list[int]]]:
    """For each name: its fullest form, and the numbers of its mentions among `names`."""
    if len(names) == 1:
        return [(_APOSTROPHE.sub("", names[0]) or names[0], [0])]
    given = [name_key(name, label) for name in names]
    # A last `s` counts as a genitive only where the word also occurs without it.
    last_words = {key[-1] for key in given}
    keys = [plain if (plain := without_genitive(key))[-1] in last_words else key for key in given]
    heads = _heads(keys) if label == PERSON else {key: key for key in keys}
    members: dict[NameKey, list[int]] = defaultdict(list)
    for number, key in enumerate(keys):
        members[heads[key]].append(number)

    def best_spelling(head: NameKey) -> str:
        def merit(number: int) -> tuple[bool, bool, bool, int]:
            name = names[number]
            is_usual = not (name.isupper() or name.islower())
            return given[number] == head, is_usual, "," not in name, len(_APOSTROPHE.sub("", name))

        best = max((number for number in members[head] if keys[number] == head), key=merit)
        name = _APOSTROPHE.sub("", names[best]) or names[best]
        return name if given[best] == head else re.sub(r"[sS](?=\W*$)", "", name)

    return [(best_spelling(head), numbers) for head, numbers in members.items()]


def _heads(keys: list[NameKey]) -> dict[NameKey, NameKey]:
    """Each key's full name. A short form that fits two people stays on its own."""
    heads: dict[NameKey, NameKey] = {}
    with_word: dict[str, list[NameKey]] = defaultdict(list)
    for key in sorted(dict.fromkeys(keys), key=fullness, reverse=True):
        lists = (with_word[word] for word in key if len(word) > 1)
        candidates = min(lists, key=len, default=[])[:_MOST_CANDIDATES]
        fitting = [full for full in candidates if is_short_for(key, full)]
        heads[key] = fitting[0] if len(fitting) == 1 else key
        if not fitting:
            for word in set(key):
                with_word[word].append(key)
    return heads
