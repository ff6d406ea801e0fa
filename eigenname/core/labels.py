"""Renaming and dropping labels: by a user's map, and GermEval's `deriv` and `part`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

from eigenname.core.document import Document
from eigenname.core.entity import main_type
from eigenname.core.errors import EigennameError

# From a label to its new name. An empty name drops it.
LabelMap = Mapping[str, str]


LABEL_MODES: dict[str, Callable[[str], str | None]] = {
    "all": lambda label: label,
    "main": lambda label: label if main_type(label) == label else None,
    "merged": main_type,
}


def relabel(
    documents: Iterable[Document], mode: str = "all", label_map: LabelMap | None = None
) -> list[Document]:
    def rename(label: str) -> str | None:
        label = (label_map or {}).get(label, label)
        return LABEL_MODES[mode](label) if label else None

    return [document.relabelled(rename) for document in documents]


def clean_label(label: str) -> str:
    return unicodedata.normalize("NFKC", label).strip()


def labels_of(documents: Iterable[Document]) -> set[str]:
    return {entity.label for document in documents for entity in document.entities}


def known_labels(given: Iterable[str], known: Iterable[str], owner: str) -> list[str]:
    """`given`, each spelled as in `known`."""
    known = list(known)
    spellings = {label.casefold(): label for label in known}
    labels = [
        label if label in known else spellings.get(label.casefold(), label) for label in given
    ]
    check_labels(labels, known, owner)
    return labels


def check_labels(given: Iterable[str], known: Iterable[str], owner: str) -> None:
    """A mistyped label would otherwise do nothing, silently."""
    known = sorted(known)
    if unknown := sorted(set(given).difference(known)):
        raise EigennameError(f"{owner} has no label {unknown[0]!r}. It has {', '.join(known)}.")


def one_word(text: str, also: str = "") -> str:
    """For formats that part words and labels with white space, or `also` with other signs."""
    if not text or re.search(rf"[ \t\r\n{re.escape(also)}]", text):
        raise EigennameError(
            f"This format cannot hold {text[:60]!r} as one word. Choose jsonl, or if it is a "
            "label, rename it with --label-map."
        )
    return text
