"""Chooses the device and the precision for a run."""

from typing import Any

import torch

from eigenname.runtime.memory import keep_freed_memory
from eigenname.runtime.torch_network import checked_device


def trainer_hardware(device: str) -> dict[str, Any]:
    """The `TrainingArguments` that suit this machine. `device` is auto, cpu or cuda."""
    if checked_device(device) != "cpu" and torch.cuda.is_available():
        bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return {"use_cpu": False, "bf16": bf16, "fp16": not bf16}
    if device == "auto" and torch.backends.mps.is_available():
        return {"use_cpu": False, "bf16": False}
    keep_freed_memory()
    # Emulated bf16 is slower than fp32.
    capabilities = torch.cpu.get_capabilities()
    native = any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return {"use_cpu": True, "bf16": native}
