"""What a training run can be told."""

from dataclasses import dataclass, field

from eigenname.core.errors import EigennameError
from eigenname.core.labels import LABEL_MODES
from eigenname.core.schemes import TRAINING_SCHEMES
from eigenname.store.fetch import GBERT

REPRESENTATIONS = ("word", "span", "bpe")

# The settings that every architecture reads, every network, and every network that gives tags.
COMMON = frozenset({"arch", "labels", "label_map", "with_dev", "seed"})
AUGMENTATIONS = ("swapped_names", "lower_case", "capitals", "ocr_errors")
NETWORK = COMMON.union(
    ("base_model", "epochs", "learning_rate", "batch_subwords", "patience", "keep_last"),
    AUGMENTATIONS,
)
TAGGING_NETWORK = NETWORK | {"scheme", "crf", "helper_weight"}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults fine-tune gbert-base on a corpus."""

    arch: str = "bert"
    # For a BiLSTM: a BiLSTM to go on from, or where its embeddings come from: a transformer, a
    # word-vector file, or "learned".
    base_model: str = GBERT
    labels: str = "all"
    # From a label to its new name. An empty name drops it.
    label_map: dict[str, str] = field(default_factory=dict)
    with_dev: bool = False
    scheme: str = "iob2"
    representation: str = "word"
    crf: bool = False
    oracle: bool = False
    # Where these two are None, they follow from the size of the corpus.
    epochs: float | None = None
    patience: int | None = None
    # Keep the last weights, and not those that did best on dev.
    keep_last: bool = False
    learning_rate: float = 1e-4
    batch_subwords: int = 768
    helper_weight: float = 0.5
    # Train only an adapter's factors, so that `export --adapter` loses nothing.
    low_rank: bool = False
    # Tell a BiLSTM which label each word mostly has in the training data.
    gazetteer: bool = False
    dropout: float = 0
    # The share of names that are replaced by others, and of sentences that are written otherwise.
    swapped_names: float = 0
    lower_case: float = 0.03
    capitals: float = 0.005
    ocr_errors: float = 0
    seed: int = 42

    def __post_init__(self) -> None:
        for name, known in (
            ("labels", list(LABEL_MODES)),
            ("scheme", list(TRAINING_SCHEMES)),
            ("representation", list(REPRESENTATIONS)),
        ):
            if getattr(self, name) not in known:
                raise EigennameError(f"{name} must be one of {', '.join(known)}.")
        for name in ("epochs", "learning_rate", "batch_subwords", "patience"):
            if getattr(self, name) is not None and not 0 < getattr(self, name) < float("inf"):
                raise EigennameError(f"{name.replace('_', '-')} must be above 0.")
        for name in ("helper_weight", "dropout", *AUGMENTATIONS):
            if not 0 <= getattr(self, name) <= 1:
                raise EigennameError(f"{name.replace('_', '-')} must be between 0 and 1.")
        if not 0 <= self.seed < 2**32:
            raise EigennameError("seed must be between 0 and 4294967295.")
