"""Finds what has a form: the built-in patterns, and users' own."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

import regex

from eigenname.components.built_in_patterns import MIN_PHONE_DIGITS, PATTERNS
from eigenname.components.line_wraps import find_wrapped_numbers
from eigenname.core.entity import Entity
from eigenname.core.errors import EigennameError
from eigenname.core.labels import known_labels

# The name of a built-in pattern, or a label and a regular expression.
Pattern = str | tuple[str, str]

_DIGIT = regex.compile(r"\d")
_WITHOUT_DIGITS = ("EMAIL", "URL", "DATE", "ID")
_REGIONS = ("DE", "AT", "CH")
_LOOKS_LIKE_DATES = regex.compile(r"\d\d?[./]\s?\d\d?[./]|\d\d?[./](19|20)\d\d|\d\d[.:]\d\d\s?[-–]")


class PatternMatcher:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        if isinstance(patterns, str):
            raise EigennameError(f"Give a list of patterns, such as [{patterns!r}].")
        names = known_labels(
            (p for p in patterns if isinstance(p, str)), PATTERNS, "The set of patterns"
        )
        # Of two that find the same text, the earlier one names it: a user's own, then ours.
        self._own = [_compiled(*pattern) for pattern in patterns if not isinstance(pattern, str)]
        self._built_in = [
            (n, regex.compile(p, regex.VERBOSE)) for n, p in PATTERNS.items() if n in names
        ]
        self.labels = [label for label, _ in self._own + self._built_in]

    def __call__(self, text: str) -> Iterator[Entity]:
        for label, pattern in self._own:
            for match in pattern.finditer(text):
                if match[0].strip():
                    yield Entity(match[0], label, *match.span())
        has_digits = _DIGIT.search(text)
        matches = list(self._match_built_in(text, PATTERNS if has_digits else _WITHOUT_DIGITS))
        # "Kundennummer 0815 4711" is no telephone's, so what a keyword announces comes first.
        entities = [entity for entity, _ in sorted(matches, key=lambda match: not match[1])]
        yield from entities
        if has_digits and self._built_in:
            yield from find_wrapped_numbers(text, self._match_built_in, entities)

    def _match_built_in(self, text: str, labels: Container[str]) -> Iterator[tuple[Entity, bool]]:
        """Yield the matches for `labels`, each with whether a keyword precedes it."""
        for label, pattern in self._built_in:
            for match in pattern.finditer(text) if label in labels else ():
                if match.groupdict().get("it"):
                    yield Entity(match["it"], label, *match.span("it")), True
                elif label != "PHONE" or _is_phone_number(match[0]):
                    yield Entity(match[0], label, *match.span()), False


def _compiled(label: str, expression: Any) -> tuple[str, Any]:
    try:
        flags = getattr(expression, "flags", 0) & (
            regex.IGNORECASE | regex.VERBOSE | regex.DOTALL | regex.MULTILINE
        )
        return label, regex.compile(getattr(expression, "pattern", expression), flags)
    except (regex.error, TypeError) as error:
        raise EigennameError(
            f"The pattern for {label} is no regular expression: {error}."
        ) from None


def _is_phone_number(text: str) -> bool:
    """Its length must be possible somewhere. Whether the number is in use does not matter."""
    import phonenumbers

    if _LOOKS_LIKE_DATES.match(text) or len(_DIGIT.findall(text)) < MIN_PHONE_DIGITS:
        return False
    is_international = text.lstrip("(").startswith("+")
    return is_international or any(
        phonenumbers.is_possible_number_string(text, r) for r in _REGIONS
    )
