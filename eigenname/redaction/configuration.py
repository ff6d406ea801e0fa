"""Combines a Redactor's options with its tagger's, and selects the labels to replace."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from eigenname.components.built_in_patterns import PATTERNS
from eigenname.components.chain import Options
from eigenname.components.patterns import PatternMatcher
from eigenname.core.entity import main_type
from eigenname.core.errors import EigennameError
from eigenname.core.labels import known_labels

DEFAULT_MODEL_LABELS = ("PER", "LOC", "ORG")


class LabelSelection(NamedTuple):
    # All labels that are replaced, and those of them that come from the model.
    labels: list[str]
    model_labels: list[str]


def merge_options(options: Options, tagger_options: Options) -> Options:
    """Add the built-in patterns, and the lists and patterns of `tagger_options`, to `options`."""
    names = {label: list(values) for label, values in tagger_options.names.items()}  # type: ignore[arg-type]
    for label, values in options.names.items():
        names.setdefault(label, []).extend(values)  # type: ignore[arg-type]
    return replace(
        options,
        names=names,
        ignore=[*tagger_options.ignore, *options.ignore],  # type: ignore[misc]
        patterns=[*PATTERNS, *options.patterns, *tagger_options.patterns],
    )


def select_labels(options: Options, model_labels: Sequence[str]) -> LabelSelection:
    """Resolve `options.labels`, and reject a label that nothing can detect."""
    rule_labels = {*options.names, *PatternMatcher(options.patterns).labels}
    available_labels = {*model_labels, *rule_labels}
    requested = known_labels(options.labels, available_labels, "The model")
    selected = [label for label in model_labels if _is_selected(label, requested)]
    labels = sorted({*selected, *(requested or rule_labels)})
    missing = [label for label in DEFAULT_MODEL_LABELS if label not in available_labels]
    if missing and not requested:
        raise EigennameError(
            f"The model has no label {', '.join(missing)}, so redacting would leave those names "
            "readable. Use another model, or set labels (--labels) to what this one can detect: "
            f"{','.join(labels)}"
        )
    return LabelSelection(labels, selected)


def _is_selected(label: str, requested: Sequence[str]) -> bool:
    """A word that contains a name goes with that name. `französisch` is not PII."""
    if label in requested:
        return True
    if label.endswith("deriv") and label != "PERderiv":
        return False
    return main_type(label) in requested if requested else main_type(label) != "OTH"
