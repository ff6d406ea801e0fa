"""The registry entry. Each function imports the runtime that it needs, and no other."""

from pathlib import Path

from eigenname.architectures.bert.weights import needs_torch
from eigenname.architectures.interface import (
    Architecture,
    OpenModel,
    Runtime,
    Trainable,
    TrainingJob,
)
from eigenname.architectures.settings import TAGGING_NETWORK
from eigenname.core.extras import require_extra
from eigenname.runtime.scoring import SubwordClassifier
from eigenname.store.stored_model import StoredModel, copy_files


def _open(stored: StoredModel, runtime: Runtime, open_model: OpenModel) -> SubwordClassifier:
    if runtime.device != "cpu":
        return _open_in_torch(stored, runtime.device)
    from eigenname.architectures.bert.prepare import open_float, open_int8

    if runtime.precision == "int8" and (model := open_int8(stored, runtime.threads)):
        return model
    return (
        _open_in_torch(stored, "cpu")
        if needs_torch(stored)
        else open_float(stored, runtime.threads)
    )


def _open_in_torch(stored: StoredModel, device: str) -> SubwordClassifier:
    require_extra("train", f"Running {stored.name} in PyTorch", "torch", "transformers")
    from eigenname.architectures.bert.network import load_tagger
    from eigenname.architectures.common.pretrained import subword_encoder
    from eigenname.runtime.torch_network import TorchNetwork, checked_device

    model, tokenizer = load_tagger(stored.fetch(), stored.manifest)
    network = TorchNetwork(model.to(checked_device(device)))
    return SubwordClassifier(network, subword_encoder(tokenizer), stored.manifest)


def _export(stored: StoredModel, folder: Path) -> None:
    require_extra("train", "Exporting a transformer")
    from eigenname.architectures.bert import network, prepare

    network.save(*network.load_tagger(stored.fetch(), stored.manifest), stored.manifest, folder)
    if not needs_torch(stored):
        copy_files(prepare.int8_folder(stored), prepare.INT8_FILES, folder / prepare.INT8)


def _export_adapter(stored: StoredModel, folder: Path) -> None:
    require_extra("train", "Exporting an adapter")
    from eigenname.architectures.bert.adapter import save_adapter

    save_adapter(stored, folder)


def _trainable(job: TrainingJob) -> Trainable:
    from eigenname.architectures.bert.training import trainable

    return trainable(job)


BERT = Architecture(
    name="bert",
    summary="a transformer with one linear head for each level",
    open=_open,
    export=_export,
    export_adapter=_export_adapter,
    precision=lambda runtime: runtime.transformer_precision,
    fits_pipeline=True,
    needs_torch=needs_torch,
    trainable=_trainable,
    reads=TAGGING_NETWORK | {"low_rank"},
)
