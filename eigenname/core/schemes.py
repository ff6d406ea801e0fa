"""Between tag sequences and spans."""

from collections.abc import Iterable, Sequence

from eigenname.core.entity import Span

OUTSIDE = "O"
_OPENING = frozenset("BSU")
_CLOSING = frozenset("ELSU")
PREFIXES = _OPENING | _CLOSING | {"I"}
TRAINING_SCHEMES = {"iob2": "BI", "bioes": "BIES"}


def split_tag(tag: str) -> tuple[str, str]:
    """`B-PER` gives `("B", "PER")`. A bare label, as in the IO scheme, counts as `I-`."""
    if tag == OUTSIDE:
        return OUTSIDE, ""
    if tag[1:2] == "-" and tag[0] in PREFIXES:
        return tag[0], tag[2:]
    return "I", tag


def standard_tag(tag: str) -> str:
    """`b-PER` and `B_PER` give `B-PER`."""
    has_prefix = tag[1:2] in ("-", "_") and tag[0].upper() in PREFIXES
    return f"{tag[0].upper()}-{tag[2:]}" if has_prefix else tag


def scheme_tags(labels: Iterable[str], scheme: str = "iob2") -> list[str]:
    prefixes = TRAINING_SCHEMES[scheme]
    return [OUTSIDE, *(f"{prefix}-{label}" for label in sorted(labels) for prefix in prefixes)]


def continues(previous: str, tag: str) -> bool:
    """Whether `tag` extends the entity that `previous` belongs to."""
    (previous_prefix, previous_label), (prefix, label) = split_tag(previous), split_tag(tag)
    is_open = previous_prefix not in _CLOSING and previous_prefix != OUTSIDE
    return is_open and label == previous_label and prefix not in _OPENING


def is_stray(previous: str, tag: str) -> bool:
    """Whether `tag` claims to continue an entity that is not there."""
    return tag != OUTSIDE and split_tag(tag)[0] not in _OPENING and not continues(previous, tag)


def allowed_transitions(tags: Sequence[str]) -> list[list[bool]]:
    """Whether tag `j` may follow tag `i`. `O` also stands for the edges of a sentence."""
    parts = [split_tag(tag) for tag in tags]
    # A model may know a label only as `I-X`, which then has to open its entities too.
    needs_opening = {label for prefix, label in parts if prefix in _OPENING}
    needs_closing = {label for prefix, label in parts if prefix in _CLOSING}

    def allowed(previous: str, tag: str) -> bool:
        prefix, label = split_tag(previous)
        if label in needs_closing and prefix not in _CLOSING:
            return continues(previous, tag)
        return not (is_stray(previous, tag) and split_tag(tag)[1] in needs_opening)

    return [[allowed(previous, tag) for tag in tags] for previous in tags]


def tags_to_spans(tags: Sequence[str], depth: int = 0) -> list[Span]:
    """Read IOB2, IOB1, IO, BIOES or BILOU.

    This is also the one repair of invalid sequences. As in conlleval, a stray `I-X` opens an
    entity, and one that is never closed ends with its last tag.
    """
    spans: list[Span] = []
    for index, tag in enumerate(tags):
        if tag == OUTSIDE:
            continue
        if index and continues(tags[index - 1], tag):
            spans[-1] = spans[-1]._replace(end=index + 1)
        else:
            spans.append(Span(index, index + 1, split_tag(tag)[1], depth))
    return spans


def spans_to_tags(
    spans: Iterable[Span], length: int, depth: int = 0, scheme: str = "iob2"
) -> list[str]:
    """The tags of the spans at one depth."""
    tags = [OUTSIDE] * length
    for start, end, label, span_depth, *_ in spans:
        if span_depth == depth:
            tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
            if scheme == "bioes":
                tags[end - 1] = f"S-{label}" if end - start == 1 else f"E-{label}"
    return tags
