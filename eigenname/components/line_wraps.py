"""Finds numbers that wrap at a line end, by matching the patterns on the joined lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import regex

from eigenname.components.built_in_patterns import MIN_PHONE_DIGITS, UNIT
from eigenname.core.entity import Entity, Offsets, compute_covered_mask

# Takes a text and labels. Yields each match, and whether a keyword such as `Tel.` precedes it.
MatchPatterns = Callable[[str, Sequence[str]], Iterable[tuple[Entity, bool]]]

# A line end, with the next line's indentation and quote marks, where a number may continue.
# An empty line ends a number, but the form feed between a PDF's pages does not.
_LINE_WRAP = regex.compile(
    r"""(?=[ \t\xa0\r\n\f]) (?<=\S) [ \t\xa0]{0,8}+ (?:\r\n|[\n\r\f])\f? [ \t\xa0>|]{0,80}+
        (?= [(/–-]?\d | [A-Z]{1,4}[ -]?\d )""",
    regex.VERBOSE,
)
# The start of a list item, a count, an amount or a time.
_NEW_ITEM = regex.compile(
    rf"""1?\d (?:\.\d\d?)*+ [.)] [ \t]+ \p{{L}} | [1-9] [ \t]+ \p{{Lu}}
        | \d{{1,9}}+ (?:\.\d{{2,3}})*+ (?: [,:]\d\d\b | {UNIT} )""",
    regex.VERBOSE,
)
_IBAN_START = regex.compile(r"\b[A-Za-z]{2}[ \xa0]?\d\d")
# Without a keyword, only an area or country code tells a phone number from a table's figures.
_DIALING_CODE = regex.compile(r"\(?[0+][^.]*")
_SEPARATORS = "-–/"
_FIXED_LENGTH_LABELS = ("IBAN", "CARD")
_LABELS = (*_FIXED_LENGTH_LABELS, "PHONE", "ID")
# On each side of a line end. It exceeds the longest number together with its keyword.
_CONTEXT_CHARS = 64
# An IBAN in a narrow column may wrap this often. Other numbers wrap once.
_MAX_IBAN_WRAPS = 3
# Of a whole IBAN or card number, in letters and digits.
_MIN_ACCOUNT_CHARS = 15


def find_wrapped_numbers(
    text: str, match_patterns: MatchPatterns, single_line_entities: Sequence[Entity]
) -> Iterator[Entity]:
    """Yield the numbers in `text` that a line end splits, or separates from their keyword.

    `single_line_entities` show which lines end in a complete number, or start with one.
    """
    wraps = [wrap.span() for wrap in _LINE_WRAP.finditer(text)]
    covered_mask = compute_covered_mask(text, single_line_entities) if wraps else bytearray()
    for index, wrap in enumerate(wraps):
        has_separator = text[wrap[0] - 1] in _SEPARATORS or text[wrap[1]] in _SEPARATORS
        # Joined with nothing, any two rows of a table would pass for one long ID.
        labels = _LABELS if has_separator else _FIXED_LENGTH_LABELS
        candidates = dict(_match_joined(text, [wrap], "", labels, match_patterns))
        if not has_separator:
            candidates.update(_match_joined(text, [wrap], " ", _LABELS, match_patterns))
        for entity, has_keyword in candidates.items():
            if _is_wrapped_number(text, entity, wrap, covered_mask, has_keyword=has_keyword):
                yield entity
        if not _IBAN_START.search(text, max(wrap[0] - _CONTEXT_CHARS, 0), wrap[0]):
            continue
        for last in range(index + 1, min(index + _MAX_IBAN_WRAPS, len(wraps))):
            if wraps[last][0] - wrap[1] < _CONTEXT_CHARS:
                matches = _match_joined(text, wraps[index : last + 1], "", ["IBAN"], match_patterns)
                yield from (
                    entity
                    for entity, _ in matches
                    if entity.start < wrap[0] and entity.end > wraps[last][1]
                    if _has_iban_checksum(entity.text)
                )


def _match_joined(
    text: str,
    wraps: Sequence[Offsets],
    separator: str,
    labels: Sequence[str],
    match_patterns: MatchPatterns,
) -> Iterator[tuple[Entity, bool]]:
    """Match the context of `wraps` with each replaced by `separator`. Offsets count in `text`."""
    start = max(wraps[0][0] - _CONTEXT_CHARS, 0)
    start = max(start, text.rfind("\n", start, wraps[0][0]) + 1)
    joined_text, offsets = "", list[int]()
    for wrap_start, wrap_end in wraps:
        joined_text += text[start:wrap_start] + separator
        offsets += range(start, wrap_start + len(separator))
        start = wrap_end
    joined_text += text[start : start + _CONTEXT_CHARS].partition("\n")[0]
    offsets += range(start, start + _CONTEXT_CHARS)
    for entity, has_keyword in match_patterns(joined_text, labels):
        first, end = offsets[entity.start], offsets[entity.end - 1] + 1
        yield replace(entity, text=text[first:end], start=first, end=end), has_keyword


def _is_wrapped_number(
    text: str, entity: Entity, wrap: Offsets, covered_mask: bytearray, *, has_keyword: bool
) -> bool:
    wrap_start, wrap_end = wrap
    if entity.end <= wrap_end or entity.start > wrap_end:
        return False

    def is_covered(start: int, end: int) -> bool:
        return all(covered_mask[i] for i in range(start, end) if text[i].isalnum())

    head = text[entity.start : wrap_start]
    head_digit_count = sum(map(str.isdigit, head))
    is_head_covered = is_covered(entity.start, wrap_start)
    is_replaced = is_head_covered and is_covered(wrap_end, entity.end)
    if head and entity.label == "IBAN":
        return not _has_iban_checksum(head)
    if head and entity.label == "CARD":
        is_grouped = not head.isdigit()
        return head_digit_count < _MIN_ACCOUNT_CHARS and (is_grouped or not is_replaced)
    if head and head[-1] in _SEPARATORS and (has_keyword or is_head_covered):
        return True
    if entity.label == "PHONE" and has_keyword and head_digit_count < MIN_PHONE_DIGITS:
        is_replaced = False
    is_marked = has_keyword or bool(
        head and (entity.label == "ID" or _DIALING_CODE.fullmatch(head))
    )
    return is_marked and not is_replaced and not _NEW_ITEM.match(text, wrap_end)


def _has_iban_checksum(text: str) -> bool:
    """Return whether `text` is a whole IBAN. Its check digits show where it ends."""
    characters = regex.findall("[A-Za-z0-9]", text)
    digits = "".join(str(int(character, 36)) for character in characters[4:] + characters[:4])
    return len(characters) >= _MIN_ACCOUNT_CHARS and int(digits) % 97 == 1
