"""What an architecture tells the rest of the package, and what it is handed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from numpy.typing import NDArray

from eigenname.architectures.settings import COMMON, Settings
from eigenname.core.errors import EigennameError
from eigenname.core.overlaps import TWO_LEVELS, Capacity
from eigenname.runtime.scoring import Model
from eigenname.store.manifest import Manifest
from eigenname.store.stored_model import StoredModel
from eigenname.text.labelled import Sentence
from eigenname.text.subwords import Pieces, SubwordEncoder
from eigenname.text.windows import Batch, Windows

if TYPE_CHECKING:
    import torch

MOST_BEAMS = 64


@dataclass(frozen=True)
class Runtime:
    """Where and how a model runs. `eigenname.load` explains each field."""

    device: str = "cpu"
    precision: str = "int8"
    threads: int | None = None
    beams: int = 1

    def __post_init__(self) -> None:
        if self.device.partition(":")[0] not in ("cpu", "cuda"):
            raise EigennameError(f"Unknown device {self.device!r}. Use cpu or cuda.")
        if self.precision not in ("int8", "float32"):
            raise EigennameError(f"Unknown precision {self.precision!r}. Use int8 or float32.")
        if self.threads is not None and self.threads < 1:
            raise EigennameError("threads must be at least 1.")
        if not 1 <= self.beams <= MOST_BEAMS:
            raise EigennameError(f"beams must be between 1 and {MOST_BEAMS}.")

    @property
    def transformer_precision(self) -> str:
        return self.precision if self.device == "cpu" else "float32"


# Opens another model by its name, as a cascade does with its stages.
OpenModel = Callable[[str], Model]


@dataclass(frozen=True)
class TrainingJob:
    sentences: Sequence[Sentence]
    levels: list[list[str]]
    settings: Settings
    on_cpu: bool = True

    def manifest(self, **fields: Any) -> Manifest:
        return Manifest(
            architecture=self.settings.arch,
            levels=self.levels,
            label_mode=self.settings.labels,
            label_map=self.settings.label_map or None,
            **fields,
        )


class Targets(Protocol):
    def at(self, windows: Windows, batch: Batch) -> dict[str, NDArray[Any]]:
        """What the loss takes beside the batch itself."""


@dataclass(frozen=True, kw_only=True)
class Trainable:
    """A network, and what the trainer has to know about it."""

    network: "torch.nn.Module"
    encoder: SubwordEncoder
    manifest: Manifest
    targets: Callable[[Sequence[Sentence], Pieces], Targets]
    # Takes the network and a batch with its targets.
    loss: "torch.nn.Module"
    # The learning rate for a parameter's name.
    learning_rate: Callable[[str], float]
    # For a corpus of the usual size.
    epochs: int
    patience: int
    # Takes a copy of the network, its manifest, and whether to run in bf16.
    as_model: Callable[[Any, Manifest, bool], Model]
    save: Callable[[Any, Manifest, Path], None]


# A model that was fitted without the trainer, and the function that saves it in a folder.
Fitted = tuple[Model, Callable[[Path], None]]
# Each name's words, and its label.
NameList = dict[tuple[str, ...], str]


@dataclass(frozen=True, kw_only=True)
class Architecture:
    """One entry of the registry."""

    name: str
    # For the model card. It completes the sentence "The model is …".
    summary: str
    open: Callable[[StoredModel, Runtime, OpenModel], Model]
    # Writes the manifest and the weights into a folder, in the current format.
    export: Callable[[StoredModel, Path], None]
    export_adapter: Callable[[StoredModel, Path], None] | None = None
    # For the record of an evaluation.
    precision: Callable[[Runtime], str] = lambda runtime: "float32"
    # Whether `transformers.pipeline` can run an export.
    fits_pipeline: bool = False
    needs_torch: Callable[[StoredModel], bool] = lambda stored: False

    # One that can be trained has a network for the trainer, or else fits itself.
    trainable: Callable[[TrainingJob], Trainable] | None = None
    fit: Callable[[TrainingJob], Fitted] | None = None
    from_names: Callable[[NameList], Fitted] | None = None
    # The settings that it reads, and those in which it differs from the defaults of `Settings`.
    reads: frozenset[str] = COMMON
    defaults: dict[str, Any] = field(default_factory=dict)
    learns: Capacity = TWO_LEVELS
