"""What the Trainer optimises: a model's loss, and the running average of the weights."""

from collections.abc import Callable
from typing import Any

import torch
from torch.optim.swa_utils import AveragedModel
from transformers import TrainerCallback, TrainerState

WEIGHT_DECAY = 0.01
CRF_LEARNING_RATE = 5e-3
# Step `t` weighs in the average like `t ** AVERAGE_POWER`, whatever the length of the run.
AVERAGE_POWER = 3
AVERAGE_EVERY = 4


class Objective(torch.nn.Module):
    """Holds the learning model and its average, so that one checkpoint restores both."""

    def __init__(self, model: torch.nn.Module, loss: torch.nn.Module) -> None:
        super().__init__()
        self.live = model
        self.average = AveragedModel(model, multi_avg_fn=_update_average).requires_grad_(False)
        self.loss = loss
        self.register_state_dict_post_hook(_untie)

    def forward(self, **batch: torch.Tensor) -> dict[str, torch.Tensor]:
        return {"loss": self.loss(self.live, **batch)}

    def parameter_groups(self, learning_rate: Callable[[str], float]) -> list[dict[str, Any]]:
        groups: dict[tuple[float, float], list[torch.Tensor]] = {}
        for name, parameter in self.live.named_parameters():
            if parameter.requires_grad:
                decay = WEIGHT_DECAY if parameter.ndim > 1 else 0.0
                groups.setdefault((learning_rate(name), decay), []).append(parameter)
        for transitions in self.loss.parameters():
            groups.setdefault((CRF_LEARNING_RATE, 0.0), []).append(transitions)
        return [
            {"params": parameters, "lr": rate, "weight_decay": decay}
            for (rate, decay), parameters in groups.items()
        ]


def _update_average(averages: Any, current: Any, updates: Any) -> None:
    share = (AVERAGE_POWER + 1) / (int(updates) + 1 + AVERAGE_POWER)
    for average, parameter in zip(averages, current, strict=True):
        average.lerp_(parameter, share)


def _untie(module: torch.nn.Module, state: dict[str, torch.Tensor], *_: Any) -> None:
    """BART has one embedding table under three names, which safetensors refuses to store."""
    seen = set()
    for name, tensor in state.items():
        if tensor.data_ptr() in seen:
            state[name] = tensor.clone()
        seen.add(tensor.data_ptr())


class AveragingCallback(TrainerCallback):
    def on_step_end(self, args: Any, state: TrainerState, control: Any, **kwargs: Any) -> None:
        if (state.global_step - 1) % AVERAGE_EVERY == 0:
            kwargs["model"].average.update_parameters(kwargs["model"].live)
