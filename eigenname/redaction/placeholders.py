"""Numbered placeholders, and the key that turns them back into text."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import islice

from eigenname.core.errors import EigennameError
from eigenname.core.groups import (
    PERSON,
    NameKey,
    fullness,
    is_short_for,
    name_key,
    without_genitive,
)

PLACEHOLDER = re.compile(r"\[(\w{1,60}?)_(\d{1,9})([a-z]{0,6})\]")
# Text that looks like a placeholder gets one of its own, or restoring would change it.
LITERAL = "TEXT"
# The labels of the input paths that a key records.
FILE, DIRECTORY = "FILE", "DIRECTORY"
# With more people of one name than this, a short form fits several of them anyway.
_MOST_CANDIDATES = 50

# A label, and a number within it.
_Name = tuple[str, int]


class Placeholders:
    """One name keeps its number. Its second form is `[PER_1b]`, its third `[PER_1c]`."""

    def __init__(self, key: Mapping[str, str] | None = None) -> None:
        self.key: dict[str, str] = {}
        self._highest: Counter[str] = Counter()
        self._forms: dict[_Name, dict[str, str]] = defaultdict(dict)
        self._by_name: dict[tuple[str, NameKey], _Name] = {}
        # Each person's fullest name, and the people whose names have a word.
        self._fullest: dict[_Name, NameKey] = {}
        self._with_word: dict[str, dict[_Name, None]] = defaultdict(dict)
        for placeholder, label, number, text in parse_key(key or {}):
            self._remember((label, number), text, placeholder)

    def for_group(self, label: str, name: str, forms: list[str]) -> list[str]:
        """The placeholder for each of `forms`, which are mentions of `name`."""
        label = bare_label(label)
        owner = self._known(label, name_key(name, label)) or (label, self._highest[label] + 1)
        for form in forms:
            if form not in self._forms[owner]:
                index = len(self._forms[owner])
                while (placeholder := f"[{label}_{owner[1]}{_letters(index)}]") in self.key:
                    index += 1
                self._remember(owner, form, placeholder)
        self._by_name.setdefault((label, name_key(name, label)), owner)
        return [self._forms[owner][form] for form in forms]

    def restore(self, text: str) -> str:
        return restore_text(text, self.key)

    def _known(self, label: str, key: NameKey) -> _Name | None:
        """The one person whom this name fits, or else whoever had the same name before."""
        plain = without_genitive(key)
        if label == PERSON:
            sharing = (self._with_word.get(word, ()) for word in {*key, *plain})
            candidates = {
                person for people in sharing for person in islice(people, _MOST_CANDIDATES)
            }
            fitting = [p for p in candidates if _is_same_person(key, self._fullest[p])]
            if len(fitting) == 1 and len(candidates) < _MOST_CANDIDATES:
                return fitting[0]
        return self._by_name.get((label, key)) or self._by_name.get((label, plain))

    def _remember(self, owner: _Name, form: str, placeholder: str) -> None:
        label, number = owner
        self.key[placeholder] = form
        self._forms[owner][form] = placeholder
        self._highest[label] = max(self._highest[label], number)
        key = name_key(form, label)
        self._by_name.setdefault((label, key), owner)
        if label == PERSON:
            self._fullest[owner] = max(self._fullest.get(owner, key), key, key=fullness)
            for word in (*key, without_genitive(key)[-1]):
                self._with_word[word][owner] = None


def parse_key(key: Mapping[str, str]) -> list[tuple[str, str, int, str]]:
    """Return the placeholder, label, number and value of each entry. Reject an invalid `key`."""
    entries = []
    for placeholder, value in key.items():
        match = PLACEHOLDER.fullmatch(placeholder) if isinstance(placeholder, str) else None
        if not match or not isinstance(value, str):
            raise EigennameError('A key has entries such as "[PER_1]": "Berg", and no others.')
        entries.append((placeholder, match[1], int(match[2]), value))
    return entries


def restore_text(text: str, key: Mapping[str, str]) -> str:
    """Replace the placeholders of `key` in one pass, so that no restored value is read again."""
    return PLACEHOLDER.sub(lambda match: key.get(match[0], match[0]), text)


def bare_label(label: str) -> str:
    return re.sub(r"\W+", "_", label)[:60] or "X"


def _is_same_person(key: NameKey, other: NameKey) -> bool:
    pairs = (key, other), (without_genitive(key), other), (key, without_genitive(other))
    return any(is_short_for(one, two) or is_short_for(two, one) for one, two in pairs)


def _letters(index: int) -> str:
    """Nothing for a name's first form, then b to z, ba, bb and so on."""
    return _letters(index // 26) + chr(ord("a") + index % 26) if index else ""
