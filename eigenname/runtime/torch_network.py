"""Runs a transformer in PyTorch: on a GPU, and during training."""

import warnings
from collections.abc import Iterator, Sequence
from typing import TypeVar

import torch

from eigenname.core.errors import EigennameError
from eigenname.decoding.probabilities import Scores
from eigenname.text.windows import Batch, Batching

_Module = TypeVar("_Module", bound=torch.nn.Module)


def checked_device(device: str) -> str:
    if device.startswith("cuda") and not torch.cuda.is_available():
        raise EigennameError("PyTorch finds no CUDA GPU here. Use --device cpu.")
    return device


def for_tagging(model: _Module, device: str) -> _Module:
    """In float32, since 16 bits would let a text's batch change its entities."""
    if checked_device(device) != "cpu" or not torch.backends.mkldnn.is_available():
        return model.to(device)
    # PyTorch's default matrix product leaves much of an AMD CPU idle. oneDNN's does not.
    with warnings.catch_warnings(action="ignore"):
        from torch.utils.mkldnn import to_mkldnn

        converted: _Module = to_mkldnn(model)
    return converted


class TorchNetwork:
    def __init__(self, model: torch.nn.Module, *, bf16: bool = False) -> None:
        self._model = model.eval()
        self._device = next(model.parameters()).device
        self._bf16 = bf16
        self.batching = Batching(1024 if self._device.type == "cpu" else 16384)

    def run(self, batches: Sequence[Batch]) -> Iterator[Scores]:
        for batch in batches:
            ids, mask = (torch.from_numpy(a).to(self._device) for a in (batch.ids, batch.mask))
            precision = torch.autocast(self._device.type, torch.bfloat16, enabled=self._bf16)
            with torch.inference_mode(), precision:
                logits = self._model(input_ids=ids, attention_mask=mask).logits
            yield logits.flatten(0, 1)[batch.rows].float().cpu().numpy()
