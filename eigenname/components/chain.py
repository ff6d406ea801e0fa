"""What users can ask of a tagger beyond its model, and the chain of components that does it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from eigenname.components.filters import LabelFilter, PlainTypes, ScoreFilter
from eigenname.components.name_lists import Ignore, NameMatcher, Names, listed
from eigenname.components.overriding import Matcher, Overriding
from eigenname.components.patterns import Pattern, PatternMatcher
from eigenname.components.spreading import spread
from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.core.labels import LABEL_MODES, known_labels

Component = Callable[[Iterable[Document]], Iterator[Document]]
PLAIN_MODES = ("main", "merged")


@dataclass(frozen=True, kw_only=True)
class Options:
    """`eigenname.load` explains each field."""

    threshold: float | None = None
    labels: Sequence[str] = ()
    plain: str | None = None
    names: Mapping[str, Names] = field(default_factory=dict)
    ignore: Names = ()
    patterns: Sequence[Pattern] = ()
    spread: bool = False
    components: Sequence[Component] = ()
    # For redacting: look for near misses of `labels` even in what the model gave another label.
    second_choices: bool = False

    def __post_init__(self) -> None:
        if self.threshold is not None and not 0 <= self.threshold <= 1:
            raise EigennameError("The threshold, or min-score, must be between 0 and 1.")
        if self.plain and self.plain not in PLAIN_MODES:
            raise EigennameError(f"plain must be {' or '.join(PLAIN_MODES)}.")
        # The lists are read now, so that the options can be pickled, compared and used twice.
        names = {label: tuple(listed(given)) for label, given in self.names.items()}
        object.__setattr__(self, "names", names)
        object.__setattr__(self, "ignore", tuple(listed(self.ignore)))
        object.__setattr__(
            self, "labels", [self.labels] if isinstance(self.labels, str) else list(self.labels)
        )


class Chain:
    """The components that follow a model with these labels and this threshold of its own."""

    def __init__(
        self,
        options: Options,
        labels: Iterable[str],
        threshold: float,
        adding: Callable[[Matcher], Component] = Overriding,
    ) -> None:
        patterns = PatternMatcher(options.patterns)
        rename = LABEL_MODES[options.plain or "all"]
        self.labels = sorted({*filter(None, map(rename, labels)), *options.names, *patterns.labels})
        self.wanted = known_labels(options.labels, self.labels, "The model")
        self.threshold = threshold = threshold if options.threshold is None else options.threshold
        by_label = LabelFilter(tuple(self.wanted)) if self.wanted else None
        ignore = Ignore(options.ignore) if options.ignore else None
        steps = (
            PlainTypes(options.plain) if options.plain else None,
            # By label first, so that a doubtful outer entity takes no wanted one with it.
            by_label,
            ScoreFilter(threshold) if threshold else None,
            adding(patterns) if options.patterns else None,
            adding(NameMatcher(options.names)) if options.names else None,
            by_label if options.names or options.patterns else None,
            # Before spreading too, or an ignored name's first name would be spread.
            ignore if options.spread else None,
            spread if options.spread else None,
            ignore,
            *options.components,
        )
        self._components: list[Component] = [step for step in steps if step]

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        for component in self._components:
            documents = component(documents)
        return iter(documents)
