"""Weights as numpy arrays, in safetensors files."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches numpy to read bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from eigenname.core.errors import EigennameError

Tensors = dict[str, NDArray[Any]]


def read_tensors(path: Path) -> Tensors:
    if not path.is_file():
        raise EigennameError(f"{path.parent} is incomplete: {path.name} is missing.")
    with reading_weights(path), safe_open(path, "numpy", backend="pread") as file:
        return {name: file.get_tensor(name) for name in file.offset_keys()}


def write_tensors(path: Path, tensors: Mapping[str, NDArray[Any]]) -> None:
    # `save_file` would make the file private, whatever the user's umask.
    path.write_bytes(save({name: np.ascontiguousarray(a) for name, a in tensors.items()}))


@contextmanager
def reading_weights(path: Path) -> Iterator[None]:
    """Report weights that are cut short, missing or of the wrong shape as a damaged model."""
    try:
        yield
    except (SafetensorError, LookupError, ValueError) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else str(error).strip(" .\n")
        raise EigennameError(
            f"{path} is damaged: {reason}. Copy the model again, or if this lies in the cache, "
            "delete it."
        ) from error
