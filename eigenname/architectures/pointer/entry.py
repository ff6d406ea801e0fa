"""The registry entry. PyTorch is imported only once a pointer model is used."""

from pathlib import Path

from eigenname.architectures.interface import (
    Architecture,
    OpenModel,
    Runtime,
    Trainable,
    TrainingJob,
)
from eigenname.architectures.settings import NETWORK, REPRESENTATIONS
from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.core.overlaps import ANYTHING
from eigenname.runtime.scoring import Model
from eigenname.store.stored_model import StoredModel


def _open(stored: StoredModel, runtime: Runtime, open_model: OpenModel) -> Model:
    require_extra("train", "A pointer model", "torch", "transformers")
    if stored.manifest.representation not in REPRESENTATIONS:
        raise EigennameError(f"The manifest of {stored.name} is damaged: check its representation.")
    from eigenname.architectures.common.pretrained import subword_encoder
    from eigenname.architectures.pointer import network, search
    from eigenname.runtime.torch_network import for_tagging

    model, tokenizer = network.load(stored.fetch(), stored.manifest)
    return search.PointerModel(
        for_tagging(model, runtime.device),
        subword_encoder(tokenizer),
        stored.manifest,
        runtime.beams,
    )


def _export(stored: StoredModel, folder: Path) -> None:
    from eigenname.architectures.pointer import network

    network.save(*network.load(stored.fetch(), stored.manifest), stored.manifest, folder)


def _trainable(job: TrainingJob) -> Trainable:
    from eigenname.architectures.pointer.training import trainable

    return trainable(job)


POINTER = Architecture(
    name="pointer",
    summary="a BART that writes each entity as pointers into the sentence",
    open=_open,
    export=_export,
    needs_torch=lambda stored: True,
    trainable=_trainable,
    reads=NETWORK | {"representation"},
    defaults={"base_model": "facebook/bart-base", "learning_rate": 7e-5},
    learns=ANYTHING,
)
