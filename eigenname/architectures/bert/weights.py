"""Reads a token classifier's float weights without PyTorch, whole or as an adapter."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from eigenname.core.errors import EigennameError
from eigenname.io.files import read_json
from eigenname.store.fetch import fetch_model
from eigenname.store.stored_model import StoredModel, read_config
from eigenname.store.tensors import Tensors, read_tensors, reading_weights
from eigenname.store.tokenizer import has_tokenizer

WEIGHTS = "model.safetensors"
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
INNER_HEAD = "inner_head.safetensors"
_SHARD_INDEX = "model.safetensors.index.json"
# An adapter's rank: the most that keeps a 12-layer, 768-wide model under 25 MB in 16 bits.
RANK = 72
# These count their positions from after the padding id.
ROBERTAS = ("roberta", "xlm-roberta", "camembert")


class Adapter(NamedTuple):
    """A LoRA adapter in PEFT's format."""

    base_model: str
    revision: str | None
    # By the name of a linear layer: the two matrices whose product is added to its weight.
    factors: dict[str, tuple[NDArray[np.float32], NDArray[np.float32]]]
    replacements: Tensors


def needs_torch(stored: StoredModel) -> bool:
    """For a network that is no BERT under any name, or a tokenizer that needs converting."""
    config = read_config(stored.folder)
    is_bert = (
        config["model_type"] in ("bert", "electra", "distilbert", *ROBERTAS)
        and config.get("hidden_act", config.get("activation", "gelu")) == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and not config.get("is_decoder")
    )
    folder = stored.fetch("*.model", "merges.txt", "tokenizer.json", "vocab.txt")
    has_other_tokenizer = any(folder.glob("*.model")) or (folder / "merges.txt").exists()
    return not is_bert or (has_other_tokenizer and not has_tokenizer(folder))


def is_adapter(folder: Path) -> bool:
    return (folder / ADAPTER_CONFIG).exists()


def pretrained_folder(folder: Path) -> Path:
    """The folder with the tokenizer and all weights. For an adapter, that is its base model's."""
    if not is_adapter(folder):
        return folder
    with reading_weights(folder / ADAPTER_CONFIG):
        config = read_json(folder / ADAPTER_CONFIG)
        return fetch_model(config["base_model_name_or_path"], revision=config.get("revision"))


def read_adapter(folder: Path) -> Adapter:
    config = read_json(folder / ADAPTER_CONFIG)
    variants = ("use_dora", "use_rslora", "rank_pattern", "alpha_pattern")
    if config.get("peft_type") != "LORA" or any(config.get(name) for name in variants):
        raise EigennameError(f"{folder} is no plain LoRA adapter. Merge it with PEFT first.")
    tensors = {
        name.removeprefix("base_model.model.").replace(".base_layer", ""): array.astype(np.float32)
        for name, array in read_tensors(folder / ADAPTER_WEIGHTS).items()
    }
    layers = [name.removesuffix(".lora_A.weight") for name in tensors if ".lora_A." in name]
    with reading_weights(folder):
        scale = config["lora_alpha"] / config["r"]
        factors = {
            name: (
                scale * tensors.pop(f"{name}.lora_B.weight"),
                tensors.pop(f"{name}.lora_A.weight"),
            )
            for name in layers
        }
        return Adapter(config["base_model_name_or_path"], config.get("revision"), factors, tensors)


def read_weights(folder: Path) -> Tensors:
    """In float32, with an adapter merged in, and with the outer head alone."""
    tensors = _read_whole(pretrained_folder(folder))
    if is_adapter(folder):
        adapter = read_adapter(folder)
        with reading_weights(folder / ADAPTER_WEIGHTS):
            for name, (up, down) in adapter.factors.items():
                tensors[f"{name}.weight"] = tensors[f"{name}.weight"] + up @ down
        tensors |= adapter.replacements
    return tensors


def check_head(folder: Path) -> None:
    """transformers would put a random head in the place of a missing one."""
    if is_adapter(folder):
        return
    for path in (folder / name for name in _weight_files(folder)):
        with reading_weights(path), safe_open(path, "numpy") as file:
            if "classifier.weight" in file.offset_keys():
                return
    raise EigennameError(f"{folder} has no trained head for tagging. Train it first.")


def joined_heads(outer: Tensors, folder: Path) -> Tensors:
    """One classifier for both levels, as it is in memory."""
    inner = read_tensors(folder / INNER_HEAD)
    with reading_weights(folder / INNER_HEAD):
        return {
            f"classifier.{part}": np.concatenate([outer[f"classifier.{part}"], inner[part]])
            for part in ("weight", "bias")
        }


def _weight_files(folder: Path) -> list[str]:
    files = {WEIGHTS}
    if not (folder / WEIGHTS).exists():
        if not (folder / _SHARD_INDEX).exists():
            raise EigennameError(
                f"{folder} has no {WEIGHTS}. Weights must be safetensors: a pickle, such as "
                "pytorch_model.bin, is never loaded."
            )
        with reading_weights(folder / _SHARD_INDEX):
            files = set(read_json(folder / _SHARD_INDEX)["weight_map"].values())
    return sorted(files)


def _read_whole(folder: Path) -> Tensors:
    return {
        _modern_name(name): array.astype(np.float32, copy=False)
        for file in _weight_files(folder)
        for name, array in read_tensors(folder / file).items()
    }


def _modern_name(name: str) -> str:
    return name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
