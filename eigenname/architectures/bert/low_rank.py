"""Training that keeps a model's difference from its base model at an adapter's rank (LoRA)."""

import copy
from pathlib import Path

import torch

from eigenname.architectures.bert.weights import RANK, is_adapter, read_adapter
from eigenname.core.errors import EigennameError
from eigenname.store.manifest import MANIFEST


class LowRankLinear(torch.nn.Module):
    """A frozen linear layer, plus the product of two thin matrices that learn."""

    def __init__(self, layer: torch.nn.Linear, up: torch.Tensor, down: torch.Tensor) -> None:
        """`layer` holds that product already."""
        super().__init__()
        # No buffer, so that checkpoints and the running average leave it alone.
        self.frozen = layer.weight.detach() - up @ down
        self.bias = layer.bias
        self.up, self.down = torch.nn.Parameter(up), torch.nn.Parameter(down)
        self._cast: torch.Tensor | None = None

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        linear = torch.nn.functional.linear
        added = linear(linear(states, self.down), self.up)
        # Autocast would convert the frozen matrix anew at every step.
        if self._cast is None or (self._cast.dtype, self._cast.device) != (
            added.dtype,
            added.device,
        ):
            with torch.inference_mode(False):
                self._cast = self.frozen.to(added)
        return linear(states, self._cast, self.bias) + added

    def merged(self) -> torch.nn.Linear:
        layer = torch.nn.Linear(self.frozen.shape[1], self.frozen.shape[0], bias=False)
        layer.weight = torch.nn.Parameter(self.frozen.to(self.up) + self.up @ self.down)
        layer.bias = self.bias
        return layer


def make_low_rank(model: torch.nn.Module, folder: Path) -> None:
    """`model` was loaded from `folder`. If that is an adapter, its factors learn on."""
    if (folder / MANIFEST).exists() and not is_adapter(folder):
        raise EigennameError(
            "--low-rank goes on from an adapter or a pretrained encoder. Make an adapter of this "
            "model with `eigenname export --adapter`."
        )
    factors = read_adapter(folder).factors if is_adapter(folder) else {}
    for name, layer in list(model.named_modules()):
        if not isinstance(layer, torch.nn.Linear) or name == "classifier":
            continue
        if name in factors:
            up, down = map(torch.tensor, factors[name])
        else:
            up = torch.zeros(layer.out_features, RANK)
            down = torch.randn(RANK, layer.in_features) / layer.in_features**0.5
        model.set_submodule(name, LowRankLinear(layer, up, down))


@torch.no_grad()
def merged(model: torch.nn.Module) -> torch.nn.Module:
    """A copy with plain linear layers."""
    plain = copy.deepcopy(model)
    for name, layer in list(plain.named_modules()):
        if isinstance(layer, LowRankLinear):
            plain.set_submodule(name, layer.merged())
    return plain
